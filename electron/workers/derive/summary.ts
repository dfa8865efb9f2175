import type { ObjectRef } from '#analyzer/manifests/refs.ts';
import { KnownSecrets } from '#analyzer/redaction/known-secrets.ts';
import {
  harvestSecrets,
  learnAround,
  learnObject,
  withoutNames,
  type Place,
  type Surroundings,
} from '#analyzer/summary/harvest.ts';
import { readOddNames } from '#analyzer/summary/identity.ts';
import { decodeText } from '#analyzer/text/decode.ts';
import type { SnapshotData } from '../snapshot-data.ts';

const LINES_AROUND = 200;

export const summaryDerivations = {
  secrets: (data: SnapshotData): string[] =>
    harvestSecrets(data, data.cache.document('analysis'), surroundingsIn(data)),

  oddNames: (data: SnapshotData): string[] => readOddNames(data, data.cache.document('analysis')),

  /** A pin keeps a masked copy, so what it hides must be looked up where it came from. */
  pinnedSecrets(data: SnapshotData, places: Place[], refs: ObjectRef[]): string[] {
    const secrets = new KnownSecrets();
    for (const place of places) learnAround([place], surroundingsIn(data), secrets);
    for (const ref of refs) learnObject({ ...data.object(ref)?.body, kind: ref.kind }, secrets);
    return withoutNames(secrets, data.cache.document('analysis'));
  },
};

/** Whole spans, which have to be expanded anyway. */
function surroundingsIn(data: SnapshotData): Surroundings {
  return ({ source, line }) => {
    const file = data.cache.file(source);
    if (!file || file.content === null) return '';
    const store = data.store(file.storeId);
    const spans = store.spansOfLines(file.content, line - LINES_AROUND, line + LINES_AROUND);
    return decodeText(Buffer.concat(spans.slice(0, 8).map((span) => store.bytesOf(span))));
  };
}
