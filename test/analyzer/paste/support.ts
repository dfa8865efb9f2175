import { readConditions } from '#analyzer/objects/conditions.ts';
import type { PastedObject, PastedState } from '#analyzer/paste/paste.ts';
import { readPaste } from '#analyzer/paste/read-paste.ts';

export const lines = (...all: (string | string[])[]) => `${all.flat().join('\n')}\n`;

/** Lays rows out as `oc` does. */
export function table(...rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => (row[column] ?? '').length)) + 3);
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('')
      .trimEnd(),
  );
}

export function statesOf(text: string): PastedState[] {
  const paste = readPaste(text);
  return paste.states.map((ranges) => paste.assemble(ranges));
}

export function onlyState(text: string): PastedState {
  const states = statesOf(text);
  if (states.length !== 1) throw new Error(`Expected one state, found ${states.length}`);
  return states[0]!;
}

export const namesOf = (state: PastedState, kind: string) =>
  state.objects.filter(({ ref }) => ref.kind === kind).map(({ ref }) => ref.name);

export function objectIn(state: PastedState, name: string): PastedObject & { source: string } {
  const object = state.objects.find(({ ref }) => ref.name === name);
  if (!object) throw new Error(`No ${name} among ${state.objects.map(({ ref }) => ref.name).join()}`);
  return { ...object, source: 'paste' };
}

/** `Degraded=True: why` for each condition. */
export const conditionsOf = ({ body }: PastedObject) =>
  readConditions(body).map(({ type, status, message }) => `${type}=${status}${message && `: ${message}`}`);

export const textsOf = (state: PastedState, isProse: boolean) =>
  state.logs.filter((log) => log.isProse === isProse).flatMap((log) => log.lines.map(({ text }) => text));

const eachLine = (change: (line: string) => string) => (text: string) => lines(text.trimEnd().split('\n').map(change));

/** What happens to output on its way into a ticket. */
export const MESSES = {
  crlf: (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  quoted: eachLine((line) => `> ${line}`),
  quotedTwice: eachLine((line) => `> > ${line}`),
  indented: eachLine((line) => `    ${line}`),
  jenkins: eachLine((line) => `14:02:11  ${line}`),
  actions: eachLine((line) => `2025-02-03T14:02:11.1234567Z ${line}`),
  coloured: eachLine((line) => line.replace(/\S+/g, '\u001b[1;32m$&\u001b[0m')),
  nonBreaking: (text: string) => text.replaceAll(' ', '\u00a0'),
  markdown: (text: string) => `Here it is:\n\`\`\`console\n${text}\`\`\`\nThanks.\n`,
  jira: (text: string) => `Here it is: {code:java}${text.trimEnd()}{code} Thanks.\n`,
  doubleSpaced: (text: string) => text.replaceAll('\n', '\n\n'),
  unindented: eachLine((line) => line.trim().replace(/ +/g, ' ')),
  joined: (text: string) => text.replaceAll('\n', ' '),
  collapsed: (text: string) => text.replace(/\s+/g, ' '),
  collapsedJenkins: (text: string) => eachLine((line) => `14:02:11 ${line}`)(text).replace(/\s+/g, ' '),
};
