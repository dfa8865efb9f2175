<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import type { Snippet } from 'svelte';

  interface Props {
    first: Snippet;
    /** Without it, the first part takes all the room. */
    second?: Snippet;
    /** In percent. */
    firstSize?: number;
    /** In less width than this, the parts stand above each other. */
    stackBelow?: number;
  }

  const { first, second, firstSize = 50, stackBelow = 0 }: Props = $props();

  let width = $state(Infinity);
  const stacked = $derived(width < stackBelow);
</script>

<div class="split" bind:clientWidth={width}>
  <PaneGroup direction={stacked ? 'vertical' : 'horizontal'}>
    <Pane order={1} defaultSize={second ? firstSize : 100} minSize={15}>{@render first()}</Pane>
    {#if second}
      <PaneResizer class="resizer" aria-label="Resize" />
      <Pane order={2} defaultSize={100 - firstSize} minSize={15}>{@render second()}</Pane>
    {/if}
  </PaneGroup>
</div>

<style>
  .split {
    height: 100%;
    min-width: 0;
  }
  .split :global(.resizer) {
    position: relative;
    z-index: 1;
    flex: 0 0 1px;
    background: var(--line);
  }
  .split :global(.resizer::after) {
    content: '';
    position: absolute;
    inset: -3px;
  }
  .split :global(.resizer:hover) {
    background: var(--accent);
  }
</style>
