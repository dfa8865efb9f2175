<script lang="ts">
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import { memoryOf } from '../memory.svelte.ts';
  import NoLogs from '../NoLogs.svelte';
  import type { PatternsRoute } from '../route.ts';
  import PatternTable from './PatternTable.svelte';

  const { route }: { route: PatternsRoute } = $props();

  const { id } = getSnapshot().report;

  const opened = load(async () => {
    const asked = route;
    const log = asked.source ? (await api.findLog(id, asked.source)).log : undefined;
    return { asked, log, logs: log ? [log] : await api.listLogs(id) };
  });
</script>

<Loaded from={opened} what="the logs">
  {#snippet children({ asked, log, logs })}
    {#key asked}
      {#if logs.length === 0}<div class="column">
          <div class="toolbar"><SectionTabs view="patterns" /></div>
          <div class="grow"><NoLogs /></div>
        </div>{:else}<PatternTable {log} {logs} memory={memoryOf(asked, id)} />{/if}
    {/key}
  {/snippet}
</Loaded>
