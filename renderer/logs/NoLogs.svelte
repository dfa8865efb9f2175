<script lang="ts">
  import { fillCommand } from '../../analyzer/text/template.ts';
  import Command from '../ui/Command.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { LogsRoute } from './route.ts';

  const { pod, node }: Pick<LogsRoute, 'pod' | 'node'> = $props();

  const what = $derived(
    pod ? `log of ${[pod.name, pod.container].filter(Boolean).join('/')}` : node ? `journal of ${node}` : 'logs',
  );
  const template = $derived(
    pod
      ? 'oc logs {{name}} -n {{namespace}} --all-containers --timestamps'
      : node
        ? 'oc adm node-logs {{node}} -u kubelet'
        : 'oc adm must-gather',
  );
</script>

<Notice title="This snapshot has no {what}">
  <p>That says nothing about what was logged. The customer can collect it with:</p>
  <Command command={fillCommand(template, { ...pod, node })} />
</Notice>
