import { randomUUID } from 'node:crypto';
import { LONGEST, withinLimit } from '#analyzer/casework/case-fields.ts';
import type { Pin, PinTarget } from '#analyzer/casework/casework.ts';
import { PIN_LIMITS, pinKey, quotation, quoteFinding } from '#analyzer/casework/pins.ts';
import { unfolded } from '#analyzer/diagnosis/finding.ts';
import { withoutManagedFields } from '#analyzer/diff/object-diff.ts';
import { describeRef } from '#analyzer/manifests/refs.ts';
import { formatYaml } from '#analyzer/manifests/yaml.ts';
import { maskObject } from '#analyzer/redaction/mask-object.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import { splitLines } from '#analyzer/text/decode.ts';
import { formatFieldPath, valueAt } from '#analyzer/text/json.ts';
import { shortened, unique } from '#analyzer/text/words.ts';
import type { CaseworkTables } from '#db/library/casework-tables.ts';
import type { Core } from '../core.ts';
import { fileApi, findFile } from '../files.ts';

/** What marks lines as secret may stand above them, as a key's header does, or below, as a Secret's `kind` does. */
const MASKING_CONTEXT = 2000;

export type PinCopy = Pick<Pin, 'target' | 'title' | 'text'>;

/** Pinning the same again adds to the comment of the pin that is there. Run it in a transaction. */
export function keepPin(
  tables: CaseworkTables,
  caseId: number,
  snapshotId: string,
  copy: PinCopy,
  comment: string,
): Pin {
  const same = tables
    .pins(caseId)
    .find(
      (pin) => pin.snapshotId === snapshotId && pinKey(pin.target) === pinKey(copy.target) && pin.text === copy.text,
    );
  const comments = withinLimit(
    unique([same?.comment, comment.trim()].filter(Boolean)).join('\n'),
    LONGEST.comment,
    'a comment',
  );
  const pin = { id: randomUUID(), snapshotId, ...copy, createdAt: Date.now(), ...same, comment: comments };
  if (same) tables.setPinComment(snapshotId, pin.id, pin.comment);
  else tables.addPin(pin);
  return pin;
}

/** Copies what is to be pinned. It is masked here and now, because a few lines alone may not show that they are secret. */
export async function copyOf(core: Core, snapshotId: string, target: PinTarget): Promise<PinCopy> {
  const data = await core.snapshot(snapshotId);
  const copy = (title: string, text: string): PinCopy => ({
    target,
    title: shortened(title, PIN_LIMITS.title),
    text,
  });

  switch (target.kind) {
    case 'finding': {
      const finding = unfolded(data.cache.document('analysis').findings).find(({ id }) => id === target.findingId);
      if (!finding) throw new Error(`This snapshot has no finding ${target.findingId}.`);
      return copy(finding.title, quotation(splitLines(quoteFinding(finding))));
    }
    case 'object': {
      const object = data.object(target.ref);
      if (!object) throw new Error(`${describeRef(target.ref)} is not in this snapshot.`);
      const { group, kind, namespace, name } = target.ref;
      const { field = [] } = target;
      const value = valueAt(maskObject(withoutManagedFields(object.body)), ...field);
      const title = [describeRef(target.ref), formatFieldPath(field)].filter(Boolean).join(' ');
      if (value === undefined) throw new Error(`${describeRef(target.ref)} has no field ${formatFieldPath(field)}.`);
      const key = field.at(-1);
      const shown = key === undefined ? value : typeof key === 'number' ? [value] : { [key]: value };
      return {
        ...copy(title, quotation(splitLines(formatYaml(shown)))),
        target: { kind: 'object', ref: { group, kind, namespace, name }, ...(field.length > 0 && { field }) },
      };
    }
    case 'lines': {
      const { firstLine } = target;
      const { source } = findFile(data, target.source);
      if (![firstLine, target.lastLine].every(Number.isInteger) || firstLine < 1 || target.lastLine < firstLine)
        throw new Error('Lines are counted from 1, and the last cannot come before the first.');
      const from = Math.max(1, firstLine - MASKING_CONTEXT);
      const until = Math.min(target.lastLine, firstLine + PIN_LIMITS.lines - 1);
      const page = await fileApi(core).readLines(snapshotId, source, from, until + MASKING_CONTEXT - from + 1, false);
      if (firstLine > page.totalLines) throw new Error(`${source} ends at line ${page.totalLines}.`);
      const lastLine = Math.min(target.lastLine, page.totalLines);
      const text = quotation(page.lines.slice(firstLine - from, until - from + 1), lastLine - firstLine + 1);
      const title = `${source}:${firstLine}${lastLine > firstLine ? `-${lastLine}` : ''}`;
      return { ...copy(title, text), target: { ...target, source, lastLine } };
    }
    case 'answer':
    case 'diff': {
      const { title, text } = copy(target.title, quotation(splitLines(maskSecrets(target.text))));
      return { title, text, target: { ...target, title, text } };
    }
  }
}
