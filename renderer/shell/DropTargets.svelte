<script lang="ts">
  import { imports } from '../state/imports.svelte.ts';

  /** The open case, if any. A drop goes into it only when aimed there, so that customers are never mixed by accident. */
  const { caseName }: { caseName?: string } = $props();

  let aim = $state<'new' | 'open' | null>(null);

  const aimOf = ({ clientX }: DragEvent): 'new' | 'open' =>
    caseName !== undefined && clientX > window.innerWidth * 0.6 ? 'open' : 'new';

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    aim = aimOf(event);
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    aim = null;
    const paths = [...(event.dataTransfer?.files ?? [])].map((file) => window.desktop.pathOf(file)).filter(Boolean);
    imports.start(paths, aimOf(event) === 'open' ? caseName : undefined);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={({ relatedTarget }) => relatedTarget || (aim = null)} />

{#if aim}
  <div class="overlay">
    <p class={{ aimed: aim === 'new' }} style:flex="3">Drop to make a new case</p>
    {#if caseName !== undefined}
      <p class={{ aimed: aim === 'open' }} style:flex="2">Drop to add a snapshot to “{caseName}”</p>
    {/if}
  </div>
{/if}

<style>
  .overlay {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: flex;
    gap: 16px;
    padding: 16px;
    background: color-mix(in srgb, var(--bg) 88%, transparent);
    pointer-events: none;
  }
  p {
    display: grid;
    place-items: center;
    padding: 24px;
    border: 2px dashed var(--dim);
    border-radius: 12px;
    color: var(--dim);
    font-size: 17px;
    font-weight: 600;
    text-align: center;
  }
  .aimed {
    border-color: var(--accent);
    background: var(--accent-bg);
    color: var(--accent);
  }
</style>
