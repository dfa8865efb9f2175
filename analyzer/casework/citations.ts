import { unfolded, type Evidence, type Finding } from '../diagnosis/finding.ts';
import { fieldEvidence, lineEvidence } from '../diagnosis/sign.ts';
import { settingEvidence } from '../diagnosis/walk/quoting.ts';
import type { Graph } from '../graph/graph.ts';
import { lastWords } from '../logs/telling.ts';
import { isSameRef, type ObjectRef } from '../manifests/refs.ts';
import { changesTo } from '../objects/changes.ts';
import { cutAround } from '../text/excerpt.ts';
import type { FieldPath } from '../text/json.ts';
import type { Pin } from './casework.ts';

/** The snapshot that a pin was made in. */
export interface PinSource {
  findings: Finding[];
  graph: Graph;
  /** Null for a line that is not within an object. */
  fieldAt(source: string, line: number): { ref: ObjectRef; field: FieldPath } | null;
}

const OF_A_FINDING = 2;

/** The part of a pin that proves something. */
export function evidenceOfPin(pin: Pick<Pin, 'target' | 'title' | 'text'>, from: PinSource): Evidence[] {
  const { target, title, text } = pin;
  const unplaced = { ...cutAround(text, null), source: title, line: null, object: null, field: null, count: 1 };
  switch (target.kind) {
    case 'finding': {
      const finding = unfolded(from.findings).find(({ id }) => id === target.findingId);
      // Other signatures may not find it, but the pin has its copy: each piece under a line that says where it is.
      const copied = text.split('\n\n').map((piece) => {
        const [place = '', ...lines] = piece.split('\n');
        const [, source, line] = /^(\S+):(\d+)$/.exec(place) ?? [];
        return { ...unplaced, text: lines.join('\n'), source: source ?? place, line: line ? Number(line) : null };
      });
      return (finding?.evidence ?? copied).slice(0, OF_A_FINDING);
    }
    case 'object':
      return evidenceOfObject(target.ref, target.field, from);
    case 'lines': {
      const { source, firstLine } = target;
      const place = from.fieldAt(source, firstLine);
      if (place) return [{ ...unplaced, source, line: firstLine, object: place.ref, field: place.field }];
      const lines = text.split('\n').map((each, offset) => ({ line: firstLine + offset, text: each }));
      const telling = lastWords(lines, from.graph.now)[0] ?? lines.find((line) => line.text.trim() !== '');
      return telling ? [lineEvidence(source, telling.line, cutAround(telling.text, null))] : [];
    }
    default:
      return text ? [unplaced] : [];
  }
}

/** Of a whole object: what the diagnosis quotes of it, what it says of itself, or what someone has set on it. */
function evidenceOfObject(ref: ObjectRef, field: FieldPath | undefined, { findings, graph }: PinSource): Evidence[] {
  const object = graph.object(ref);
  if (!object) return [];
  if (field) return [settingEvidence(object, field)];
  const { complaints, health } = graph.standing(object);
  const quoted = findings
    .filter(({ status }) => status === 'current')
    .flatMap(({ evidence }) => evidence)
    // That it calls itself healthy proves nothing against it.
    .find(
      (piece) => piece.object && isSameRef(piece.object, ref) && (health !== 'ok' || piece.field?.[0] !== 'status'),
    );
  const [complaint] = complaints;
  const [change] = changesTo(object, graph.nodeNames).sort((a, b) => b.at - a.at);
  const changed = change?.fields.length === 1 ? change.fields[0] : undefined;
  const piece =
    quoted ??
    (complaint
      ? fieldEvidence(object, complaint.field, complaint.text)
      : changed
        ? settingEvidence(object, changed)
        : fieldEvidence(object, [], ''));
  return [piece];
}

export function isDiff({ object, line, text }: Evidence): boolean {
  return !object && line === null && /^(?:@@ |[+-](?! ))|^\+ /m.test(text);
}
