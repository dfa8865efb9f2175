<script lang="ts">
  import Command from './Command.svelte';
  import Notice from './Notice.svelte';

  const { what, resource }: { what: string; resource: string } = $props();
</script>

<Notice title="This snapshot has no {what}">
  <p>That says nothing about their health. The customer can collect them with:</p>
  <Command command="oc get {resource} -o yaml" />
</Notice>
