<script lang="ts">
  import { imports } from '../state/imports.svelte.ts';

  /** Without a case name, they make a new case. */
  const { caseName, primary = false }: { caseName?: string; primary?: boolean } = $props();
</script>

<button class={['button', { primary }]} onclick={() => imports.choose('files', caseName)}>
  {caseName === undefined ? 'Import archive or files…' : 'Add files…'}
</button>
<button class="button" onclick={() => imports.choose('folder', caseName)}>
  {caseName === undefined ? 'Import folder…' : 'Add folder…'}
</button>
