import type { Command } from 'commander';
import { KINDS, refTo, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { isAbout, type ClusterEvent } from '#analyzer/objects/events.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import { isoTime } from '#analyzer/text/time.ts';
import { unique } from '#analyzer/text/words.ts';
import { eventInterval } from '../resources/event-text.ts';
import { printColumns, type TextColumn } from '../resources/print-columns.ts';
import { checked } from '../resources/targets.ts';
import { addSnapshotOptions, withSnapshotParts, type Session, type SnapshotOptions } from '../session.ts';
import { printJson, tell } from '../terminal.ts';

interface EventsOptions extends SnapshotOptions {
  namespace?: string;
  allNamespaces?: boolean;
  for?: [kind: string, name: string];
  types?: string[];
  node?: string;
  json?: boolean;
  headers: boolean;
  showSecrets?: boolean;
}

export function addEventsCommand(program: Command): void {
  addSnapshotOptions(program.command('events'))
    .description('list events by time, the newest last')
    .option('-n, --namespace <name>', 'only this namespace')
    .option('-A, --all-namespaces', 'every namespace (the default)')
    .option('--for <kind/name>', 'only those about this object', checked(parseSubject))
    .option('--types <types>', 'Normal, Warning, or both with a comma', checked(parseTypes))
    .option('--node <name>', 'only those about this node or reported by it')
    .option('--json', 'print JSON')
    .option('--no-headers', 'leave out the header row')
    .option('--show-secrets', 'do not mask secrets')
    .action((options: EventsOptions) =>
      withSnapshotParts(['selection'], options, async (id, { api }) => {
        const { types } = options;
        const node = options.node && (await api.nameInFull(id, KINDS.node, options.node));
        const namespace = options.allNamespaces ? undefined : options.namespace;
        const about = options.for && (await subjectTest({ api }, id, ...options.for));
        const held = await api.listEvents(id, { namespace, node, about });
        const selected = (held?.events ?? []).filter(({ type }) => !types || types.includes(type.toLowerCase()));
        const events = options.showSecrets ? selected : masked(selected);
        if (!held) tell('This snapshot holds no events.');
        if (options.json) return printJson({ schema: 1, events: events.map(eventJson) });
        if (events.length > 0) printEvents(events, held?.now ?? null, !namespace, options.headers);
        else if (held) tell(`No events found${namespace ? ` in ${namespace} namespace` : ''}.`);
      }),
    );
}

function printEvents(events: ClusterEvent[], now: number | null, withNamespace: boolean, withHeader: boolean): void {
  const columns: TextColumn<ClusterEvent>[] = [
    { title: 'NAMESPACE', text: ({ ref }) => ref.namespace },
    { title: 'LAST SEEN', text: (event) => eventInterval(event, now) },
    { title: 'TYPE', text: ({ type }) => type },
    { title: 'REASON', text: ({ reason }) => reason },
    { title: 'OBJECT', text: ({ about }) => (about.name ? `${about.kind}/${about.name}` : '<unknown>') },
    { title: 'MESSAGE', text: ({ message }) => message },
  ];
  printColumns(withNamespace ? columns : columns.slice(1), events, withHeader);
}

async function subjectTest(
  { api }: Session<'selection'>,
  id: string,
  word: string,
  name: string,
): Promise<(ref: ObjectRef) => boolean> {
  // Events also speak of kinds that the snapshot does not hold.
  const [kind] = await api.findKinds(id, word);
  const full = kind ? await api.nameInFull(id, kind, name) : name;
  return (subject) => isAbout(subject, refTo(kind ?? { group: subject.group, kind: word }, full));
}

function masked(events: ClusterEvent[]): ClusterEvent[] {
  const messages = new Map(unique(events.map(({ message }) => message)).map((text) => [text, maskSecrets(text)]));
  return events.map((event) => ({ ...event, message: messages.get(event.message) ?? '' }));
}

function eventJson({ ref, about, first, last, ...rest }: ClusterEvent): object {
  const times = { firstSeen: first === null ? null : isoTime(first), lastSeen: last === null ? null : isoTime(last) };
  return { namespace: ref.namespace, name: ref.name, object: about, ...rest, ...times };
}

function parseSubject(text: string): [string, string] {
  const [, kind, name] = /^([^/]+)\/(.+)$/.exec(text) ?? [];
  if (!kind || !name) throw new Error('Give it as KIND/NAME, such as pod/etcd-master-0');
  return [kind, name];
}

function parseTypes(text: string): string[] {
  const types = text.toLowerCase().split(',');
  if (types.some((type) => type !== 'normal' && type !== 'warning'))
    throw new Error('The types are Normal and Warning');
  return types;
}
