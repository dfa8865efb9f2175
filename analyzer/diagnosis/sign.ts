import { refKey, type Located } from '../manifests/refs.ts';
import { quote, type Excerpt } from '../text/excerpt.ts';
import type { FieldPath } from '../text/json.ts';
import type { Evidence, Severity } from './finding.ts';
import type { Statement } from './statements/statement.ts';

/** One sign of a failure, about one node, pool, operator or other object. */
export interface Sign {
  /** For titles and commands. `node`, `pool`, `operator` and `pod` also say what the sign is about. */
  values: Record<string, string>;
  evidence: Evidence[];
  since: number | null;
  /** Replaces the signature's own for this subject. */
  severity?: Severity;
  /** Every rollout looks like this for a while, so without an age it is no failure during one. */
  routine?: boolean;
  /** Set if it holds whatever the signature's `while` says. */
  isPlain?: boolean;
}

export function fieldEvidence({ ref, source }: Located, field: FieldPath, text: string, highlighted = ''): Evidence {
  return { ...quote(text, highlighted), source, line: null, object: ref, field, count: 1 };
}

export function lineEvidence(source: string, line: number, excerpt: Excerpt, count = 1): Evidence {
  return { ...excerpt, source, line, object: null, field: null, count };
}

export function statementEvidence({ owner, field }: Statement, excerpt: Excerpt): Evidence {
  return owner.ref
    ? { ...excerpt, source: owner.source, line: null, object: owner.ref, field, count: 1 }
    : lineEvidence(owner.source, owner.line ?? 1, excerpt);
}

/** The same for all evidence from one field or line. */
export function whereKey({ source, line, object, field }: Evidence): string {
  return object ? `${refKey(object)} ${field?.join()}` : `${source}:${line}`;
}

export function markedPart({ text, highlight }: Evidence): string | null {
  return highlight && text.slice(...highlight);
}
