<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';

  let { revealed = $bindable() }: { revealed: boolean } = $props();
</script>

<button class="button" aria-pressed={revealed} onclick={() => (revealed = !revealed)}>
  {#if revealed}<Eye size={14} /> Secrets shown{:else}<EyeOff size={14} /> Secrets hidden{/if}
</button>
