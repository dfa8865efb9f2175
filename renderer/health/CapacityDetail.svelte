<script lang="ts">
  import { refKey } from '#analyzer/manifests/refs.ts';
  import { formatCpu, formatMemory } from '#analyzer/objects/quantity.ts';
  import type { PodConsumer } from '#analyzer/profile/capacity.ts';
  import { getSnapshot } from '../state/context.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';

  const { pods }: { pods: PodConsumer[] } = $props();

  const MOST = 300;
  const snapshot = getSnapshot();
</script>

{#if pods.length > 0}
  <Section title="Pods, with their requests of CPU and memory">
    <ul class="card">
      {#each pods.slice(0, MOST) as { ref, cpuRequestsMillicores, memoryRequestsBytes } (refKey(ref))}
        <li>
          <span class="clip"><ObjectLink {ref} text={snapshot.withShortNames(ref.name)} /></span>
          <span>{formatCpu(cpuRequestsMillicores)}</span>
          <span>{formatMemory(memoryRequestsBytes)}</span>
        </li>
      {/each}
    </ul>
    {#if pods.length > MOST}<p class="dim">And {pods.length - MOST} smaller ones, which Pods lists.</p>{/if}
  </Section>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px 72px;
    gap: 8px;
    padding-block: 4px;
  }
  li > :not(:first-child) {
    text-align: right;
  }
</style>
