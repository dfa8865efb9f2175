<script lang="ts">
  import type { Finding } from '../../analyzer/diagnosis/finding.ts';
  import { roleLabel } from '../../analyzer/diagnosis/wording.ts';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import { healthOfFinding } from './tones.ts';

  const { finding }: { finding: Finding } = $props();

  const { findings } = getSnapshot().report;
</script>

<Badge health={healthOfFinding(finding)} text={roleLabel(finding, finding.id === findings[0]?.id)} />
