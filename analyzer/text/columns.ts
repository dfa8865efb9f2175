/** Chinese, Japanese and Korean characters, and their punctuation. Each takes two columns. */
export const WIDE =
  /[\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\u{20000}-\u{3ffff}]/u;

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += WIDE.test(character) ? 2 : 1;
  return width;
}

/** Breaks after a space where there is one, and never at a hyphen, so that names and flags stay whole. */
export function breakLine(line: string, columns: number, laterColumns = columns): string[] {
  const parts: string[] = [];
  let [current, width] = ['', 0];
  for (const character of line) {
    const own = WIDE.test(character) ? 2 : 1;
    if (width + own > (parts.length === 0 ? columns : laterColumns)) {
      const space = current.lastIndexOf(' ') + 1;
      const length = space > current.length / 3 ? space : current.length;
      parts.push(current.slice(0, length));
      current = current.slice(length);
      width = widthOf(current);
    }
    current += character;
    width += own;
  }
  return [...parts, current];
}
