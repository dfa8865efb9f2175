import type { TextRange } from '../text/range.ts';
import { cellOf, cellsOf, type Cell } from './lines.ts';
import type { View } from './output.ts';
import { resourceNamed } from './resources.ts';
import { AGE } from './tables/layouts.ts';
import type { Row } from './tables/rows.ts';
import { stated, statedAge, statedNumber } from './tree.ts';

export interface Involved {
  kind: string;
  name: string;
  namespace: string;
}

/** A row under `Events:` in `oc describe`, up to its message. */
export const DESCRIBED_EVENT = String.raw`(?<TYPE>Normal|Warning)\s{1,80}(?<REASON>\w{1,100})\s{1,80}(?<LAST>${AGE})(?: \(x(?<COUNT>\d{1,9}) over (?<FIRST>${AGE})\))?(?!\S)`;
const EVENT_ROW = new RegExp(
  String.raw`^${DESCRIBED_EVENT}\s+(?:(?<SOURCE>[a-z][\w./-]{0,200}(?:, \S{1,253})?)\s+)?(?<MESSAGE>\S.*)`,
  'd',
);

export function readDescribedEvent(line: Cell): Row | null {
  const cells = cellsOf(EVENT_ROW, line);
  return cells && { ...cells, 'LAST SEEN': cells.LAST, 'FIRST SEEN': cells.FIRST };
}

/** The object in the OBJECT column of `oc get events`, such as `pod/web-1`. */
export function involvedIn(row: Row, namespace: string): Involved {
  const [type = '', name = ''] = (row.OBJECT ?? row.KIND)?.text.split('/') ?? [];
  const resource = resourceNamed(type);
  return { kind: resource?.kind ?? type, name, namespace: resource?.namespaced === false ? '' : namespace };
}

export function eventView(row: Row, involved: Involved, namespace: string, { start, end }: TextRange): View {
  // Events are printed without their names. One made from the content lets two views of an event merge.
  const name = `${involved.name || 'event'}.${digest(`${row.REASON?.text} ${row.MESSAGE?.text}`)}`;
  const source = row.SOURCE;
  const comma = source?.text.indexOf(',') ?? -1;
  const tree = {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name, namespace: namespace || undefined },
    involvedObject: {
      kind: involved.kind || undefined,
      name: involved.name || undefined,
      namespace: involved.namespace || undefined,
    },
    type: stated(row.TYPE),
    reason: stated(row.REASON),
    message: stated(row.MESSAGE),
    count: statedNumber(row.COUNT),
    firstTimestamp: statedAge(row['FIRST SEEN']),
    lastTimestamp: statedAge(row['LAST SEEN']),
    source:
      source && comma > 0
        ? { component: stated(cellOf(source, 0, comma)), host: stated(cellOf(source, comma + 1)) }
        : { component: stated(source) },
  };
  return { ref: { group: '', kind: 'Event', namespace, name }, tree, start, end, detail: 'row' };
}

/** FNV-1a */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
