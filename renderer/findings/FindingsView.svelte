<script lang="ts">
  import { isAlarm, rootsOf, symptomsOf, unfolded, type Finding } from '../../analyzer/diagnosis/finding.ts';
  import { describeQuiet } from '../../analyzer/diagnosis/wording.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import VerdictList from '../casework/VerdictList.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import FilterBox from '../ui/FilterBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import FindingDetail from './FindingDetail.svelte';
  import RoleBadge from './RoleBadge.svelte';

  const { open }: { open?: string } = $props();

  const snapshot = getSnapshot();
  const casework = getCasework();
  const pane = getPane();
  const quiet = describeQuiet(snapshot.report);
  const findings = $derived([...casework.findings, ...casework.dismissed]);
  const orphans = $derived(casework.value?.judgement.orphans ?? []);
  const groups = $derived.by(() => {
    const standing = casework.findings;
    const flat = (some: Finding[]): { finding: Finding; depth: number }[] =>
      some.map((finding) => ({ finding, depth: 0 }));
    const warnings = rootsOf(standing).flatMap((root) => [...flat([root]), ...symptomsOf(root, standing, 1)]);
    const notes = standing.filter((finding) => !isAlarm(finding) && !warnings.some((row) => row.finding === finding));
    return [
      { title: 'Causes and their symptoms', rows: warnings },
      { title: 'For information', rows: flat(notes) },
      { title: 'Dismissed', rows: flat(casework.dismissed) },
    ];
  });

  let filter = $state('');
  const selected = $derived(unfolded(findings).find(({ id }) => id === open) ?? findings[0]);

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
      {#if orphans.length > 0}
        <h2 class="label">Verdicts without a finding</h2>
        <div class="orphans"><VerdictList verdicts={orphans} /></div>
      {/if}
      {#if filter && !findings.some(matches)}<Notice title="Nothing matches “{filter}”" />{/if}
    </div>
  </div>
{/snippet}

{#snippet second()}
  {#key selected?.id}
    <div class="scroll detail">
      {#if selected}<FindingDetail finding={selected} />{/if}
    </div>
  {/key}
{/snippet}

<Loaded from={casework} what="the findings">
  {#if findings.length + orphans.length === 0}
    <Notice title={quiet.headline}><p>{quiet.detail}</p></Notice>
  {:else}
    <Split {first} second={selected && second} firstSize={33} stackBelow={760} />
  {/if}
</Loaded>

<style>
  h2 {
    padding: 14px 14px 6px;
  }
  .list li > button {
    display: grid;
    gap: 3px;
    width: 100%;
    padding: 8px 14px;
    overflow-wrap: anywhere;
  }
  .list li > button:hover {
    background: var(--raise);
  }
  .list li > button[aria-current='true'] {
    background: var(--accent-bg);
  }
  .orphans {
    padding: 0 14px 14px;
  }
  .area {
    font-size: 12px;
  }
  .detail {
    height: 100%;
    padding: 22px 26px;
  }
</style>
