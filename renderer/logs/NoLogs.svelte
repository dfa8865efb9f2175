<script lang="ts">
  import { collectLogs } from '#analyzer/snapshot/collect-commands.ts';
  import Command from '../ui/Command.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { LogsRoute } from './route.ts';

  const { pod, node }: Pick<LogsRoute, 'pod' | 'node'> = $props();

  const what = $derived(
    pod ? `log of ${[pod.name, pod.container].filter(Boolean).join('/')}` : node ? `journal of ${node}` : 'logs',
  );
</script>

<Notice title="This snapshot has no {what}">
  <p>That says nothing about what was logged. The customer can collect it with:</p>
  <Command command={collectLogs(pod, node)} />
</Notice>
