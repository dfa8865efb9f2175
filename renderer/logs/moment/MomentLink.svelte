<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MomentSubject } from '#analyzer/logs/moment.ts';
  import { hasYear } from '#analyzer/text/log-time.ts';
  import { showTime } from '../../state/clock.svelte.ts';
  import { getPane } from '../../state/context.ts';
  import { briefTime } from '../log-clock.ts';

  interface Props {
    time: number;
    /** The logs to start with, and the line of the first that has this time. */
    sources?: string[];
    line?: number;
    /** Its logs are suggested first. */
    about?: MomentSubject;
    /** For one of many in a list that has keys of its own: dim, and no tab stop. */
    isQuiet?: boolean;
    /** They stand in place of the time. */
    children?: Snippet;
  }

  const { time, sources, line, about, isQuiet = false, children }: Props = $props();
  const pane = getPane();
  const text = $derived(hasYear(time) ? showTime(time, 'second') : briefTime(time));

  function follow(event: MouseEvent): void {
    event.stopPropagation();
    pane.follow({ view: 'moment', time, sources, line, about }, event);
  }
</script>

<button
  class={['link', { quiet: isQuiet }]}
  title="Show the logs around {text}"
  tabindex={isQuiet ? -1 : undefined}
  onclick={follow}
>
  {#if children}{@render children()}{:else}{text}{/if}
</button>

<style>
  .quiet {
    user-select: none;
  }
  .quiet:not(:hover) {
    color: var(--dim);
  }
</style>
