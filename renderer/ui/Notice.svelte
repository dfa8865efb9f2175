<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, isError = false, children }: { title: string; isError?: boolean; children?: Snippet } = $props();
</script>

<div class="notice" role={isError ? 'alert' : undefined}>
  <h2 class={{ error: isError }}>{title}</h2>
  {@render children?.()}
</div>

<style>
  .notice {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    height: 100%;
    min-height: 160px;
    padding: 24px;
    color: var(--dim);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .notice > :global(*) {
    max-width: 560px;
  }
  h2 {
    color: var(--text);
    font-size: 15px;
    font-weight: 600;
  }
  h2.error {
    color: var(--bad);
  }
</style>
