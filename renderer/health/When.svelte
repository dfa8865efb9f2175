<script lang="ts">
  import { realTime } from '#analyzer/objects/collection-time.ts';
  import MomentLink from '../logs/moment/MomentLink.svelte';
  import { getSnapshot } from '../state/context.ts';

  const { time }: { time: number | null } = $props();

  const snapshot = getSnapshot();
  const { collected } = snapshot.report.cluster;
  const real = $derived(realTime(time, collected));
</script>

{#if real !== null}<MomentLink time={real} />{/if}
{#if time === null}
  <span class="dim">not known</span>
{:else if collected && time <= collected.at}
  <span class="dim">{snapshot.age(time)} before collection</span>
{/if}
