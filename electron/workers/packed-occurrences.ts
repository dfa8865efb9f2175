import type { Occurrence } from '#analyzer/manifests/index-manifest.ts';
import { compressBlock, expandBlock } from '#db/store/blocks.ts';

/** A shorter list costs less as a string than as a buffer of its own. */
const WORTH_COMPRESSING = 2048;

/** A file's occurrences as one value, which crosses between threads and waits in memory at little cost. */
export interface PackedOccurrences {
  length: number;
  kinds: string[];
  json: string | Uint8Array;
}

type Row = [
  group: string,
  kind: string,
  namespace: string,
  name: string,
  apiVersion: string,
  resourceVersion: string,
  start: number,
  end: number,
  line: number,
  item: number | null,
];

export function packOccurrences(occurrences: Occurrence[]): PackedOccurrences {
  const rows = occurrences.map((at): Row => [
    at.group,
    at.kind,
    at.namespace,
    at.name,
    at.apiVersion,
    at.resourceVersion,
    at.start,
    at.end,
    at.line,
    at.item,
  ]);
  const json = JSON.stringify(rows);
  return {
    length: rows.length,
    kinds: [...new Set(occurrences.map(({ kind }) => kind))],
    json: json.length < WORTH_COMPRESSING ? json : compressBlock(Buffer.from(json)),
  };
}

export function unpackOccurrences({ json }: PackedOccurrences): Occurrence[] {
  const text = typeof json === 'string' ? json : expandBlock(json).toString();
  return (JSON.parse(text) as Row[]).map((row) => ({
    group: row[0],
    kind: row[1],
    namespace: row[2],
    name: row[3],
    apiVersion: row[4],
    resourceVersion: row[5],
    start: row[6],
    end: row[7],
    line: row[8],
    item: row[9],
  }));
}
