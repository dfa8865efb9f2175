<script lang="ts">
  import { isUpdating } from '#analyzer/objects/upgrade.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Tabs from '../ui/Tabs.svelte';
  import ProgressPage from './ProgressPage.svelte';
  import ReadinessPage from './ReadinessPage.svelte';
  import type { UpgradeRoute } from './route.ts';

  const { route }: { route: UpgradeRoute } = $props();

  const pane = getPane();
  const { cluster } = getSnapshot().report;
  const page = $derived(route.page ?? (isUpdating(cluster) ? 'progress' : 'readiness'));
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
