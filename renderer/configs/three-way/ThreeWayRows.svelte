<script lang="ts">
  import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
  import type { ThreeWay } from '#analyzer/machine-config/three-way.ts';
  import { counted } from '#analyzer/text/words.ts';
  import Notice from '../../ui/Notice.svelte';
  import Split from '../../ui/Split.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import EntryDiff from '../entry/EntryDiff.svelte';
  import EntryRow from '../entry/EntryRow.svelte';

  const {
    threeWay,
    addresses,
    revealed,
  }: { threeWay: ThreeWay; addresses: (ConfigAddress | null)[]; revealed: boolean } = $props();

  const STEPS = [
    [0, 1],
    [1, 2],
    [0, 2],
  ] as const;
  const MARKS: Record<string, string> = { absent: '–', unknown: '?' };
  const TONES: Record<string, string> = { A: 'busy', B: 'warn', C: 'ok' };

  let chosenKey = $state<string>();
  let chosenStep = $state<string>();
  const row = $derived(threeWay.rows.find(({ key }) => key === chosenKey) ?? threeWay.rows[0]);
  /** The pairs in which the open entry differs. */
  const steps = $derived(
    STEPS.flatMap(([a, b]) => {
      const [from, to, states] = [addresses[a], addresses[b], [row?.states[a], row?.states[b]]];
      if (!from || !to || states[0] === states[1] || states.includes('unknown')) return [];
      return { id: `${a}${b}`, title: `${a + 1} → ${b + 1}`, pair: { from, to } };
    }),
  );
  const step = $derived(steps.find(({ id }) => id === chosenStep) ?? steps[0]);
</script>

{#if row && step}
  <Split firstSize={32} stackBelow={760}>
    {#snippet first()}
      <div class="column scroll">
        <div class="row head">
          <h2 class="label grow">{counted(threeWay.rows.length, 'entry differs', 'entries differ')}</h2>
          <span class="states dim" aria-hidden="true"><span>1</span><span>2</span><span>3</span></span>
        </div>
        <ul aria-label="Entries that differ">
          {#each threeWay.rows as entry (entry.key)}
            <EntryRow {entry} isSelected={entry === row} onselect={() => (chosenKey = entry.key)}>
              {#snippet after()}
                <span class="states">
                  {#each entry.states as state, slot (slot)}
                    <span class="toned" data-health={TONES[state] ?? 'unknown'} title={state}>
                      {MARKS[state] ?? state}
                    </span>
                  {/each}
                </span>
              {/snippet}
            </EntryRow>
          {/each}
        </ul>
        <p class="head dim">
          Equal letters are equal, – is absent, ? is not known. {counted(
            threeWay.sameCount,
            'other entry is',
            'other entries are',
          )} the same.
        </p>
      </div>
    {/snippet}
    {#snippet second()}
      <div class="column">
        <div class="toolbar">
          <span class="dim">Differs between</span>
          <Tabs label="Pair" tabs={steps} current={step.id} onchoose={(id) => (chosenStep = id)} />
        </div>
        <div class="grow"><EntryDiff pair={step.pair} entry={row} {revealed} /></div>
      </div>
    {/snippet}
  </Split>
{:else}
  <Notice title="No entry is seen to differ">
    <p>
      {counted(threeWay.sameCount, 'entry is', 'entries are')} the same. The order of entries alone can give a rendered config
      another name.
    </p>
  </Notice>
{/if}

<style>
  .head {
    padding: 12px 14px 6px;
  }
  .states {
    display: grid;
    grid-template-columns: repeat(3, 20px);
    gap: 3px;
    font-size: 11px;
    font-weight: 600;
    line-height: 19px;
    text-align: center;
  }
  .toned {
    border-radius: 4px;
    background: var(--tone-bg);
  }
</style>
