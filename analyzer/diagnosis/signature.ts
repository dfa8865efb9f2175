import { z } from 'zod';
import { SHORTEST_LITERAL } from '../logs/literal-filter.ts';
import { locateField } from '../manifests/locate-field.ts';
import { parseDocument, ParseError } from '../manifests/yaml.ts';
import { INVENTORY_IDS } from '../objects/inventory.ts';
import { compiled } from '../text/match.ts';
import { HOUR, MINUTE, SECOND } from '../text/time.ts';
import { messageOf } from '../text/words.ts';
import { CHECK_NAMES } from './checks/index.ts';
import { FACT_NAMES } from './facts.ts';
import { RISKS, SEVERITIES } from './finding.ts';
import { OUTAGES } from './gate/takes-down.ts';
import { PLACES } from './statements/statement.ts';

// The format is described in docs/signatures.md.

export const LINK_CONDITIONS = [
  'same-node',
  'same-pool',
  'same-pod',
  'same-operator',
  'same-namespace',
  'names-operator',
  'names-node',
  'count-of-nodes-down',
  'count-of-masters-out',
  'began-no-later',
] as const;
export type LinkCondition = (typeof LINK_CONDITIONS)[number];

const name = z.string().regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, 'use lower-case words joined by hyphens');
const prose = z.string().trim().min(1);
const fact = z.enum(FACT_NAMES);

const pattern = z.string().superRefine((source, context) => {
  try {
    compiled(source);
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
  }
});

const duration = z
  .string()
  .regex(/^\d+[smh]$/, 'write it like 90s, 10m or 2h')
  .transform((text) => parseInt(text) * (text.endsWith('h') ? HOUR : text.endsWith('m') ? MINUTE : SECOND));

const literal = z
  .string()
  .min(SHORTEST_LITERAL)
  .regex(/^[^"\\\n]*$/, 'leave out quotes and backslashes, whose escaping varies');

const matchRule = z
  .strictObject({
    in: z.array(z.enum([...PLACES, 'paste', '*'])).default([]),
    logs: z.array(prose).default([]),
    literal: z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(literal).min(1)),
    pattern: pattern.optional(),
    unless: pattern.optional(),
    near: pattern.optional(),
    values: z.record(z.string(), prose).default({}),
  })
  .refine((rule) => rule.in.length + rule.logs.length > 0, 'say where to look, with `in` or `logs`')
  .transform((rule) => rule.literal.map((literal) => ({ ...rule, literal })));

const explanation = z
  .strictObject({
    causes: z.array(name).min(1),
    when: z.enum(LINK_CONDITIONS).optional(),
    because: prose.optional(),
    operators: z.array(prose).optional(),
    ifText: pattern.optional(),
  })
  .refine((rule) => rule.when ?? rule.because, 'give `when`, `because` or both');

const remedy = z.strictObject({
  text: prose,
  risk: z.enum(RISKS),
  command: prose.optional(),
  takesDown: z.enum([...OUTAGES, 'nothing']).optional(),
  when: fact.optional(),
  unless: fact.optional(),
  preconditions: z.array(z.strictObject({ text: prose, fact: fact.optional() })).default([]),
});

const signatureSchema = z
  .strictObject({
    format: z.literal(1).default(1),
    id: name,
    name: prose,
    title: prose,
    quotesError: z.boolean().default(false),
    area: name,
    severity: z.enum(SEVERITIES),
    role: z.enum(['cause', 'symptom']),
    kind: z.enum(['specific', 'broad', 'advisory']).default('specific'),
    tags: z.array(name).default([]),
    match: z
      .array(matchRule)
      .default([])
      .transform((rules) => rules.flat()),
    check: z.enum(CHECK_NAMES).optional(),
    requires: z.array(fact).default([]),
    while: z.array(fact).default([]),
    clearedBy: pattern.optional(),
    grace: duration.optional(),
    noGraceWhile: z.array(fact).default([]),
    per: z.array(prose).default([]),
    yieldsTo: z.array(name).default([]),
    explainedBy: z.array(explanation).default([]),
    inferred: prose.optional(),
    meaning: prose,
    harmless: prose.optional(),
    remedies: z.array(remedy).default([]),
    collect: z
      .array(z.strictObject({ text: prose, command: prose.optional(), unlessHeld: z.enum(INVENTORY_IDS).optional() }))
      .default([]),
    references: z.array(z.strictObject({ title: prose, url: z.url({ protocol: /^https$/ }) })).default([]),
    examples: z.strictObject({ match: z.array(prose).default([]), noMatch: z.array(prose).default([]) }).prefault({}),
  })
  .refine((signature) => signature.match.length > 0 || signature.check, 'give `match`, `check` or both');

export type Signature = z.infer<typeof signatureSchema>;
/** A rule with several literals is read as one rule for each. */
export type MatchRule = z.infer<typeof matchRule>[number];
export type RemedyRule = z.infer<typeof remedy>;
export type LinkRule = z.infer<typeof explanation>;

/** Reads a signature file. The error names the line. */
export function parseSignature(text: string): Signature {
  const result = signatureSchema.safeParse(parseDocument(text));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
  const steps = path.filter((step) => typeof step !== 'symbol');
  throw new ParseError(
    [steps.join('.'), issue?.message].filter(Boolean).join(': '),
    locateField(text, steps).first + 1,
  );
}
