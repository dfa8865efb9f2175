<script lang="ts">
  import { getPane } from '../state/context.ts';
  import Tabs from '../ui/Tabs.svelte';

  const TABS = [
    { id: 'logs' as const, title: 'Logs' },
    { id: 'audit' as const, title: 'Audit' },
  ];

  const { current }: { current: (typeof TABS)[number]['id'] } = $props();

  const pane = getPane();
</script>

<Tabs label="Logs" tabs={TABS} {current} onchoose={(view) => pane.show({ view })} />
