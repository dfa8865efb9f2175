import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import type { Container } from '../objects/containers.ts';
import { readPod } from '../objects/pod.ts';
import { textAt } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { counted } from '../text/words.ts';
import { moment, type NewEntry } from './entry.ts';
import type { TimelineSource } from './source.ts';

const HAS_RESTARTED = /restartCount"?: ?[1-9]/;
/** A row of `journalctl --list-boots`. Other zones than UTC are named too loosely to read. */
const BOOT = /(?:^|\s)-?\d+ ([0-9a-f]{32}) [A-Z][a-z]{2} (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) UTC/;
/** The daemon lists its node's boots as it starts. */
const DAEMON_START = 128 << 10;

/** A container remembers how often it restarted, but only the last time. */
export function restartEntries(source: TimelineSource): NewEntry[] {
  const entries: NewEntry[] = [];
  for (const pod of source.leanObjects(KINDS.pod, (text) => HAS_RESTARTED.test(text))) {
    entries.push(...readPod(pod).containers.flatMap((container) => lastRestart(pod, container) ?? []));
  }
  return entries;
}

function lastRestart({ ref }: KubeObject, { name: container, restarts, state, lastState }: Container): NewEntry | null {
  const count = restarts ?? 0;
  const at = lastState?.finishedAt ?? (state?.phase === 'Running' ? state.startedAt : null);
  if (count === 0 || at === null) return null;
  const [reason, code] = [lastState?.reason, lastState?.exitCode ?? null];
  const ending = [reason, code !== null && `exit code ${code}`].filter(Boolean).join(', ');
  const isLooping = state?.reason === 'CrashLoopBackOff';
  return {
    lane: 'restarts',
    row: ref.namespace || 'Pods',
    ...moment(at),
    health: isLooping || reason === 'OOMKilled' ? 'bad' : code === 0 ? 'unknown' : 'warn',
    title: container ? `Container ${container} of ${ref.name} restarted` : `${ref.name} restarted`,
    detail: [ending && `${ending}.`, count > 1 && `The last of ${counted(count, 'restart')}.`]
      .filter(Boolean)
      .join(' '),
    object: ref,
  };
}

/** The boots that a node's journal knows, from the daemon's log, a sosreport or a paste. */
export function bootEntries(source: TimelineSource): NewEntry[] {
  const { reader } = source;
  const boots = new Map<string, NewEntry>();
  const read = (text: string, place: { source: string; line: number }, nodeOf: () => string): void => {
    const [, id, time = ''] = BOOT.exec(text) ?? [];
    const at = parseTime(time);
    if (!id || at === null || boots.has(id)) return;
    const node = nodeOf();
    boots.set(id, {
      lane: 'reboots',
      row: node || 'Unnamed node',
      ...moment(at),
      health: 'busy',
      title: `${node || 'A node'} booted`,
      detail: `Boot ID ${id}`,
      place,
      isOnset: true,
      ...(node ? { object: refTo(KINDS.node, node) } : {}),
    });
  };

  for (const file of reader.files()) {
    const { origin } = file;
    if (origin?.program !== 'machine-config-daemon' && !file.source.endsWith('list-boots')) continue;
    let node = origin?.node;
    const nodeOf = (): string =>
      (node ??= textAt(
        reader.object(refTo(KINDS.pod, origin?.pod ?? '', origin?.namespace))?.body,
        'spec',
        'nodeName',
      ));
    source
      .readStart(file.source, DAEMON_START)
      .split('\n')
      .forEach((text, index) => read(text, { source: file.source, line: index + 1 }, nodeOf));
  }
  for (const { text, source: file, line, origin } of reader.pastedLines())
    read(text, { source: file, line }, () => origin?.node ?? '');
  return [...boots.values()];
}
