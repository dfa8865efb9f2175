import { z } from 'zod';
import { CASE_STATUSES, LONGEST, MOST_TAGS } from '#analyzer/casework/case-fields.ts';
import { FIX_RISKS, MOST_EVIDENCE } from '#analyzer/casework/conclusion.ts';
import { MOST_GROUNDS } from '#analyzer/casework/grounds.ts';
import { PIN_LIMITS } from '#analyzer/casework/pins.ts';
import { RISKS, SEVERITIES } from '#analyzer/diagnosis/finding.ts';
import { LAYOUT_NAMES, type Layout } from '#analyzer/snapshot/layout.ts';

/** What the JSON frames of a case file may hold. Paths and ids in it are labels, and never reach the file system. */

export const ROWS_PER_FRAME = 5000;
export const MOST_EXCHANGED = 200_000;
const LONGEST_NAME = 100_000;
const LAST_DATE = 8.64e15;

const text = (longest: number): z.ZodString => z.string().max(longest);
const name = text(LONGEST_NAME);
const count = z.int().min(0);
const ordinal = z.int().min(1);
const time = z.int().min(-LAST_DATE).max(LAST_DATE);
const distinct = <Item>(keyOf: (item: Item) => unknown): [(items: Item[]) => boolean, string] => [
  (items) => new Set(items.map(keyOf)).size === items.length,
  'it lists the same thing twice',
];

const names = z.array(name).max(100_000);
const marks = (most: number): z.ZodArray<z.ZodString> => z.array(text(64)).max(most);

const ref = z.object({ group: name, kind: name, namespace: name, name });

const auditFilter = z
  .object({
    user: name,
    verb: name,
    resource: name,
    name,
    namespace: name,
    code: name,
    agent: name,
    from: time,
    until: time,
  })
  .partial();

const pin = z.object({
  id: z.uuid(),
  target: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('finding'), findingId: name }),
    z.object({ kind: z.literal('lines'), source: name, firstLine: ordinal, lastLine: ordinal }),
    z.object({
      kind: z.literal('object'),
      ref,
      field: z
        .array(z.union([name, count]))
        .max(1000)
        .optional(),
    }),
    z.object({
      kind: z.literal('diff'),
      title: text(PIN_LIMITS.title),
      text: text(PIN_LIMITS.text),
      // Names only: an address of a config could point at a file on the reader's machine.
      configs: z.object({ from: name, to: name, entry: name.optional() }).optional(),
      objects: z.object({ a: ref, b: ref }).optional(),
      otherSnapshotId: name.optional(),
    }),
    z.object({
      kind: z.literal('answer'),
      title: text(PIN_LIMITS.title),
      text: text(PIN_LIMITS.text),
      people: z.array(name).optional(),
      object: ref.optional(),
      view: name.optional(),
      filter: auditFilter.optional(),
    }),
  ]),
  title: text(PIN_LIMITS.title),
  text: text(PIN_LIMITS.text),
  comment: text(LONGEST.comment),
  createdAt: time,
});

const verdict = z.object({
  findingId: name,
  verdict: z.enum(['confirmed', 'dismissed']),
  reason: text(LONGEST.comment),
  decidedAt: time,
  finding: z.object({
    signature: name,
    title: name,
    severity: z.enum(SEVERITIES),
    role: z.enum(['cause', 'symptom']),
    signatureText: text(LONGEST.notes).nullable(),
    grounds: z.object({ subjects: marks(MOST_GROUNDS), messages: marks(MOST_GROUNDS) }).optional(),
  }),
});

const conclusion = z.object({
  snapshotId: text(LONGEST.field).nullable(),
  title: text(LONGEST.field).regex(/\S/),
  explanation: text(LONGEST.comment),
  fix: text(LONGEST.comment),
  prevention: text(LONGEST.comment),
  risk: z.enum(FIX_RISKS).nullable(),
  steps: z.array(z.object({ text: name, command: name.nullable(), risk: z.enum(RISKS), conditions: names })).max(1000),
  decidedAt: time,
  severity: z.enum(SEVERITIES),
  replaces: name.nullable(),
  explains: names,
  pinIds: z.array(z.uuid()).max(MOST_EVIDENCE),
  likenesses: z.object({ ofCause: names, ofSymptoms: names }),
});

