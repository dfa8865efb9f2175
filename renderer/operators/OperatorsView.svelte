<script lang="ts">
  import { conditionHealth, conditionOf, HEALTH_ORDER, statusOf, type Health } from '#analyzer/objects/conditions.ts';
  import type { Operator } from '#analyzer/objects/operators.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { maskSecrets } from '#analyzer/redaction/mask.ts';
  import ObjectTable from '../objects/ObjectTable.svelte';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Missing from '../ui/Missing.svelte';
  import Section from '../ui/Section.svelte';
  import type { Column } from '../ui/table.ts';

  const { open }: { open?: string } = $props();

  const snapshot = getSnapshot();
  const { operators, version } = snapshot.report.cluster;
  const conditionColumn = (type: string, width: number): Column<Operator> => ({
    title: type,
    width,
    text: (operator) => statusOf(operator, type),
    sortBy: (operator) => HEALTH_ORDER[healthOf(operator, type)],
  });
  const columns: Column<Operator>[] = [
    { title: 'Name', width: 170, grow: 3.4, text: ({ name }) => name },
    { ...conditionColumn('Available', 92), cell: availableCell },
    { ...conditionColumn('Progressing', 106), dropOrder: 70, cell: progressingCell },
    { ...conditionColumn('Degraded', 92), cell: degradedCell },
    {
      title: 'Since',
      width: 84,
      dropOrder: 60,
      text: ({ since }) => snapshot.age(since),
      sortBy: ({ since }) => -(since ?? 0),
    },
    { title: 'Version', width: 140, dropOrder: 40, text: ({ version }) => version, cell: versionCell },
    { ...conditionColumn('Upgradeable', 106), dropOrder: 10, cell: upgradeableCell },
  ];

  function healthOf(operator: Operator, type: string): Health {
    const condition = conditionOf(operator, type);
    return condition ? conditionHealth(condition) : 'ok';
  }
</script>

{#snippet versionCell(operator: Operator)}
  <span class={version && operator.version !== version.version ? 'toned' : 'dim'} data-health="warn">
    {shortVersion(operator.version) || 'none'}
  </span>
{/snippet}

{#snippet status(operator: Operator, type: string)}
  {const [health, text] = $derived([healthOf(operator, type), statusOf(operator, type)])}
  {#if health === 'ok'}<span class="dim">{text}</span>{:else}<Badge {health} {text} />{/if}
{/snippet}
{#snippet availableCell(operator: Operator)}{@render status(operator, 'Available')}{/snippet}
{#snippet degradedCell(operator: Operator)}{@render status(operator, 'Degraded')}{/snippet}
{#snippet progressingCell(operator: Operator)}{@render status(operator, 'Progressing')}{/snippet}
{#snippet upgradeableCell(operator: Operator)}{@render status(operator, 'Upgradeable')}{/snippet}

{#if operators.length === 0}
  <Missing what="operators" resource="clusteroperators" />
{:else}
  <ObjectTable
    view="operators"
    noun="operator"
    rows={operators.map((operator) => ({ ...operator, keywords: operator.state }))}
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
