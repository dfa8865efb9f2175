<script lang="ts">
  import { marksOf, type Pattern } from '#analyzer/logs/patterns.ts';
  import { capitalised } from '#analyzer/text/words.ts';
  import Badge from '../../ui/Badge.svelte';

  const { pattern }: { pattern: Pattern } = $props();

  const HEALTHS = { new: 'bad', recent: 'warn', rare: 'busy', noise: 'unknown' } as const;
</script>

<span class="row">
  {#each marksOf(pattern) as mark (mark)}<Badge health={HEALTHS[mark]} text={capitalised(mark)} />{/each}
</span>

<style>
  span {
    gap: 3px;
  }
</style>
