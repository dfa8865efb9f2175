import { stripVTControlCharacters } from 'node:util';
import { identityOf } from '#analyzer/manifests/identity.ts';
import type { Occurrence } from '#analyzer/manifests/index-manifest.ts';
import type { PasteBlock, PastedObject, PastedState } from '#analyzer/paste/paste.ts';
import type { PastedDetail } from '#analyzer/paste/pasted-detail.ts';
import { readPaste, type ProfiledPaste } from '#analyzer/paste/read-paste.ts';
import { showsOutput } from '#analyzer/paste/shows-output.ts';
import { contradict, diverge } from '#analyzer/paste/states/disagree.ts';
import { Profile } from '#analyzer/paste/states/profile.ts';
import { storedPasteText } from '#analyzer/paste/stored-text.ts';
import type { FileRole } from '#analyzer/snapshot/file-role.ts';
import type { PastedLine, Problem } from '#analyzer/snapshot/reader.ts';
import type { TextRange } from '#analyzer/text/range.ts';
import { unique } from '#analyzer/text/words.ts';
import { Store } from '#db/store/store.ts';

/** What reading a stored text as a paste would give. */
export interface PasteSurvey {
  states: TextRange[][];
  kinds: string[];
  objects: number;
  wholeObjects: number;
  wasWrapped: boolean;
  /** Whether it can show the same cluster at the same time as all the texts before it. */
  agrees: boolean;
}

/** What one snapshot takes from a paste. */
interface PasteContents {
  occurrences: { occurrence: Occurrence; pasted: PastedDetail; partial: boolean }[];
  lines: PastedLine[];
  blocks: PasteBlock[];
  problems: Problem[];
  anchor: PastedState['anchor'];
}

const LONGEST_QUOTE = 20_000;

let lastRead: { text: string; paste: ProfiledPaste } | undefined;

/** Each snapshot of a paste needs all of it read. */
function pasteOf(text: string): ProfiledPaste {
  if (lastRead?.text !== text) lastRead = { text, paste: readPaste(text) };
  return lastRead.paste;
}

/** Whether each text shows what only reading it as a paste would find. It is a quick look, for texts of any size. */
export function glanceAtTexts({
  storePath,
  texts,
}: {
  storePath: string;
  texts: { content: number; role: FileRole }[];
}): boolean[] {
  const store = new Store(storePath);
  try {
    return texts.map(({ content, role }) =>
      store.spans(content).some((span) => showsOutput(store.borrow(span).toString('latin1'), role)),
    );
  } finally {
    store.close();
  }
}

export function surveyPastes({ storePath, contents }: { storePath: string; contents: number[] }): PasteSurvey[] {
  const store = new Store(storePath);
  const earlier = new Profile();
  try {
    return contents.map((content) => {
      const paste = pasteOf(storedPasteText(store.read(content)));
      const objects = paste.states.flatMap((ranges) => paste.assemble(ranges).objects);
      const profile = objects.length > 0 ? paste.profile() : new Profile();
      const agrees = paste.states.length === 1 && !contradict(earlier, profile) && !diverge(earlier, profile);
      earlier.absorb(profile);
      return {
        agrees,
        states: paste.states,
        kinds: unique(objects.map(({ ref }) => ref.kind)),
        objects: objects.length,
        wholeObjects: objects.filter(({ partial }) => !partial).length,
        wasWrapped: paste.wasWrapped,
      };
    });
  } finally {
    store.close();
  }
}

export function readPasteContents(
  source: string,
  text: string,
  ranges: TextRange[],
  printedAt?: number,
): PasteContents {
  const paste = pasteOf(text);
  const state = paste.assemble(ranges, printedAt);
  const lineAt = lineFinder(text);
  const quote = ({ start, end }: TextRange): { line: number; text: string } => ({
    line: lineAt(start),
    text: stripVTControlCharacters(paste.quote({ start, end: Math.min(end, start + LONGEST_QUOTE) })).trim(),
  });
  const occurrenceOf = ({ ref, body, ...range }: PastedObject): Occurrence => ({
    apiVersion: '',
    resourceVersion: '',
    ...identityOf(body, null),
    ...ref,
    start: range.start,
    end: range.end,
    line: lineAt(range.start),
    item: null,
  });

  return {
    occurrences: state.objects.map((object) => ({
      occurrence: occurrenceOf(object),
      partial: object.partial,
      pasted: {
        body: object.body,
        isListed: object.isListed,
        whole: quote(object),
        fields: Object.fromEntries(Object.entries(object.fields).map(([field, range]) => [field, quote(range)])),
      },
    })),
    lines: state.logs.flatMap(({ origin, isProse, lines }) =>
      lines.map(({ start, text }) => ({ source, line: lineAt(start), text, origin, isProse })),
    ),
    blocks: paste.blocks,
    problems: state.problems.map(({ start, message }) => ({ source, line: lineAt(start), message })),
    anchor: state.anchor,
  };
}

/** Gives the line, counted from 1, that holds an offset. */
function lineFinder(text: string): (offset: number) => number {
  const breaks = [...text.matchAll(/\n/g)].map(({ index }) => index);
  return (offset) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? Infinity) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}
