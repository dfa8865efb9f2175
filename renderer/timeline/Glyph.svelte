<script lang="ts">
  import type { Health } from '#analyzer/objects/conditions.ts';

  const { health }: { health: Health } = $props();

  const WORDS: Record<Health, string> = {
    bad: 'Failure',
    warn: 'Warning',
    busy: 'Activity',
    unknown: 'Note',
    ok: 'Sound',
  };
  const CORNERS: Partial<Record<Health, string>> = {
    bad: '6,0.5 11.5,6 6,11.5 0.5,6',
    warn: '6,1.5 10.5,10 1.5,10',
    ok: '5,1 7,1 7,11 5,11',
  };
</script>

<!-- The same shapes as in the picture. -->
<svg
  class="toned"
  data-health={health}
  width="12"
  height="12"
  role="img"
  aria-label={WORDS[health]}
  fill="currentColor"
>
  {#if CORNERS[health]}
    <polygon points={CORNERS[health]} />
  {:else}
    <circle cx="6" cy="6" r="3.5" stroke="currentColor" fill={health === 'unknown' ? 'none' : undefined} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
