import { breakLine } from '../../text/columns.ts';

const HANGING = '  ';

export function wrapLine(line: string, columns: number): string[] {
  return breakLine(line, columns, columns - HANGING.length).map((part, at) => (at === 0 ? part : HANGING + part));
}

/** A command that is copied from the page must still be one command: half of it could do something else. */
export function wrapCommand(line: string, columns: number): string[] {
  if (line.length <= columns) return [line];
  if (/(?:^|\s)#/.test(line)) return wrapLine(line, columns);
  const parts: string[] = [];
  let [current, quote, lastSpace] = ['', '', 0];
  for (let at = 0; at < line.length; at++) {
    const character = line.charAt(at);
    if (current.length >= columns - 3) {
      if (lastSpace > HANGING.length) {
        parts.push(`${current.slice(0, lastSpace)}\\`);
        current = HANGING + current.slice(lastSpace);
      } else {
        // Within single quotes a backslash is only a backslash.
        const seam = quote === "'" ? quote : '';
        parts.push(`${current}${seam}\\`);
        current = seam;
      }
      lastSpace = 0;
    }
    current += character;
    if (character === '\\' && quote !== "'") current += line.charAt(++at);
    else if (character === quote) quote = '';
    else if (quote === '' && /['"]/.test(character)) quote = character;
    else if (quote === '' && character === ' ') lastSpace = current.length;
  }
  return [...parts, current];
}
