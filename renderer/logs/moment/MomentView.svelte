<script lang="ts">
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import { memoryOf } from '../memory.svelte.ts';
  import NoLogs from '../NoLogs.svelte';
  import type { MomentRoute } from '../route.ts';
  import Moment from './Moment.svelte';

  const { route }: { route: MomentRoute } = $props();

  const { id } = getSnapshot().report;

  const opened = load(async () => {
    const asked = route;
    const listed = await api.listLogs(id);
    const bySource = new Map(listed.flatMap((log) => log.parts.map(({ source }) => [source, log])));
    const named = await Promise.all(
      (asked.sources ?? []).map(async (source) => bySource.get(source) ?? (await api.findLog(id, source)).log),
    );
    return { asked, logs: new Map([...listed, ...named].map((log) => [log.id, log])), named: [...new Set(named)] };
  });
</script>

<Loaded from={opened} what="the logs">
  {#snippet children({ asked, logs, named })}
    {#key asked}
      {#if logs.size === 0}<NoLogs />{:else}<Moment route={asked} {logs} {named} memory={memoryOf(asked, id)} />{/if}
    {/key}
  {/snippet}
</Loaded>
