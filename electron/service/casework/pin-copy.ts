import type { Pin, PinTarget } from '../../../analyzer/casework/casework.ts';
import { PIN_LIMITS, quotation, quoteFinding } from '../../../analyzer/casework/pins.ts';
import { unfolded } from '../../../analyzer/diagnosis/finding.ts';
import { withoutManagedFields } from '../../../analyzer/diff/object-diff.ts';
import { describeRef } from '../../../analyzer/manifests/refs.ts';
import { formatYaml } from '../../../analyzer/manifests/yaml.ts';
import { maskObject } from '../../../analyzer/redaction/mask-object.ts';
import { maskSecrets } from '../../../analyzer/redaction/mask.ts';
import { splitLines } from '../../../analyzer/text/decode.ts';
import { shortened } from '../../../analyzer/text/words.ts';
import type { Core } from '../core.ts';
import { fileApi, findFile } from '../files.ts';

/** What marks lines as secret may stand above them, as a key's header does, or below, as a Secret's `kind` does. */
const MASKING_CONTEXT = 2000;

/** Copies what is to be pinned. It is masked here and now, because a few lines alone may not show that they are secret. */
export async function copyOf(
  core: Core,
  snapshotId: string,
  target: PinTarget,
): Promise<Pick<Pin, 'target' | 'title' | 'text'>> {
  const data = await core.snapshot(snapshotId);
  const copy = (title: string, text: string): Pick<Pin, 'target' | 'title' | 'text'> => ({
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
      const text = quotation(splitLines(formatYaml(maskObject(withoutManagedFields(object.body)))));
      return {
        ...copy(describeRef(target.ref), text),
        target: { kind: 'object', ref: { group, kind, namespace, name } },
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
