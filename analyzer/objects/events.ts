import { isKind, KINDS, refTo, type Kind, type ObjectRef } from '../manifests/refs.ts';
import { textAt } from '../text/json.ts';
import { UNKNOWN, type Cell, type Fields } from './fields.ts';
import { groupOf, KNOWN_KINDS } from './names.ts';
import { column, NAME, wide, type Printer } from './printers/printer.ts';

export const EVENT_KINDS: Kind[] = [KINDS.event, { group: 'events.k8s.io', kind: 'Event' }];

/** Events often name these with the namespace that the event itself is in. */
const CLUSTER_SCOPED =
  /^(?:Node|Namespace|PersistentVolume|CertificateSigningRequest|MachineConfig(?:Pool)?|Cluster(?:Operator|Version|Role|RoleBinding))$/;

export function isEventKind(kind: Kind): boolean {
  return EVENT_KINDS.some((other) => isKind(other, kind));
}

/** The object that an event is about. Some reporters leave out its group, or write its kind in lower case. */
export function subjectOf(event: Fields): ObjectRef {
  const subject = event.map(event.has('regarding') ? 'regarding' : 'involvedObject');
  const [word, group] = [textAt(subject, 'kind'), groupOf(textAt(subject, 'apiVersion'))];
  const known = KNOWN_KINDS.find(
    (kind) => (group === '' || kind.group === group) && kind.kind.toLowerCase() === word.toLowerCase(),
  );
  const kind = known ?? { group, kind: word };
  return refTo(kind, textAt(subject, 'name'), CLUSTER_SCOPED.test(kind.kind) ? '' : textAt(subject, 'namespace'));
}

export function reportingHost(event: Fields): string {
  const instance = event.text('reportingComponent') === 'kubelet' ? event.text('reportingInstance') : '';
  return event.text('source.host') || event.text('deprecatedSource.host') || instance;
}

function firstTimeOf(event: Fields, ...paths: string[]): Cell {
  for (const path of [...paths, 'eventTime', 'metadata.creationTimestamp']) {
    const time = event.time(path);
    if (typeof time === 'number') return time;
  }
  return UNKNOWN;
}

function firstText(event: Fields, ...paths: string[]): string {
  return paths.reduce((found, path) => found || event.text(path), '');
}

export const EVENT_PRINTER: Printer = {
  columns: [
    column('LAST SEEN', (event) =>
      firstTimeOf(event, 'series.lastObservedTime', 'lastTimestamp', 'deprecatedLastTimestamp', 'firstTimestamp'),
    ),
    column('TYPE', 'type'),
    column('REASON', 'reason'),
    column('OBJECT', (event) => {
      const { kind, name } = subjectOf(event);
      return kind.toLowerCase() + (name && `/${name}`);
    }),
    ...wide(
      column('SUBOBJECT', (event) => firstText(event, 'involvedObject.fieldPath', 'regarding.fieldPath')),
      column('SOURCE', (event) =>
        [
          firstText(event, 'source.component', 'reportingComponent', 'reportingController'),
          firstText(event, 'source.host', 'reportingInstance'),
        ]
          .filter(Boolean)
          .join(', '),
      ),
    ),
    column('MESSAGE', (event) => firstText(event, 'message', 'note').trim()),
    ...wide(
      column('FIRST SEEN', (event) => firstTimeOf(event, 'firstTimestamp', 'deprecatedFirstTimestamp')),
      column(
        'COUNT',
        (event) => firstText(event, 'series.count', 'count', 'deprecatedCount') || event.count('count', '1'),
      ),
      NAME,
    ),
  ],
  health: (event) => (event.text('type') === 'Warning' ? 'warn' : 'ok'),
};
