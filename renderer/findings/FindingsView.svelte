<script lang="ts">
  import { isAlarm, rootsOf, symptomsOf, type Finding } from '../../analyzer/diagnosis/finding.ts';
  import { describeQuiet } from '../../analyzer/diagnosis/wording.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import FilterBox from '../ui/FilterBox.svelte';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import FindingDetail from './FindingDetail.svelte';
  import RoleBadge from './RoleBadge.svelte';

  const { open }: { open?: string } = $props();

  const snapshot = getSnapshot();
  const { findings } = snapshot.report;
  const pane = getPane();
  const quiet = describeQuiet(snapshot.report);
  const warnings = rootsOf(findings).flatMap((root) => [{ finding: root, depth: 0 }, ...symptomsOf(root, findings, 1)]);
  const groups = [
    { title: 'Causes and their symptoms', rows: warnings },
    {
      title: 'For information',
      rows: findings
        .filter((finding) => !isAlarm(finding) && !warnings.some((row) => row.finding === finding))
        .map((finding) => ({ finding, depth: 0 })),
    },
  ];

  let filter = $state('');
  const selected = $derived(findings.find(({ id }) => id === open) ?? findings[0]);

  function matches({ title, signature, area, severity, objects }: Finding): boolean {
    return [title, signature, area, severity, ...objects.map(({ name }) => name)]
      .join(' ')
      .toLowerCase()
      .includes(filter.trim().toLowerCase());
  }
</script>

{#snippet first()}
  <div class="column">
    <div class="toolbar">
      <FilterBox noun="finding" count={findings.length} bind:value={filter} />
    </div>
    <div class="grow scroll list">
      {#each groups as { title, rows } (title)}
        {const shown = $derived(rows.filter(({ finding }) => matches(finding)))}
        {#if shown.length > 0}
          <h2 class="label">{title}</h2>
          <ul aria-label={title}>
            {#each shown as { finding, depth } (finding.id)}
              <li>
                <button
                  aria-current={finding === selected}
                  style:padding-left="{14 + depth * 18}px"
                  onclick={() => pane.show({ view: 'findings', open: finding.id })}
                >
                  <span class="row"><RoleBadge {finding} /> <span class="dim clip area">{finding.area}</span></span>
                  {snapshot.withShortNames(finding.title)}
                </button>
              </li>
            {/each}
          </ul>
        {/if}
      {/each}
      {#if !findings.some(matches)}<Notice title="Nothing matches “{filter}”" />{/if}
    </div>
  </div>
{/snippet}

{#snippet second()}
  {#key selected}
    <div class="scroll detail">
      {#if selected}<FindingDetail finding={selected} />{/if}
    </div>
  {/key}
{/snippet}

{#if findings.length === 0}
  <Notice title={quiet.headline}><p>{quiet.detail}</p></Notice>
{:else}
  <Split {first} {second} firstSize={33} stackBelow={760} />
{/if}

<style>
  h2 {
    padding: 14px 14px 6px;
  }
  .list button {
    display: grid;
    gap: 3px;
    width: 100%;
    padding: 8px 14px;
    overflow-wrap: anywhere;
  }
  .list button:hover {
    background: var(--raise);
  }
  .list button[aria-current='true'] {
    background: var(--accent-bg);
  }
  .area {
    font-size: 12px;
  }
  .detail {
    height: 100%;
    padding: 22px 26px;
  }
</style>
