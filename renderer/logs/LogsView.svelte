<script lang="ts">
  import { journalsOf, type Log } from '#analyzer/logs/catalogue.ts';
  import { nodeNamed } from '#analyzer/objects/cluster.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import LogList from './LogList.svelte';
  import { memoryOf } from './memory.svelte.ts';
  import NoLogs from './NoLogs.svelte';
  import LogViewer from './reader/LogViewer.svelte';
  import type { LogsRoute } from './route.ts';

  const { route }: { route: LogsRoute } = $props();

  const { report } = getSnapshot();

  async function find({ source, pod, node }: LogsRoute): Promise<Log | undefined> {
    if (source) return (await api.findLog(report.id, source)).log;
    if (pod) {
      const { logs, main } = await api.findPodLogs(report.id, pod.namespace, pod.name);
      return pod.container ? logs.find(({ name }) => name === pod.container) : (main ?? undefined);
    }
    if (!node) return undefined;
    return journalsOf(await api.listLogs(report.id), node, nodeNamed(report.cluster, node)?.isMaster ?? null)[0];
  }

  const opened = load(async () => {
    const asked = route;
    const log = await find(asked);
    const memory = memoryOf(asked, report.id);
    if (asked.node && log && !log.node && memory.position === undefined)
      memory.filter = { ...memory.filter, host: asked.node };
    return { asked, log, memory };
  });
</script>

<Loaded from={opened} what="this log">
  {#snippet children({ asked, log, memory })}
    {#key asked}
      {#if log}
        <LogViewer {log} {memory} source={asked.source} line={asked.line} time={asked.time} />
      {:else if asked.pod || asked.node}
        <NoLogs pod={asked.pod} node={asked.node} />
      {:else}
        <LogList {memory} />
      {/if}
    {/key}
  {/snippet}
</Loaded>
