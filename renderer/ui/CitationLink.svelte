<script lang="ts">
  import type { Citation } from '../../analyzer/objects/citation.ts';
  import { getPane } from '../state/context.ts';

  const { citation, text, label }: { citation: Citation; text: string; label?: string } = $props();

  const pane = getPane();

  function open(): void {
    const evidence = { ...citation, text: '', highlight: null, count: 1 };
    pane.showBeside({ view: 'source', source: citation.source, evidence });
  }
</script>

<button class="link wrap" aria-label={label} title={citation.source} onclick={open}>{text}</button>
