import type { Analysis } from '#analyzer/diagnosis/analysis.ts';
import { analyse } from '#analyzer/diagnosis/diagnose.ts';
import { Graph } from '#analyzer/graph/graph.ts';
import { timeOfLine } from '#analyzer/logs/line.ts';
import { LogScanner } from '#analyzer/logs/scan.ts';
import { isKind, refKey, type KubeObject } from '#analyzer/manifests/refs.ts';
import { readCluster } from '#analyzer/objects/cluster.ts';
import { pastedObject } from '#analyzer/paste/paste.ts';
import { placeInPaste } from '#analyzer/paste/pasted-detail.ts';
import { readPaste } from '#analyzer/paste/read-paste.ts';
import { originOfLog, programOfLog } from '#analyzer/snapshot/log-origin.ts';
import type { SnapshotReader } from '#analyzer/snapshot/reader.ts';
import { encodeText } from '#analyzer/text/decode.ts';
import { resourcePath } from '#electron/service/resource-path.ts';
import { SignatureFiles } from '#electron/service/signature-files.ts';
import { readPasteContents } from '#electron/workers/pastes.ts';
import { TestCluster, toYaml } from './cluster.ts';

/** Snapshots without a store or worker threads, for the many small cases of the diagnosis. */

export const signatures = await new SignatureFiles(resourcePath('signatures')).load();
const scanner = new LogScanner(signatures);

function readerOf(all: KubeObject[], texts: Record<string, string>): SnapshotReader {
  const objects = (kind, namespace?) =>
    all.filter(({ ref }) => isKind(ref, kind) && (namespace === undefined || ref.namespace === namespace));
  const byKey = new Map(all.map((object) => [refKey(object.ref), object]));
  const logs = Object.entries(texts).filter(([source]) => originOfLog(source));
  return {
    objects,
    filteredObjects: (kind, mayMatter, namespace) =>
      objects(kind, namespace).filter(({ ref, body, partial }) => partial || mayMatter(toYaml(body), ref)),
    refs: (kind, namespace) => objects(kind, namespace).map(({ ref }) => ref),
    kinds: () =>
      [...Map.groupBy(all, ({ ref }) => `${ref.group}/${ref.kind}`).values()].map((ofKind) => ({
        group: ofKind[0].ref.group,
        kind: ofKind[0].ref.kind,
        count: ofKind.length,
        namespaced: ofKind.some(({ ref }) => ref.namespace !== ''),
      })),
    object: (ref) => byKey.get(refKey(ref)) ?? null,
    count: (kind) => objects(kind).length,
    files: () =>
      Object.entries(texts).map(([source, text]) => ({
        source,
        role: 'log',
        size: text.length,
        origin: originOfLog(source),
        lastTime: timeOfLine(text.trimEnd().split('\n').at(-1)),
      })),
    readText: (source) => texts[source] ?? null,
    readEnd: (source) => ({ firstLine: 1, text: texts[source] ?? '' }),
    logHits: () =>
      logs.flatMap(([source, text]) =>
        scanner
          .scan(programOfLog(source), encodeText(text))
          .map((hit) => ({ ...hit, source, origin: originOfLog(source) })),
      ),
    pastedField: () => null,
    isListed: () => false,
    pastedLines: () => [],
  };
}

/** Diagnoses a healthy cluster, collected as a must-gather after `change` was made to it. */
export function diagnoseCluster(change: (cluster: TestCluster) => unknown, options = {}, known = signatures): Analysis {
  const cluster = new TestCluster(options);
  change(cluster);
  return analyse(readTestCluster(cluster).reader, known);
}

export function readTestCluster(cluster: TestCluster) {
  const objects = cluster.objects.map((body) => {
    const { name, namespace = '' } = body.metadata;
    const group = body.apiVersion.includes('/') ? body.apiVersion.split('/')[0] : '';
    return { ref: { group, kind: body.kind, namespace, name }, source: `${name}.yaml`, body };
  });
  const reader = readerOf(objects, cluster.asGather());
  return { reader, cluster: readCluster(reader) };
}

export function graphOf(change: (cluster: TestCluster) => unknown): Graph {
  const source = new TestCluster();
  change(source);
  const { reader, cluster } = readTestCluster(source);
  return new Graph(reader, cluster);
}

/** Diagnoses a paste that shows one state. */
export function diagnosePaste(text: string): Analysis {
  const source = 'paste.txt';
  const { occurrences, lines, anchor } = readPasteContents(source, text, readPaste(text).states.flat());
  const details = new Map(occurrences.map(({ occurrence, pasted }) => [refKey(occurrence), pasted]));
  const objects = occurrences.map(({ occurrence: { group, kind, namespace, name }, pasted: { body } }) =>
    pastedObject({ group, kind, namespace, name }, source, body),
  );
  const reader: SnapshotReader = {
    ...readerOf(objects, { [source]: text }),
    pastedField: (ref, field) => {
      const detail = details.get(refKey(ref));
      return placeInPaste(detail, field);
    },
    isListed: (ref) => details.get(refKey(ref))?.isListed ?? false,
    pastedLines: () => lines,
    statedTime: () => anchor,
  };
  return analyse(reader, signatures);
}
