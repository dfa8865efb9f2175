<script lang="ts">
  import { isKind, type Kind } from '#analyzer/manifests/refs.ts';
  import type { ListedKind } from '#electron/service/resources/inventory.ts';
  import FilterBox from '../ui/FilterBox.svelte';
  import { groupKinds, kindKey, UNHEALTHY_TITLE } from './kind-groups.ts';

  interface Props {
    kinds: ListedKind[];
    /** Undefined stands for what is unhealthy, of any kind. */
    current?: Kind;
    onchoose: (kind?: Kind) => void;
  }

  const { kinds, current, onchoose }: Props = $props();

  let text = $state('');
  let root = $state<HTMLElement>();
  const groups = $derived(groupKinds(kinds, text));
  const listed = $derived(groups.flatMap((group) => group.kinds));
  const isCurrent = (kind: Kind): boolean => current !== undefined && isKind(kind, current);
  /** The list is one stop for Tab; the arrow keys move within it. */
  const stop = $derived(listed.find(isCurrent) ?? (text ? listed[0] : undefined));

  function onkeydown(event: KeyboardEvent): void {
    const buttons = [...(root?.querySelectorAll<HTMLElement>('li button') ?? [])];
    const position = buttons.findIndex((button) => button === event.target);
    if (event.key === 'Enter' && position < 0) buttons[0]?.click();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    buttons[position + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from the controls inside) -->
<section class="column" aria-label="Kinds" bind:this={root} {onkeydown}>
  <div class="toolbar"><FilterBox noun="kind" verb="Find" count={kinds.length} bind:value={text} /></div>
  <div class="grow scroll list">
    {#if !text}
      <ul class="first">
        <li>
          <button tabindex={stop ? -1 : 0} aria-current={current ? undefined : 'true'} onclick={() => onchoose()}>
            {UNHEALTHY_TITLE}
          </button>
        </li>
      </ul>
    {/if}
    {#each groups as group (group.title)}
      <h2 class="dim clip" title={group.title}>{group.title}</h2>
      <ul>
        {#each group.kinds as kind (kindKey(kind))}
          <li>
            <button
              class="row"
              title={kindKey(kind)}
              tabindex={kind === stop ? 0 : -1}
              aria-current={isCurrent(kind) ? 'true' : undefined}
              onclick={() => onchoose(kind)}
            >
              <span class="clip grow">{kind.kind}</span>
              <span class="count">{kind.count.toLocaleString('en-US')}</span>
            </button>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="dim wrap">This snapshot has no such kind.</p>
    {/each}
  </div>
</section>

<style>
  section {
    flex: none;
    width: 208px;
    border-right: 1px solid var(--line);
  }
  .toolbar {
    padding-inline: 8px;
  }
  .list {
    padding: 0 6px 10px;
  }
  .first {
    margin-top: 6px;
  }
  h2,
  p {
    padding: 10px 8px 2px;
    font-size: 11px;
  }
  button {
    width: 100%;
    height: 26px;
    padding: 0 8px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--raise);
  }
  button[aria-current] {
    background: var(--accent-bg);
    color: var(--accent);
    font-weight: 600;
  }
  .count {
    color: var(--dim);
    font-size: 11px;
  }
</style>
