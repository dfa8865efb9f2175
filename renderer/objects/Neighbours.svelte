<script lang="ts">
  import { isKind, KINDS, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import { commonName, headingOf, type Stage } from '#analyzer/summary/picture/stages.ts';
  import StageDetail from '../findings/StageDetail.svelte';
  import { failsItsPods, PODS_FAIL } from '../nodes/failing-pods.ts';
  import { api } from '../state/api.svelte.ts';
  import { getCheckup, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Diagram from '../ui/Diagram.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';

  const { ref }: { ref: ObjectRef } = $props();

  const snapshot = getSnapshot();
  const checkup = getCheckup();
  const groups = load(() => api.objectNeighbours(snapshot.report.id, ref));
  const stages = $derived(
    (groups.value ?? []).map(({ role, objects, count, isHeld, state, health }): Stage => {
      const names = objects.map(({ name }) => snapshot.withShortNames(name));
      const isSick =
        health === 'ok' && objects.every((each) => isKind(each, KINDS.node) && failsItsPods(each.name, checkup.value));
      return {
        heading: [role, headingOf(objects[0]?.kind ?? '', count)].filter(Boolean).join(' · '),
        name: commonName(names, count),
        state: isSick ? PODS_FAIL : state,
        health: isSick ? 'bad' : health,
        after: null,
        objects: objects.map((each) => ({ ref: each, isHeld })),
        count,
        evidence: [],
      };
    }),
  );
  const links = $derived(
    (groups.value ?? []).flatMap(({ side }, at) =>
      side === 'self' ? [] : side === 'before' ? { from: at, to: 0 } : { from: 0, to: at },
    ),
  );
  let selected = $state(0);
  const stage = $derived(stages[selected]);
</script>

<div class="grow column">
  <Loaded from={groups} what="its neighbours">
    {#if links.length === 0}
      <Notice title="Nothing in this snapshot is related to it" />
    {:else}
      <div class="scroll picture">
        <p class="dim">What it depends on comes before it, and what depends on it after.</p>
        <Diagram label="Neighbours" boxes={stages} {links} subject={0} bind:selected />
      </div>
      <section class="scroll" aria-label="Selected objects">
        {#key stage}{#if stage}<StageDetail {stage} />{/if}{/key}
      </section>
    {/if}
  </Loaded>
</div>

<style>
  .column {
    height: auto;
  }
  .picture {
    padding: 10px 16px 0;
  }
  p {
    margin-bottom: 6px;
  }
  section {
    flex: none;
    max-height: 35%;
    padding: 0 16px 6px;
  }
</style>
