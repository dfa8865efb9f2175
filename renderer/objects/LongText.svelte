<script lang="ts">
  import { shortened, withVisibleControls } from '#analyzer/text/words.ts';

  const { text, length = 320 }: { text: string; length?: number } = $props();

  let isWhole = $state(false);
</script>

<span class="wrap">{withVisibleControls(isWhole ? text : shortened(text, length))}</span>
{#if text.length > length && !isWhole}<button class="link" onclick={() => (isWhole = true)}>Show all</button>{/if}
