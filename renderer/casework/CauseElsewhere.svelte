<script lang="ts">
  import type { FollowedCause } from '#analyzer/casework/decisions.ts';
  import FateNote from './FateNote.svelte';

  /** A cause of the case that is not among the open snapshot's findings. */
  const { cause }: { cause: FollowedCause } = $props();
</script>

<section aria-label="Cause of this case">
  <h2 class="label">Cause of this case</h2>
  <p class="wrap title">{cause.finding.title}</p>
  <FateNote {cause} />
</section>

<style>
  section {
    margin-bottom: 20px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
  }
  .title {
    margin-top: 4px;
    font-size: 16px;
    font-weight: 600;
  }
</style>
