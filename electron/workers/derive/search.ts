import { KINDS } from '#analyzer/manifests/refs.ts';
import { readDecodedFiles } from '#analyzer/search/decoded-files.ts';
import { textAt } from '#analyzer/text/json.ts';
import type { SnapshotData } from '../snapshot-data.ts';

/** The node of each pod, by `namespace/name`. It is read from the text, since parsing 20,000 pods takes long. */
export function nodesOfPods(data: SnapshotData): Map<string, string> {
  const nodes = new Map<string, string>();
  for (const [occurrence, text] of data.textsOf(data.cache.occurrences(KINDS.pod))) {
    const named = text === null ? [] : [...text.matchAll(/[\s{,]"?nodeName"?: ?["']?([a-z0-9][\w.-]*)/g)];
    const node = named.length === 1 ? named[0]?.[1] : textAt(data.object(occurrence)?.body, 'spec', 'nodeName');
    if (node) nodes.set(`${occurrence.namespace}/${occurrence.name}`, node);
  }
  return nodes;
}

export const searchDerivations = { decodedFiles: readDecodedFiles, nodesOfPods };
