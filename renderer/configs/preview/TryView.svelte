<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describeAddress, isEmptyProposal, NO_PROPOSAL, type Proposal } from '#analyzer/machine-config/address.ts';
  import { mergedConfigNames } from '#analyzer/machine-config/proposal.ts';
  import { unique } from '#analyzer/text/words.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import Missing from '../../ui/Missing.svelte';
  import Notice from '../../ui/Notice.svelte';
  import SecretsToggle from '../../ui/SecretsToggle.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import { acceptFiles } from '../choose/drop.ts';
  import { CONFIG_TOOLS } from '../route.ts';
  import TrialResult from './TrialResult.svelte';

  const { proposal = NO_PROPOSAL }: { proposal?: Proposal } = $props();

  const pane = getPane();
  const { cluster } = getSnapshot().report;
  const fragments = mergedConfigNames(cluster);

  let revealed = $state(false);
  /** Counts the times that the files were asked to be read again. */
  let readings = $state(0);

  const change = (changes: Partial<Proposal>): void =>
    pane.show({ view: 'config-try', proposal: { ...proposal, ...changes } });

  function addFiles(paths: string[]): void {
    if (paths.length === 0) return;
    readings++;
    change({ paths: unique([...proposal.paths, ...paths]) });
  }

  function leaveOut(select: HTMLSelectElement): void {
    change({ without: [...proposal.without, select.value] });
    select.value = '';
  }
</script>

{#snippet chip(field: keyof Proposal, item: string, text: string)}
  <span class="chip" title={item} data-health={field === 'paths' ? 'ok' : 'bad'}>
    <span class="clip">{field === 'paths' ? 'with' : 'without'} <code>{text}</code></span>
    <button
      class="icon-button"
      aria-label="Undo {text}"
      onclick={() => change({ [field]: proposal[field].filter((other) => other !== item) })}
    >
      <X size={13} />
    </button>
  </span>
{/snippet}

<div class="column zone" {@attach acceptFiles(addFiles)}>
  <div class="toolbar">
    <SectionTabs view="config-try" title={CONFIG_TOOLS['config-try']} />
    <span class="grow"></span>
    <SecretsToggle bind:revealed />
  </div>
  {#if cluster.pools.length === 0}
    <Missing what="pools" resource="machineconfigpools" />
  {:else}
    <div class="toolbar">
      <button class="button" onclick={async () => addFiles(await window.desktop.choosePaths('files'))}>
        Add a MachineConfig…
      </button>
      <select aria-label="Leave out" onchange={({ currentTarget }) => leaveOut(currentTarget)}>
        <option value="" hidden>Leave one out</option>
        {#each fragments.filter((name) => !proposal.without.includes(name)) as name (name)}<option>
            {name}
          </option>{/each}
      </select>
      {#each proposal.paths as path (path)}{@render chip('paths', path, describeAddress({ in: 'file', path }))}{/each}
      {#each proposal.without as name (name)}{@render chip('without', name, name)}{/each}
      {#if proposal.paths.length > 0}<button class="link" onclick={() => readings++}>Read again</button>{/if}
    </div>
    <div class="grow">
      {#if isEmptyProposal(proposal)}
        <Notice title="Drop a proposed MachineConfig here">
          <p>
            Casebook merges it with each pool’s MachineConfigs as the controller would, and shows the diff, what it
            costs the nodes, and any mistakes. Nothing is added to the case.
          </p>
        </Notice>
      {:else}
        {#key `${readings} ${JSON.stringify(proposal)}`}<TrialResult {proposal} {revealed} />{/key}
      {/if}
    </div>
  {/if}
</div>

<style>
  .zone:global([data-dropping]) {
    outline: 2px dashed var(--accent);
    outline-offset: -4px;
    background: var(--accent-bg);
  }
  select {
    field-sizing: content;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
    padding-left: 10px;
    border-radius: var(--radius);
    background: var(--tone-bg);
  }
</style>
