<script lang="ts" generics="Id extends string">
  import { arrowKeys } from './arrow-keys.ts';

  interface Props {
    label: string;
    tabs: { id: Id; title: string }[];
    current: Id;
    onchoose: (id: Id) => void;
  }

  const { label, tabs, current, onchoose }: Props = $props();

  const tabStop = $derived(tabs.some(({ id }) => id === current) ? current : tabs[0]?.id);
</script>

<div role="tablist" aria-label={label} {@attach arrowKeys('[role=tab]', 'horizontal')}>
  {#each tabs as { id, title } (id)}
    <button role="tab" aria-selected={id === current} tabindex={id === tabStop ? 0 : -1} onclick={() => onchoose(id)}>
      {title}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    max-width: 100%;
    padding: 2px;
    border-radius: 7px;
    background: color-mix(in srgb, var(--line) 55%, var(--bg));
  }
  button {
    height: 24px;
    padding: 0 10px;
    border-radius: 5px;
    color: var(--dim);
    white-space: nowrap;
  }
  button[aria-selected='true'] {
    background: var(--bg);
    color: var(--text);
    font-weight: 600;
  }
</style>
