<script lang="ts">
  import { memoryOf } from '../logs/memory.svelte.ts';
  import LogViewer from '../logs/reader/LogViewer.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import type { SourceRoute } from './route.ts';
  import TextFile from './TextFile.svelte';

  const { route }: { route: SourceRoute } = $props();
  const { source, evidence, line } = $derived(route);

  const { id } = getSnapshot().report;

  // A file escapes and folds its text, so only a stretch without such characters can be found in it again.
  const markedText = $derived(
    (evidence?.highlight ? evidence.text.slice(...evidence.highlight) : '')
      .split(evidence?.object ? /["'<>&\\\n]/ : '\n')
      .reduce((longest, part) => (part.length > longest.length ? part : longest)),
  );

  // What keeps a file from being read is told by the view that tries.
  const found = load(async () => (evidence?.object ? null : api.findLog(id, source).catch(() => null)));
</script>

{#if found.value?.isLog}
  <LogViewer log={found.value.log} memory={memoryOf(route, id)} {source} line={evidence?.line ?? line} {markedText} />
{:else if found.value !== undefined}
  <TextFile {source} {evidence} {line} {markedText} />
{/if}
