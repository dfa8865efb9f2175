<script lang="ts">
  import { refKey, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import type { Citation } from '#analyzer/objects/citation.ts';
  import type { Health } from '#analyzer/objects/conditions.ts';
  import { formatFieldPath } from '#analyzer/text/json.ts';
  import { quoteTrace, RESULT_LABELS, type StepResult, type Trace } from '#analyzer/traces/trace.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import CitationLink from '../ui/CitationLink.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';

  const { ref, trace }: { ref: ObjectRef; trace: Trace } = $props();

  const TONES: Record<StepResult, Health> = {
    pass: 'ok',
    broken: 'bad',
    warn: 'warn',
    waiting: 'busy',
    unknown: 'unknown',
    skipped: 'unknown',
  };

  const snapshot = getSnapshot();

  function labelOf({ source, object, field, line }: Citation): string {
    return object ? `${object.kind} ${formatFieldPath(field ?? [])}`.trim() : `${source.replace(/.*\//, '')}:${line}`;
  }
</script>

<Section title="Trace">
  {#snippet action()}<PinButton target={() => ({ kind: 'answer', ...quoteTrace(trace, ref) })} />{/snippet}
  <p class="verdict">{trace.verdict}</p>
  <ol class="card">
    {#each trace.steps as { step, result, text, objects, evidence }, position (position)}
      <li aria-current={position === trace.firstBroken ? 'step' : undefined}>
        <p class="row"><strong>{step}</strong> <Badge health={TONES[result]} text={RESULT_LABELS[result]} /></p>
        <p class={['wrap', { dim: result === 'skipped' }]}>{snapshot.withShortNames(text)}</p>
        {#if objects.length > 0}
          <p class="links">
            {#each objects as object (refKey(object))}<ObjectLink
                ref={object}
                text="{object.kind} {snapshot.shortName(object)}"
              />{/each}
          </p>
        {/if}
        {#if evidence.length > 0}
          <p class="links">
            <span class="dim">Evidence:</span>
            {#each evidence as citation, at (at)}<CitationLink {citation} text={labelOf(citation)} />{/each}
          </p>
        {/if}
      </li>
    {/each}
  </ol>
</Section>

<style>
  .verdict {
    margin-bottom: 7px;
  }
  li[aria-current] {
    background: var(--bad-bg);
    box-shadow: inset 3px 0 var(--bad);
  }
  strong {
    font-weight: 600;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
