<script lang="ts">
  import { judgedLabel } from '#analyzer/casework/judge.ts';
  import type { Finding } from '#analyzer/diagnosis/finding.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import { healthOfFinding } from './tones.ts';

  const { finding }: { finding: Finding } = $props();

  const casework = getCasework();
  const judged = $derived(casework.judged(finding));
</script>

<Badge
  health={judged.verdict?.verdict === 'dismissed' ? 'unknown' : healthOfFinding(judged)}
  text={judgedLabel(judged, casework.leadingId === judged.id)}
/>
