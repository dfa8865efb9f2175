<script lang="ts">
  import type { Citation } from '#analyzer/objects/citation.ts';
  import { getPane } from '../state/context.ts';
  import { routeOfCitation } from './citation-route.ts';

  const { citation, text, label }: { citation: Citation; text: string; label?: string } = $props();

  const pane = getPane();
</script>

<button
  class="link wrap"
  aria-label={label}
  title={citation.source}
  onclick={() => pane.showBeside(routeOfCitation(citation))}
>
  {text}
</button>
