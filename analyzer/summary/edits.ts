import { z } from 'zod';

const MOST_WORDS = 1000;

// A stored format, which also travels in case files. Fields may be added; those that are not known here are kept.
const sectionEdit = z.looseObject({
  id: z.string().min(1).max(100),
  /** Absent while the section is in or out as it is by default. */
  shown: z.boolean().optional(),
  /** The user's text, heading included, which stands in place of the generated one. */
  markdown: z.string().optional(),
  /** The fingerprint of the generated text that the edit began from. */
  basis: z.string().optional(),
  /** The ids of the causes that the summary told then. */
  causes: z.array(z.string()).optional(),
});

const summaryEdits = z.looseObject({
  version: z.literal(1),
  /** Section ids. Empty until a section is moved. */
  order: z.array(z.string()).max(500).default([]),
  sections: z.array(sectionEdit).max(200).default([]),
  /** Words to anonymize. They are stored under a name of their own, as they hold for every audience. */
  words: z.array(z.string().max(500)).max(MOST_WORDS).default([]),
});

export type SectionEdit = z.infer<typeof sectionEdit>;
export type SummaryEdits = z.infer<typeof summaryEdits>;

export const NO_EDITS: SummaryEdits = { version: 1, order: [], sections: [], words: [] };

/** Throws rather than guess: without its edits, a summary would hold what the user took out. */
export function readEdits(json: string | null): SummaryEdits {
  if (json === null) return NO_EDITS;
  let stored: unknown;
  try {
    stored = JSON.parse(json);
  } catch (error) {
    throw new Error('The edits of this summary cannot be read: they are not JSON.', { cause: error });
  }
  if (z.object({ version: z.number().gt(1) }).safeParse(stored).success)
    throw new Error('The edits of this summary cannot be read: a newer release of Casebook made them.');
  const { data, error } = summaryEdits.safeParse(stored);
  if (data) return data;
  const [issue] = error.issues;
  throw new Error(`The edits of this summary cannot be read: ${issue?.path.join('.') || 'the whole'} is invalid.`);
}

export function editOf({ sections }: SummaryEdits, id: string): SectionEdit | undefined {
  return sections.find((section) => section.id === id);
}

export function withEdit(edits: SummaryEdits, id: string, change: Partial<SectionEdit>): SummaryEdits {
  const changed = { ...editOf(edits, id), ...change, id };
  const sections = editOf(edits, id)
    ? edits.sections.map((section) => (section.id === id ? changed : section))
    : [...edits.sections, changed];
  return { ...edits, sections };
}

export function withoutSection(edits: SummaryEdits, id: string): SummaryEdits {
  return {
    ...edits,
    order: edits.order.filter((other) => other !== id),
    sections: edits.sections.filter((section) => section.id !== id),
  };
}

export function newSectionId(edits: SummaryEdits): string {
  let number = 1;
  while (editOf(edits, `own-${number}`)) number++;
  return `own-${number}`;
}

/** Puts ids in the user's order. One that the order does not know follows the id that it follows by default. */
export function inOrder(ids: string[], order: string[]): string[] {
  const result = [...new Set(order)].filter((id) => ids.includes(id));
  ids.forEach((id, position) => {
    if (!result.includes(id)) result.splice(result.indexOf(ids[position - 1] ?? '') + 1, 0, id);
  });
  return result;
}

/** Stored edits, with the words to anonymize of other edits added. Either stays as it is if it cannot be read. */
export function withWordsOf(json: string, otherJson: string): string {
  const [own, other] = [json, otherJson].map((text) => summaryEdits.safeParse(JSON.parse(text)).data);
  const added = other?.words.filter((word) => !own?.words.includes(word)) ?? [];
  return own && added.length > 0
    ? JSON.stringify({ ...own, words: [...own.words, ...added].slice(0, MOST_WORDS) })
    : json;
}
