<script lang="ts">
  import { isAtLeast, type Level } from '#analyzer/logs/line.ts';
  import { WILDCARD } from '#analyzer/logs/shape.ts';
  import { withVisibleControls } from '#analyzer/text/words.ts';

  const { text, level, isDim = false }: { text: string; level?: Level | null; isDim?: boolean } = $props();

  const health = $derived(isAtLeast(level ?? null, 'error') ? 'bad' : level === 'warning' ? 'warn' : 'unknown');
</script>

<span class={['mono', { dim: isDim }]}>
  {#if level !== undefined}<b class="toned" data-health={health} title={level}>
      {level?.charAt(0).toUpperCase()}
    </b>{/if}{#each withVisibleControls(text).split(WILDCARD) as words, at (at)}{#if at > 0}<span class="wildcard">
        *
      </span>{/if}{words}{/each}
</span>

<style>
  b {
    display: inline-block;
    width: 2ch;
  }
  .wildcard {
    padding: 0 3px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--line) 55%, var(--bg));
    color: var(--dim);
  }
</style>
