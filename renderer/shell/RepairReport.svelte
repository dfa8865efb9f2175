<script lang="ts">
  import type { RepairReport } from '#electron/service/storage/repair.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { report, onclose }: { report: RepairReport; onclose: () => void } = $props();
</script>

<Dialog title={report.done.length > 0 ? 'The library is repaired' : 'The library is sound'} {onclose}>
  {#each report.done as line, position (position)}
    <p class="wrap">{line}</p>
  {:else}
    <p>Nothing is set aside, either.</p>
  {/each}
  {#if report.missing.length > 0}
    <section aria-label="May be missing" data-health="warn">
      <strong>May be missing</strong>
      <ul>
        {#each report.missing as line, position (position)}<li class="wrap">{line}</li>{/each}
      </ul>
    </section>
  {/if}
</Dialog>

<style>
  section {
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
  li {
    margin-top: 4px;
  }
</style>
