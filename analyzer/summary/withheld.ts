import { DRAFT_MEANING } from '../authoring/draft.ts';
import type { Finding } from '../diagnosis/finding.ts';
import { mapTexts, oneLine, textsOf, type Block } from './document.ts';
import { readMarkdown } from './read-markdown.ts';
import type { Material } from './story.ts';

// What stays out of a summary: the team's own words unless they are asked for, and the prompts of a draft signature.

/** Anything shorter, such as the reason "old", is as likely to be a part of another sentence. */
const SHORTEST_REMARK = 8;

export function withoutNotes(material: Material): Material {
  return {
    ...material,
    record: { ...material.record, notes: '', resolution: '' },
    pins: material.pins.map((pin) => ({ ...pin, comment: '' })),
    verdicts: material.verdicts.map((verdict) => ({ ...verdict, reason: '' })),
    doubted: material.doubted.map((verdict) => ({ ...verdict, reason: '' })),
  };
}

/** All that `withoutNotes` takes out. */
export function notesOf({ record, pins, verdicts }: Material): string[] {
  const texts = [record.notes, record.resolution, ...pins.map((pin) => pin.comment)];
  return [...texts, ...verdicts.map(({ reason }) => reason)].filter((text) => text.trim() !== '');
}

/** An edit begins as a copy of the generated text, so it may hold what is to stay out. */
export function withoutCopiesOf(texts: string[], edited: Block[]): Block[] {
  const lines = texts.flatMap((text) => [text, ...textsOf(readMarkdown(text))]).flatMap((text) => text.split('\n'));
  const copies = [...new Set(lines.flatMap((line) => [line.trim(), oneLine(line).trim()]))]
    .filter((line) => line.length >= SHORTEST_REMARK)
    .sort((a, b) => b.length - a.length);
  return mapTexts(edited, (text) => copies.reduce((rest, copy) => rest.replaceAll(copy, '…'), text));
}

export function withoutDraftText(finding: Finding): Finding {
  return { ...finding, meaning: finding.meaning.replace(DRAFT_MEANING, '').trim() };
}
