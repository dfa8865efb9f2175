<!-- Where there is no room, it keeps the part that tells nodes apart: the start of a DNS name, and the end of any other. -->
<script lang="ts">
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import { getSnapshot } from '../state/context.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { name, isLink = false }: { name: string; isLink?: boolean } = $props();

  const snapshot = getSnapshot();
  const ref = $derived(refTo(KINDS.node, name));
</script>

<span class={['grow clip', { 'keeps-end': !name.includes('.') }]}>
  <bdi dir="ltr">
    {#if isLink}<ObjectLink {ref} />{:else}{snapshot.shortName(ref)}{/if}
  </bdi>
</span>

<style>
  span {
    display: block;
  }
  .keeps-end {
    direction: rtl;
    text-align: left;
  }
</style>
