<script lang="ts">
  import { conditionHealth, conditionOf, HEALTH_ORDER, statusOf } from '../../analyzer/objects/conditions.ts';
  import type { Operator } from '../../analyzer/objects/operators.ts';
  import { shortVersion } from '../../analyzer/objects/version.ts';
  import { maskSecrets } from '../../analyzer/redaction/mask.ts';
  import ObjectTable from '../objects/ObjectTable.svelte';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Missing from '../ui/Missing.svelte';
  import Section from '../ui/Section.svelte';
  import type { Column } from '../ui/table.ts';

  const { open }: { open?: string } = $props();

  const snapshot = getSnapshot();
  const { operators, version } = snapshot.report.cluster;
  const columns: Column<Operator>[] = [
    { title: 'Name', width: 200, grow: 3.4, text: ({ name }) => name },
    {
      title: 'State',
      width: 104,
      text: ({ state }) => state,
      sortBy: ({ health }) => HEALTH_ORDER[health],
      cell: stateCell,
    },
    {
      title: 'Since',
      width: 84,
      dropOrder: 60,
      text: ({ since }) => snapshot.age(since),
      sortBy: ({ since }) => -(since ?? 0),
    },
    { title: 'Version', width: 140, dropOrder: 40, text: ({ version }) => version, cell: versionCell },
    {
      title: 'Progressing',
      width: 106,
      dropOrder: 20,
      text: (operator) => statusOf(operator, 'Progressing'),
      cell: progressingCell,
    },
    {
      title: 'Upgradeable',
      width: 106,
      dropOrder: 10,
      text: (operator) => statusOf(operator, 'Upgradeable'),
      cell: upgradeableCell,
    },
  ];
</script>

{#snippet stateCell({ health, state }: Operator)}<Badge {health} text={state} />{/snippet}

{#snippet versionCell(operator: Operator)}
  <span class={version && operator.version !== version.version ? 'toned' : 'dim'} data-health="warn">
    {shortVersion(operator.version) || 'none'}
  </span>
{/snippet}

{#snippet status(operator: Operator, type: string)}
  {const condition = $derived(conditionOf(operator, type))}
  {const health = $derived(condition ? conditionHealth(condition) : 'ok')}
  <span class={health === 'ok' ? 'dim' : 'toned'} data-health={health}>{condition?.status}</span>
{/snippet}
{#snippet progressingCell(operator: Operator)}{@render status(operator, 'Progressing')}{/snippet}
{#snippet upgradeableCell(operator: Operator)}{@render status(operator, 'Upgradeable')}{/snippet}

{#if operators.length === 0}
  <Missing what="operators" resource="clusteroperators" />
{:else}
  <ObjectTable
    view="operators"
    noun="operator"
    rows={operators}
    {columns}
    {open}
    remark={({ message }) => maskSecrets(message)}
    comparison={(a, b) => ({ view: 'object-diff', a: a.ref, b: b.ref })}
  >
    {#snippet facts(operator)}
      <Section title="Version"><p class="wrap">{operator.version || 'It has not reported one.'}</p></Section>
    {/snippet}
  </ObjectTable>
{/if}
