<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick } from 'svelte';
  import { editOf, inOrder, newSectionId, withEdit } from '#analyzer/summary/edits.ts';
  import type { OutlineEntry } from '#analyzer/summary/summary.ts';
  import Badge from '../ui/Badge.svelte';
  import type { Editor } from './editor.svelte.ts';

  interface Props {
    outline: OutlineEntry[];
    editor: Editor;
    editing: string | null;
    onedit: (id: string) => void;
  }

  const { outline, editor, editing, onedit }: Props = $props();

  const MOST_SECTIONS = 100;

  // The outline arrives after the edits, and a quick second click must not act on the old order.
  const ids = $derived(
    inOrder(
      outline.map(({ id }) => id),
      editor.edits.order,
    ),
  );
  const entries = $derived(ids.flatMap((id) => outline.find((entry) => entry.id === id) ?? []));

  async function move(position: number, step: number, button: HTMLElement): Promise<void> {
    const [id, other] = [ids[position], ids[position + step]];
    if (id === undefined || other === undefined) return;
    editor.change({ ...editor.edits, order: ids.with(position, other).with(position + step, id) });
    await tick();
    button.focus();
  }

  function add(): void {
    const id = newSectionId(editor.edits);
    editor.change(
      withEdit({ ...editor.edits, order: editor.edits.order.length > 0 ? [...ids, id] : [] }, id, {
        markdown: '## New section\n\n',
      }),
    );
    onedit(id);
  }
</script>

<h2 class="label">Sections</h2>
<ul aria-label="Sections">
  {#each entries as { id, name, isShown, isEdited, isOwn, isStale, isSetAside, generated }, position (id)}
    {const isEmpty = $derived(!isEdited && generated === '')}
    <li class={['row', { current: id === editing }]}>
      <label class={['row grow', { dim: isEmpty }]} title={isEmpty ? `${name}: there is nothing to say yet` : name}>
        <input
          type="checkbox"
          checked={editOf(editor.edits, id)?.shown ?? isShown}
          onchange={({ currentTarget }) => editor.change(withEdit(editor.edits, id, { shown: currentTarget.checked }))}
        />
        <span class="clip">{name}</span>
      </label>
      {#if isSetAside}
        <Badge health="bad" text="Left out" />
      {:else if isStale}
        <Badge health="warn" text="Check" />
      {:else if isEdited && !isOwn}
        <Badge health="busy" text="Edited" />
      {:else if isEmpty}
        <span class="dim empty">empty</span>
      {/if}
      <span class="tools">
        {#each [-1, 1] as step (step)}
          <button
            class="icon-button"
            aria-label="Move {name} {step < 0 ? 'up' : 'down'}"
            aria-disabled={ids[position + step] === undefined}
            onclick={({ currentTarget }) => move(position, step, currentTarget)}
          >
            {#if step < 0}<ChevronUp size={14} />{:else}<ChevronDown size={14} />{/if}
          </button>
        {/each}
        <button class="icon-button" aria-label="Edit {name}" data-edits={id} onclick={() => onedit(id)}>
          <Pencil size={13} />
        </button>
      </span>
    </li>
  {/each}
</ul>
<button class="button" disabled={entries.length >= MOST_SECTIONS} onclick={add}>Add a section</button>

<style>
  ul {
    margin: 6px -6px 8px;
  }
  li {
    gap: 4px;
    height: 27px;
    padding-left: 6px;
    border-radius: var(--radius);
  }
  li:hover,
  li.current {
    background: var(--accent-bg);
  }
  .empty {
    font-size: 11px;
  }
  .tools {
    display: flex;
  }
  .icon-button {
    width: 24px;
    height: 24px;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
</style>
