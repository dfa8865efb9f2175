<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { PinTarget } from '#analyzer/casework/casework.ts';
  import { unifiedLines } from '#analyzer/diff/unified.ts';
  import type { ObjectRef } from '#analyzer/manifests/refs.ts';
  import { counted } from '#analyzer/text/words.ts';
  import CauseButton from '../casework/CauseButton.svelte';
  import PinButton from '../casework/PinButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import DiffRows from '../ui/DiffRows.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';

  const { a, b }: { a: ObjectRef; b: ObjectRef } = $props();

  const { report } = getSnapshot();
  const pane = getPane();
  let hideNoise = $state(true);
  let revealed = $state(false);
  // A pin takes the masked rows, also while secrets are shown.
  const masked = load(() => api.diffObjects(report.id, a, b, { hideNoise, revealSecrets: false }));
  const diff = load(() => api.diffObjects(report.id, a, b, { hideNoise, revealSecrets: revealed }));
  const changed = $derived(diff.value?.filter((row) => row.changed).length);

  function pinTarget(): PinTarget {
    const text = unifiedLines(masked.value ?? []).join('\n');
    return { kind: 'diff', title: `${a.kind} ${a.name} → ${b.name}`, text, objects: { a, b } };
  }
</script>

<div class="column">
  <div class="toolbar">
    <strong class="clip"><ObjectLink ref={a} /></strong>
    <button class="icon-button" aria-label="Swap sides" onclick={() => pane.show({ view: 'object-diff', a: b, b: a })}>
      <ArrowLeftRight size={14} />
    </button>
    <strong class="clip"><ObjectLink ref={b} /></strong>
    <span class="dim grow clip">
      {changed === undefined ? '' : `${counted(changed, 'line differs', 'lines differ')}`}
    </span>
    <label class="row" title="IDs, addresses, timestamps, cached images and lists of related objects">
      <input type="checkbox" bind:checked={hideNoise} /> Hide fields that always differ
    </label>
    <SecretsToggle bind:revealed />
    {#if masked.value}<PinButton target={pinTarget} /><CauseButton target={pinTarget} />{/if}
  </div>
  <div class="grow">
    <Loaded from={diff} what="the comparison">
      {#snippet children(rows)}<DiffRows {rows} leftTitle={a.name} rightTitle={b.name} />{/snippet}
    </Loaded>
  </div>
</div>
