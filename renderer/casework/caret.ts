import { diffArrays } from 'diff';

const MOST_CHANGED_WORDS = 2000;

/** Sets a field's text. A change from another pane or process must not move the caret from the word being typed. */
export function showing(text: string): (field: HTMLInputElement | HTMLTextAreaElement) => void {
  return (field) => {
    const { value, selectionStart, scrollTop } = field;
    if (value === text) return;
    field.value = text;
    if (field === document.activeElement) {
      const caret = movedCaret(value, text, selectionStart ?? value.length);
      field.setSelectionRange(caret, caret);
    }
    field.scrollTop = scrollTop;
  };
}

/** Counts from the end, since a merge puts the user's own words after those of others. */
export function movedCaret(old: string, text: string, caret: number): number {
  const wordsOf = (whole: string): string[] =>
    ` ${whole}`
      .replaceAll(',', ' ')
      .split(/(?=\s)/)
      .reverse();
  const changes = diffArrays(wordsOf(old), wordsOf(text), { maxEditLength: MOST_CHANGED_WORDS }) ?? [];
  let [oldEnd, end] = [old.length, text.length];
  for (const { added, removed, value } of changes) {
    const length = value.join('').length;
    if (!added && caret > oldEnd - length) return Math.max(0, removed ? end : end - (oldEnd - caret));
    if (!added) oldEnd -= length;
    if (!removed) end -= length;
  }
  return Math.min(caret, text.length);
}
