import { cellsOf } from '../lines.ts';
import { stated, Stated, statedAge, statedNumber, type Fields } from '../tree.ts';
import type { Row } from './rows.ts';

const NOT_STARTED = /^(?:ContainerCreating|PodInitializing|ErrImage\w+|Image\w+|InvalidImageName|CreateContainer\w+)$/;
const WAITS_TO_RESTART = /^(?:CrashLoopBackOff|RunContainerError)$/;
const ENDED =
  /^(?:Completed|Error|OOMKilled|ContainerCannotRun|ContainerStatusUnknown|StartError|ExitCode:\d+|Signal:\d+)$/;
const REJECTED = /^(?:Evicted|OutOf\w+|NodeAffinity|UnexpectedAdmissionError|DeadlineExceeded|Shutdown)$/;

/** Undoes the summary in a pod's READY, STATUS and RESTARTS. The row does not name the containers. */
export function podStatus(row: Row): Fields {
  const { STATUS: status, READY: readiness } = row;
  if (!status || !readiness) return {};
  const inInit = status.text.startsWith('Init:');
  const word = status.text.replace(/^Init:/, '');
  const reason = new Stated(word, status);
  const isWaiting = NOT_STARTED.test(word) || WAITS_TO_RESTART.test(word);
  const state = isWaiting ? { waiting: { reason } } : ENDED.test(word) ? { terminated: { reason } } : undefined;
  const phase = inInit ? 'Pending' : phaseOf(word);

  const [ready = 0, total = 0] = readiness.text.split('/').map(Number);
  const gates = row['READINESS GATES'];
  const unmet = ready < total ? readiness : gates?.text.startsWith('0/') ? gates : undefined;
  const finishedAt = statedAge(row.RESTARTS && cellsOf(/\((?<age>\w+) ago/d, row.RESTARTS)?.age);
  const described = { restartCount: statedNumber(row.RESTARTS), state, lastState: { terminated: { finishedAt } } };
  const containers = Array.from({ length: total }, (_, position) => ({
    ready: new Stated(position >= total - ready, readiness),
    ...(position === 0 && !inInit ? described : {}),
  }));
  return {
    phase: phase && new Stated(phase, status),
    reason: state || inInit || phase === word ? undefined : reason,
    podIP: stated(row.IP),
    conditions: unmet ? [{ type: 'Ready', status: new Stated('False', unmet) }] : undefined,
    initContainerStatuses: inInit ? [described] : undefined,
    containerStatuses: word === 'Pending' || REJECTED.test(word) ? undefined : containers,
  };
}

/** `Error` and `Terminating` leave the phase open. */
function phaseOf(word: string): string | undefined {
  if (/^(?:Running|Pending|Succeeded|Failed|Unknown)$/.test(word)) return word;
  if (word === 'Completed') return 'Succeeded';
  if (word === 'CrashLoopBackOff') return 'Running';
  if (REJECTED.test(word)) return 'Failed';
  return NOT_STARTED.test(word) ? 'Pending' : undefined;
}
