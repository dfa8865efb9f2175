<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { messageOf } from '#analyzer/text/words.ts';
  import { setPane, wantsBeside } from '../state/context.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { sectionOf, SECTIONS, titleOf, type Route } from '../state/routes.ts';
  import Notice from '../ui/Notice.svelte';
  import { setSplitOwner } from '../ui/split-owner.ts';
  import View from './View.svelte';

  const { route, index, isSplit }: { route: Route; index: number; isSplit: boolean } = $props();

  const pane = setPane({
    show: (target) => navigation.show(target, index),
    showBeside: (target) => navigation.showBeside(target, index),
    follow: (target, event) => navigation.show(target, wantsBeside(event) ? 1 - index : index),
  });
  setSplitOwner(() => route.view);
  const side = $derived(index === 0 ? 'Left' : 'Right');
  const activate = (): void => navigation.activate(index);
</script>

<section
  class="column"
  aria-label={isSplit ? `${side} pane` : titleOf(route)}
  data-area
  onpointerdowncapture={activate}
  onfocusin={activate}
>
  {#if isSplit}
    <header class={['row', { active: navigation.activePane === index }]}>
      <select
        aria-label="{side} view"
        value={titleOf(route)}
        onchange={({ currentTarget }) =>
          pane.show(SECTIONS.find(({ title }) => title === currentTarget.value)?.route ?? route)}
      >
        {#if !sectionOf(route)}<option>{titleOf(route)}</option>{/if}
        {#each SECTIONS as { title } (title)}<option>{title}</option>{/each}
      </select>
      <span class="grow"></span>
      <button
        class="icon-button"
        aria-label="Close {side.toLowerCase()} pane"
        onclick={() => navigation.keepOnly(1 - index)}
      >
        <X size={14} />
      </button>
    </header>
  {/if}
  <div class="grow body">
    {#key route.view}
      <svelte:boundary>
        <View {route} />
        {#snippet failed(error, reset)}
          <Notice title="This view ran into an error" isError>
            <p class="wrap">{messageOf(error)}</p>
            <button class="button" onclick={reset}>Try again</button>
          </Notice>
        {/snippet}
      </svelte:boundary>
    {/key}
  </div>
</section>

<style>
  header {
    flex: none;
    height: 32px;
    padding: 0 6px 0 4px;
    border-bottom: 1px solid var(--line);
    background: var(--side);
    color: var(--dim);
  }
  header.active {
    box-shadow: inset 0 2px var(--accent);
    color: var(--text);
  }
  select {
    height: 26px;
    border: 0;
    background: var(--side);
    font-weight: 600;
    field-sizing: content;
  }
  .body {
    container-type: inline-size;
  }
</style>
