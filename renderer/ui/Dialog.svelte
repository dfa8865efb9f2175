<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '#analyzer/text/words.ts';

  interface Props {
    title: string;
    /** Without it there is nothing to confirm, and the dialog only closes. */
    action?: string;
    danger?: boolean;
    /** For a form of several parts. */
    wide?: boolean;
    /** If it fails, the dialog stays open and shows why. */
    onconfirm?: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  const {
    title,
    action,
    danger = false,
    wide = false,
    onconfirm = async () => {},
    onclose,
    children,
  }: Props = $props();

  let error = $state('');

  /** A dialog that is removed rather than closed does not give the focus back by itself. */
  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () =>
      queueMicrotask(() => opener instanceof HTMLElement && document.activeElement === document.body && opener.focus());
  }

  /** A form that turns into a message has lost the field that had the focus. */
  function takeFocusIfAlone(button: HTMLButtonElement): void {
    if (!action) button.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onconfirm().then(onclose, (reason: unknown) => (error = messageOf(reason)));
  }
</script>

<dialog class={{ wide }} aria-label={title} {onclose} {@attach open}>
  <form onsubmit={submit}>
    <h2 class="wrap">{title}</h2>
    {@render children()}
    {#if error}<p role="alert" class="toned" data-health="bad">{error}</p>{/if}
    <footer class="row">
      {#if action}<button type="button" class="button" onclick={onclose}>Cancel</button>{/if}
      <button class={['button', danger ? 'danger' : 'primary']} {@attach takeFocusIfAlone}>{action ?? 'Close'}</button>
    </footer>
  </form>
</dialog>

<style>
  dialog {
    width: 440px;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--bg);
    color: inherit;
  }
  .wide {
    width: 760px;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 0.35);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  h2 {
    font-size: 15px;
  }
  footer {
    justify-content: end;
  }
</style>
