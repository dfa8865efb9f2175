<script lang="ts">
  import type { PinTarget } from '#analyzer/casework/casework.ts';
  import type { ObjectChange } from '#analyzer/compare/objects.ts';
  import type { Pair } from '#analyzer/compare/side.ts';
  import { unifiedLines } from '#analyzer/diff/unified.ts';
  import { describeRef, isKind, KINDS, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import CauseButton from '../casework/CauseButton.svelte';
  import PinButton from '../casework/PinButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import DiffRows from '../ui/DiffRows.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';
  import { configDiffRoute, idsOf, otherId, type Side } from './sides.ts';

  interface Props {
    sides: Pair<Side>;
    refs: Pair<ObjectRef>;
    change?: ObjectChange;
    /** Objects that only the other side has, one of which may be this one under a new name. */
    counterparts: ObjectRef[];
    onpair: (refs: Pair<ObjectRef>) => void;
  }

  const { sides, refs, change, counterparts, onpair }: Props = $props();

  const pane = getPane();
  let hideNoise = $state(true);
  let revealed = $state(false);
  const read = (revealSecrets: boolean): ReturnType<typeof api.diffAcrossSnapshots> =>
    api.diffAcrossSnapshots(idsOf(sides), refs, { hideNoise, revealSecrets });
  // A pin is made of the masked rows, whatever is on screen.
  const masked = load(() => read(false));
  const unmasked = load(async () => (revealed ? read(true) : undefined));
  const rows = $derived((revealed && unmasked.value) || masked.value);

  const isPaired = $derived(refs.before.name !== refs.after.name);
  const isLone = $derived(change === 'only-before' || change === 'only-after');
  const title = $derived(describeRef(refs.before) + (isPaired ? ` → ${refs.after.name}` : ''));
  const sideTitle = (side: 'before' | 'after'): string =>
    `${sides[side].name}${change === (side === 'before' ? 'only-after' : 'only-before') && !isPaired ? ' (does not have it)' : ''}`;

  function pairWith(name: string): void {
    const other = counterparts.find((ref) => ref.name === name);
    if (other)
      onpair(change === 'only-after' ? { before: other, after: refs.after } : { before: refs.before, after: other });
  }

  const pinTarget = (): PinTarget => ({
    kind: 'diff',
    otherSnapshotId: otherId(sides),
    title: `${title}: ${sides.before.name} → ${sides.after.name}`,
    text: unifiedLines(masked.value ?? []).join('\n'),
  });
</script>

<section class="column" aria-label="Object diff">
  <div class="toolbar">
    <strong class="clip grow" {title}>{title}</strong>
    {#if isLone && counterparts.length > 0}
      <select
        aria-label="Compare with"
        value={isPaired ? refs.after.name : ''}
        onchange={({ currentTarget }) => pairWith(currentTarget.value)}
      >
        <option value="" disabled>Compare with…</option>
        {#each counterparts as { name } (name)}<option>{name}</option>{/each}
      </select>
    {/if}
    {#if isKind(refs.before, KINDS.config) && (isPaired || !isLone)}
      <button
        class="button"
        onclick={(event) => pane.follow(configDiffRoute(sides, { from: refs.before.name, to: refs.after.name }), event)}
      >
        Decoded diff
      </button>
    {/if}
    <label class="row" title="IDs, versions, timestamps, addresses and cached images">
      <input type="checkbox" bind:checked={hideNoise} /> Hide fields that always differ
    </label>
    <SecretsToggle bind:revealed />
    {#if masked.value?.some(({ changed }) => changed)}
      <PinButton target={pinTarget} />
      <CauseButton target={pinTarget} />
    {/if}
  </div>
  {#if change === 'partial'}
    <p class="dim note">One side was pasted. A field that it lacks may only be missing from the paste.</p>
  {:else if rows?.every(({ changed }) => !changed)}
    <p class="dim note" role="status">It is the same in both snapshots.</p>
  {/if}
  <div class="grow">
    <Loaded
      from={{ value: rows, error: masked.error ?? unmasked.error, reload: () => (masked.reload(), unmasked.reload()) }}
      what="the diff"
    >
      {#snippet children(shown)}<DiffRows
          rows={shown}
          leftTitle={sideTitle('before')}
          rightTitle={sideTitle('after')}
        />{/snippet}
    </Loaded>
  </div>
</section>

<style>
  strong {
    flex-basis: 180px;
    font-weight: 600;
  }
  select {
    max-width: 200px;
  }
  .note {
    padding: 4px 14px;
    border-bottom: 1px solid var(--line);
  }
</style>
