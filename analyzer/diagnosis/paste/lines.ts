import type { Cluster } from '../../objects/cluster.ts';
import { cleanText } from '../../paste/restore/clean.ts';
import type { PastedLine, SnapshotReader } from '../../snapshot/reader.ts';
import { installerLines, readInstalls, type Installs } from '../install-logs.ts';

export interface PastedText {
  /** The lines that were not read as part of an object, and those of the installer's logs. */
  pastedLines: PastedLine[];
  /** Those of them in which the installer reports success. */
  installEnds: PastedLine[];
  installs: Installs;
  /** Any whole line of a paste, with its indentation. */
  pastedLine: (source: string, line: number) => string;
}

/** A command that searches for an error does not show that error, and nor does a traced script. */
const NOT_OUTPUT = /^\s*\++ |^(?:\S{0,60}|\[[^\]]{1,60}\])\s?[$#>❯] .*\b(?:[ezr]?grep|rg|awk|jq|sed)\b|\]: \++ /;
/** In a ticket whose line breaks were lost, a longer line has a command and its output together. */
const LONGEST_COMMAND = 300;
const MESSAGE_KEY = /^([ >-]*)(?:[\w./-]{0,80}(?:[Mm]essage|reason)|master|worker): +\S/;

export function readPastedText(reader: SnapshotReader, cluster: Cluster): PastedText {
  const texts = new Map<string, string[]>();
  const pastedLine: PastedText['pastedLine'] = (source, line) => {
    const lines = texts.get(source) ?? reader.readText(source)?.split('\n') ?? [];
    texts.set(source, lines);
    return cleanText(lines[line - 1] ?? '').text.trimEnd();
  };
  const output = reader.pastedLines().filter(({ text }) => text.length > LONGEST_COMMAND || !NOT_OUTPUT.test(text));
  const pastedLines = [...withFoldedMessagesJoined(output, pastedLine), ...installerLines(reader, cluster)];
  return {
    pastedLines,
    installs: readInstalls(pastedLines),
    installEnds: pastedLines.filter(({ text }) => text.includes('Install complete!')),
    pastedLine,
  };
}

/** YAML folds a long message anywhere, also in the middle of what a signature looks for. */
function withFoldedMessagesJoined(lines: PastedLine[], whole: PastedText['pastedLine']): PastedLine[] {
  const joined: PastedLine[] = [];
  let open: { message: PastedLine; indent: number; next: number } | null = null;
  for (const pasted of lines) {
    const { source, line, text } = pasted;
    if (open && line === open.next && whole(source, line).search(/[^ >]/) > open.indent) {
      open.message.text += ` ${text.trim()}`;
      open.next++;
      continue;
    }
    const message = { ...pasted };
    const indent: number | undefined = MESSAGE_KEY.test(text)
      ? MESSAGE_KEY.exec(whole(source, line))?.[1]?.length
      : undefined;
    open = indent === undefined ? null : { message, indent, next: line + 1 };
    joined.push(message);
  }
  return joined;
}
