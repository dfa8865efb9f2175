<script lang="ts">
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { name }: { name: string } = $props();
</script>

<ObjectLink ref={refTo(KINDS.node, name)} />
