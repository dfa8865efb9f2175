<script lang="ts">
  import { showing } from './caret.ts';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    /** It grows with its text from there. */
    rows?: number;
    /** In a dialog. Shift+Enter starts a new line. */
    submitsOnEnter?: boolean;
  }

  let { label, value = $bindable(), placeholder, rows = 1, submitsOnEnter = false }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (!submitsOnEnter || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<textarea
  aria-label={label}
  {placeholder}
  style:--rows={rows}
  oninput={({ currentTarget }) => (value = currentTarget.value)}
  {onkeydown}
  {@attach showing(value)}></textarea>

<style>
  textarea {
    display: block;
    width: 100%;
    min-width: 0;
    min-height: calc(var(--rows) * 1lh + 9px);
    max-height: 40vh;
    padding: 3.5px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
    color: inherit;
    font: inherit;
    field-sizing: content;
    resize: none;
  }
</style>
