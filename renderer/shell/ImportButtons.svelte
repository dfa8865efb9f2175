<script lang="ts">
  import { imports } from '../state/imports.svelte.ts';
</script>

<button class="button primary" onclick={() => imports.choose('files')}>Import archive or files…</button>
<button class="button" onclick={() => imports.choose('folder')}>Import folder…</button>