const edits = z.object({
  audience: text(LONGEST.field),
  json: text(LONGEST.summaryEdits).refine(isJson, 'it is not JSON'),
});

const part = z.object({
  /** Counts the stores of the file from 0. */
  store: count,
  root: name,
  ranges: z
    .array(z.object({ start: count, end: count }))
    .max(100_000)
    .nullable(),
  fingerprint: text(LONGEST.field),
});

const snapshot = z.object({
  id: text(LONGEST.field),
  number: ordinal,
  label: name,
  importedAt: time,
  collectedAt: time.nullable(),
  parts: z.array(part).min(1).max(10_000),
  pins: z
    .array(pin)
    .max(10_000)
    .refine(...distinct<z.infer<typeof pin>>(({ id }) => id)),
  verdicts: z
    .array(verdict)
    .max(10_000)
    .refine(...distinct<z.infer<typeof verdict>>(({ findingId }) => findingId)),
  summaryEdits: z
    .array(edits)
    .max(100)
    .refine(...distinct<z.infer<typeof edits>>(({ audience }) => audience)),
});

export const caseFrame = z
  .object({
    name: name.regex(/\S/),
    number: text(LONGEST.field),
    title: text(LONGEST.field),
    customer: text(LONGEST.field),
    status: z.enum(CASE_STATUSES),
    tags: z
      .array(text(LONGEST.field))
      .max(MOST_TAGS)
      .refine(...distinct<string>((tag) => tag)),
    resolution: text(LONGEST.resolution),
    notes: text(LONGEST.notes),
    createdAt: time,
    updatedAt: time,
    closedAt: time.nullable(),
    lastSnapshotNumber: count.max(1e9),
    // Format 1 has neither.
    conclusion: conclusion.nullable().default(null),
    exchanged: marks(MOST_EXCHANGED).default([]),
    storeCount: count.max(10_000),
    snapshots: z
      .array(snapshot)
      .max(1000)
      .refine(...distinct<z.infer<typeof snapshot>>(({ id }) => id))
      .refine(...distinct<z.infer<typeof snapshot>>(({ number }) => number)),
  })
  .refine(
    ({ snapshots, lastSnapshotNumber }) => snapshots.every(({ number }) => number <= lastSnapshotNumber),
    'a snapshot has a number that the case has not given out',
  )
  .refine(({ snapshots, storeCount }) => {
    const used = new Set(snapshots.flatMap(({ parts }) => parts.map(({ store }) => store)));
    return used.size === storeCount && [...used].every((store) => store < storeCount);
  }, 'its snapshots and its stores do not match');

export type PackedCase = z.infer<typeof caseFrame>;

export const spansFrame = z
  .array(
    z.object({
      content: count,
      start: count,
      length: ordinal,
      /** Counts the blocks of its store from 1. */
      block: ordinal,
      blockOffset: count,
      firstLine: ordinal,
      firstTime: time.nullable(),
      lastTime: time.nullable(),
    }),
  )
  .max(ROWS_PER_FRAME);

export const filesFrame = z
  .array(
    z.object({
      id: count,
      path: name,
      size: count,
      modifiedAt: z.int().nullable(),
      rawContent: count,
      textContent: count.nullable(),
      textSize: count,
      lineCount: count,
      role: z.enum(['manifest', 'log', 'binary']),
    }),
  )
  .max(ROWS_PER_FRAME);

const root = z.object({ path: name, layout: z.enum(Object.keys(LAYOUT_NAMES) as Layout[]) });

export const endOfStoreFrame = z.object({
  roots: z
    .array(root)
    .max(10_000)
    .refine(...distinct<z.infer<typeof root>>(({ path }) => path)),
  problems: z.array(z.object({ path: name, message: name, incomplete: z.boolean() })),
});

/** "snapshots.0.pins.2.title: Too big: …" */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

function isJson(json: string): boolean {
  try {
    JSON.parse(json);
    return true;
  } catch {
    return false;
  }
}
