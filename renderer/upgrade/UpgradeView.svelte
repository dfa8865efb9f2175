<script lang="ts">
  import { getPane, getSnapshot } from '../state/context.ts';
  import Tabs from '../ui/Tabs.svelte';
  import ProgressPage from './ProgressPage.svelte';
  import ReadinessPage from './ReadinessPage.svelte';
  import type { UpgradeRoute } from './route.ts';

  const { route }: { route: UpgradeRoute } = $props();

  const pane = getPane();
  const { version, nodes } = getSnapshot().report.cluster;
  const isUpdating =
    version !== null &&
    (version.activity !== 'settled' || nodes.some(({ update }) => !['Done', 'Unknown'].includes(update.phase)));
  const page = $derived(route.page ?? (isUpdating ? 'progress' : 'readiness'));
</script>

<div class="column">
  <div class="toolbar">
    <Tabs
      label="Upgrade"
      tabs={[
        { id: 'progress', title: 'Progress and history' },
        { id: 'readiness', title: 'Readiness' },
      ]}
      current={page}
      onchoose={(page) => pane.show({ ...route, page })}
    />
  </div>
  <div class="grow">
    {#if page === 'progress'}<ProgressPage />{:else}<ReadinessPage {route} />{/if}
  </div>
</div>
