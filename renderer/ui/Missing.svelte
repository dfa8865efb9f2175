<script lang="ts">
  import { wayToCollect } from '#analyzer/redaction/collecting.ts';
  import Command from './Command.svelte';
  import Notice from './Notice.svelte';

  const { what, resource }: { what: string; resource: string } = $props();

  const { command, caution } = $derived(wayToCollect(resource));
</script>

<Notice title="This snapshot has no {what}">
  <p>That says nothing about the cluster. The customer can collect this with:</p>
  <Command {command} />
  {#if caution}<p><strong>{caution}</strong></p>{/if}
</Notice>
