<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Loading } from '../state/loading.svelte.ts';
  import Notice from './Notice.svelte';

  const { from, what, children }: { from: Loading<T>; what: string; children: Snippet<[T]> } = $props();
</script>

{#if from.error !== undefined}
  <Notice title="Cannot show {what}" isError>
    <p class="wrap">{from.error}</p>
    <button class="button" onclick={from.reload}>Try again</button>
  </Notice>
{:else if from.value === undefined}
  <p class="loading" role="status">Loading {what}…</p>
{:else}
  {@render children(from.value)}
{/if}

<style>
  .loading {
    padding: 24px;
    color: var(--dim);
    text-align: center;
    /* Most answers arrive before this, and should not flash. */
    animation: appear 0.2s 0.25s both;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
