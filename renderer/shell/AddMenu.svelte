<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { imports } from '../state/imports.svelte.ts';
  import { destinationsFrom, type OpenCase } from './destinations.ts';

  const { open }: { open: OpenCase } = $props();

  const id = $props.id();
</script>

<button class="button" popovertarget={id}>Add <ChevronDown size={14} /></button>
<div {id} popover class="card">
  {#each destinationsFrom(open).slice(1).reverse() as { title, detail, target } (title)}
    <div class="row" role="group" aria-label={title}>
      <span class="grow">{title}<br /><span class="dim">{detail}</span></span>
      <button class="button" popovertarget={id} onclick={() => imports.choose('files', target)}>Files…</button>
      <button class="button" popovertarget={id} onclick={() => imports.choose('folder', target)}>Folder…</button>
    </div>
  {/each}
  <p class="dim">You can also drop files on the window, or paste text with Ctrl+V.</p>
</div>

<style>
  [popover] {
    inset: 42px 14px auto auto;
    width: 480px;
    margin: 0;
    padding: 0;
    color: inherit;
    box-shadow: 0 6px 24px rgb(0 0 0 / 0.16);
    overflow-wrap: anywhere;
  }
</style>
