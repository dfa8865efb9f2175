<script lang="ts">
  import { getPane } from '../state/context.ts';
  import Tabs from '../ui/Tabs.svelte';

  type View = 'config-diff' | 'pools' | 'configs';

  const { current }: { current: View } = $props();

  const TABS: { id: View; title: string }[] = [
    { id: 'config-diff', title: 'Diff' },
    { id: 'pools', title: 'Pools' },
    { id: 'configs', title: 'Configs' },
  ];
  const pane = getPane();
</script>

<Tabs label="Machine configs" tabs={TABS} {current} onchoose={(view) => pane.show({ view })} />
