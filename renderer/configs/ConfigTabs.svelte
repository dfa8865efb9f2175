<script lang="ts">
  import { getPane } from '../state/context.ts';
  import Tabs from '../ui/Tabs.svelte';
  import { CONFIG_TABS, type ConfigRoute } from './route.ts';

  const { current }: { current: ConfigRoute['view'] } = $props();

  const pane = getPane();
</script>

<Tabs label="Machine configs" tabs={CONFIG_TABS} {current} onchoose={(view) => pane.show({ view })} />
