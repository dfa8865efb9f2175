<script lang="ts">
  const { counts }: { counts: number[] } = $props();

  const tallest = $derived(Math.max(1, ...counts));
  const bars = $derived(counts.map((count, at) => (count > 0 ? `M${at + 0.5} 16v-${2 + (14 * count) / tallest}` : '')));
</script>

<svg viewBox="0 0 {counts.length} 16" preserveAspectRatio="none" role="img" aria-label="Count over time">
  <path d={bars.join('')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 17px;
    border-bottom: 1px solid var(--line);
  }
  path {
    stroke: var(--dim);
    stroke-width: 0.75;
  }
</style>
