<script lang="ts">
  import CopyButton from './CopyButton.svelte';

  const { command }: { command: string } = $props();
</script>

<div class="row">
  <code class="wrap grow dim">{command}</code>
  <CopyButton text={command} />
</div>
