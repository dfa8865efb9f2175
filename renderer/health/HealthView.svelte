<script lang="ts">
  import { getPane, getSnapshot } from '../state/context.ts';
  import Tabs from '../ui/Tabs.svelte';
  import AddOnsPage from './AddOnsPage.svelte';
  import AlertsPage from './AlertsPage.svelte';
  import CapacityPage from './CapacityPage.svelte';
  import CertificatesPage from './CertificatesPage.svelte';
  import ConnectivityPage from './ConnectivityPage.svelte';
  import EtcdPage from './EtcdPage.svelte';
  import ProfilePage from './ProfilePage.svelte';
  import { HEALTH_PAGES, type HealthRoute } from './route.ts';

  const { route }: { route: HealthRoute } = $props();

  const pane = getPane();
  const { held } = getSnapshot().report;
  const page = $derived(route.page ?? (held.includes('alerts') ? 'alerts' : 'profile'));
</script>

<div class="column">
  <div class="toolbar scroll">
    <Tabs
      label="Cluster"
      tabs={[...HEALTH_PAGES]}
      current={page}
      onchoose={(page) => pane.show({ view: 'health', page })}
    />
  </div>
  <div class="grow">
    {#if page === 'certificates'}
      <CertificatesPage {route} />
    {:else if page === 'profile'}
      <ProfilePage />
    {:else if page === 'capacity'}
      <CapacityPage {route} />
    {:else if page === 'etcd'}
      <EtcdPage />
    {:else if page === 'alerts'}
      <AlertsPage {route} />
    {:else if page === 'add-ons'}
      <AddOnsPage {route} />
    {:else}
      <ConnectivityPage {route} />
    {/if}
  </div>
</div>
