<script lang="ts">
  import type { MomentSubject } from '#analyzer/logs/moment.ts';
  import type { Health } from '#analyzer/objects/conditions.ts';
  import { isStatusTitle, type Fact } from '#analyzer/objects/tables/facts.ts';
  import Badge from '../ui/Badge.svelte';
  import LongText from './LongText.svelte';
  import NodeLink from './NodeLink.svelte';
  import When from './When.svelte';

  const { facts, health, about }: { facts: Fact[]; health: Health; about: MomentSubject } = $props();
</script>

<dl class="facts">
  {#each facts as [label, value] (label)}
    <dt>{label}</dt>
    <dd>
      {#if typeof value === 'number'}<When time={value} exact {about} />
      {:else if isStatusTitle(label) && value.length < 40}<Badge {health} text={value} />
      {:else if label === 'Node'}<NodeLink name={value} />
      {:else}<LongText text={value} />{/if}
    </dd>
  {/each}
</dl>
