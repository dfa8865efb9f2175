<script lang="ts">
  import { withVisibleControls } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { wantsBeside } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { findChoices, ownChoices, type Choice } from './choices.ts';
  import Overlay from './Overlay.svelte';
  import { keyText } from './shortcuts.ts';

  const { onclose }: { onclose: () => void } = $props();

  const id = $props.id();
  const snapshotId = navigation.location?.snapshotId;
  const own = Promise.all([snapshotId ? api.report(snapshotId) : null, api.listCases()]).then((both) =>
    ownChoices(...both),
  );

  let typed = $state('');
  const request = $derived.by(() => {
    const text = typed;
    return own.then((all) => findChoices(text, all, snapshotId));
  });
  const found = load(() => request);
  const choices = $derived(found.value ?? []);
  let position = $derived((void typed, 0));

  function choose(choice: Choice | undefined, event: MouseEvent | KeyboardEvent): void {
    if (!choice) return;
    onclose();
    if (typeof choice.target === 'function') choice.target();
    else if (wantsBeside(event)) navigation.showBeside(choice.target);
    else navigation.show(choice.target);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) position = (position + step + choices.length) % Math.max(1, choices.length);
    else if (event.key === 'Enter') {
      const wanted = position;
      // A quick Enter means what was typed, not what is still on the screen. A failure shows in the list.
      request.then(
        (latest) => choose(latest[wanted], event),
        () => {},
      );
    } else return;
    event.preventDefault();
  }
</script>

<Overlay label="Go to" width={720} {onclose}>
  <input
    role="combobox"
    aria-label="Go to"
    aria-expanded={choices.length > 0}
    aria-controls="{id}-list"
    aria-activedescendant={choices[position] ? `${id}-${position}` : undefined}
    placeholder={snapshotId ? 'An object, file, finding, view or command' : 'A case or a command'}
    spellcheck="false"
    bind:value={typed}
    {onkeydown}
  />
  <ul id="{id}-list" class="scroll" role="listbox" aria-label="Places" hidden={choices.length === 0}>
    {#each choices as choice, index (choice.key)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the text box handles the keys) -->
      <li
        id="{id}-{index}"
        class="row"
        role="option"
        aria-selected={index === position}
        onclick={(event) => choose(choice, event)}
        {@attach (item: HTMLElement) => void (index === position && item.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="clip title" title={choice.title}>{withVisibleControls(choice.title)}</span>
        <span class="clip grow dim" title={choice.detail}>{withVisibleControls(choice.detail)}</span>
        <span class="clip dim kind">{choice.kind}</span>
      </li>
    {/each}
  </ul>
  {#if found.error}
    <p class="toned wrap" data-health="bad" role="alert">{found.error}</p>
  {:else if choices.length === 0}
    <p class="dim" role="status">{found.value ? 'Nothing has that name.' : 'Loading…'}</p>
  {/if}
  <p class="dim hints">
    Enter opens{snapshotId
      ? ` · Shift+Enter opens beside · “pod etcd” narrows by kind · ${keyText('Ctrl+Shift+F')} searches every file`
      : ''}
  </p>
</Overlay>

<style>
  input {
    flex: none;
    height: 46px;
    padding: 0 16px;
    border: 0;
    border-bottom: 1px solid var(--line);
    outline: none;
    background: none;
    font-size: 15px;
  }
  ul {
    max-height: 432px;
    padding: 6px;
  }
  li {
    height: 30px;
    padding: 0 10px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  li:hover {
    background: var(--raise);
  }
  li[aria-selected='true'] {
    background: var(--accent-bg);
    box-shadow: inset 2px 0 var(--accent);
  }
  .title {
    font-weight: 500;
  }
  .kind {
    flex: none;
    max-width: 180px;
    font-size: 11px;
  }
  p {
    padding: 14px 16px;
  }
  .hints {
    padding-block: 6px;
    border-top: 1px solid var(--line);
    font-size: 11px;
  }
</style>
