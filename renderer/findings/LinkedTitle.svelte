<script lang="ts">
  import type { Finding } from '#analyzer/diagnosis/finding.ts';
  import { linkNames } from '#analyzer/diagnosis/links/names.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { finding }: { finding: Finding } = $props();
</script>

{#each linkNames(finding.title, finding.objects) as part, position (position)}{#if typeof part === 'string'}{part}{:else}<ObjectLink
      ref={part}
    />{/if}{/each}
