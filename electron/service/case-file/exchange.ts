import { createHash } from 'node:crypto';
import { unique } from '#analyzer/text/words.ts';
import { MOST_EXCHANGED, type PackedCase } from '../../workers/case-file/schema.ts';

// A case remembers a fingerprint of each value that has left or reached it in a case file. Where two copies differ, the
// one whose value the other has seen before is the one that did not change it.

export type PackedSnapshot = PackedCase['snapshots'][number];

export const FIELDS = ['number', 'title', 'customer', 'resolution', 'status'] as const;

/** A value with its place in the case, named in the same way in every library. */
export type Entry = readonly unknown[];

const keyOf = ({ importedAt, label }: PackedSnapshot): string => `${importedAt} ${label}`;

export const ENTRIES = {
  field: (packed: PackedCase, field: (typeof FIELDS)[number] | 'notes'): Entry => [field, packed[field]],
  tag: (tag: string): Entry => ['tag', tag],
  paragraph: (text: string): Entry => ['paragraph', text.trim()],
  snapshot: (snapshot: PackedSnapshot): Entry => ['snapshot', keyOf(snapshot)],
  collectedAt: (snapshot: PackedSnapshot): Entry => ['collected', keyOf(snapshot), snapshot.collectedAt],
  pin: ({ id, comment }: PackedSnapshot['pins'][number]): Entry => ['pin', id, comment],
  verdict: ({ findingId, verdict, reason, decidedAt }: PackedSnapshot['verdicts'][number]): Entry => [
    'verdict',
    findingId,
    verdict,
    reason,
    decidedAt,
  ],
  edits: (snapshot: PackedSnapshot, { audience, json }: PackedSnapshot['summaryEdits'][number]): Entry => [
    'edits',
    keyOf(snapshot),
    audience,
    json,
  ],
  conclusion: ({ title, decidedAt }: NonNullable<PackedCase['conclusion']>): Entry => ['conclusion', title, decidedAt],
};

export function markOf(entry: Entry): string {
  return createHash('sha256').update(JSON.stringify(entry)).digest('base64url').slice(0, 12);
}

export function entriesOfSnapshot(snapshot: PackedSnapshot): Entry[] {
  return [
    ENTRIES.snapshot(snapshot),
    ENTRIES.collectedAt(snapshot),
    ...snapshot.pins.map(ENTRIES.pin),
    ...snapshot.verdicts.map(ENTRIES.verdict),
    ...snapshot.summaryEdits.map((edits) => ENTRIES.edits(snapshot, edits)),
  ];
}

/** What is remembered once this case has been exchanged, with what was remembered before. */
export function exchangedAfter(packed: PackedCase, before: string[] = []): string[] {
  const entries = [
    ...[...FIELDS, 'notes' as const].map((field) => ENTRIES.field(packed, field)),
    ...packed.tags.map(ENTRIES.tag),
    ...packed.notes.split(/\n{2,}/).map(ENTRIES.paragraph),
    ...packed.snapshots.flatMap(entriesOfSnapshot),
    ...(packed.conclusion ? [ENTRIES.conclusion(packed.conclusion)] : []),
  ];
  return unique([...before, ...packed.exchanged, ...entries.map(markOf)]).slice(-MOST_EXCHANGED);
}
