import type { DocumentReader } from './document.ts';

const LONGEST_EVENT = 16 << 20;

/** Audit events as jq prints them, one after another or in a list, put back on a line each. */
export const readIndentedEvents: DocumentReader = (input) => {
  async function* lines(): AsyncGenerator<string> {
    const decoder = new TextDecoder();
    let rest = '';
    let margin: string | undefined;
    for await (const chunk of input) {
      const text = (rest + decoder.decode(chunk, { stream: true })).replaceAll('\r', '');
      margin ??= /^( *)\{$/m.exec(text)?.[1];
      const events = text.split(new RegExp(`\\n${margin ?? ''}\\},?(?=\\n)`));
      rest = events.pop() ?? '';
      yield events.map((event) => `${onOneLine(event)}}\n`).join('');
      if (rest.length <= LONGEST_EVENT) continue;
      yield rest;
      rest = '';
    }
    if (/\w/.test(rest)) yield `${onOneLine(rest)}\n`;
  }
  return { text: lines() };
};

function onOneLine(event: string): string {
  return event.replace(/\n\s*/g, '').replace(/^\[/, '');
}
