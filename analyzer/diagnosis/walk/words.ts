import { Graph } from '../../graph/graph.ts';
import { logsWrittenBy } from '../../graph/logs.ts';
import {
  gistOfError,
  givesReason,
  lastingErrors,
  lastWords,
  type NumberedLine,
  type Telling,
} from '../../logs/telling.ts';
import { isKind, KINDS, refKey, type Located, type ObjectRef } from '../../manifests/refs.ts';
import type { Container } from '../../objects/containers.ts';
import { readEvent } from '../../objects/events.ts';
import { keepsRestarting, lastRunOf, readPod, type Pod } from '../../objects/pod.ts';
import { maskSecrets } from '../../redaction/mask.ts';
import { quote } from '../../text/excerpt.ts';
import type { FieldPath } from '../../text/json.ts';
import { MINUTE } from '../../text/time.ts';
import type { Evidence } from '../finding.ts';
import { pastedLogOf } from '../paste/pasted.ts';
import { fieldEvidence, lineEvidence } from '../sign.ts';
import { LOGS_ERRORS, Survey, type Trouble } from '../survey.ts';
import { QUIET_FAILURE } from '../warnings.ts';

/** Something that a failing object, or a log, says of the failure. */
export interface Words {
  /** With secrets masked. */
  text: string;
  evidence: Evidence;
  from: 'log' | 'message';
  container?: string | undefined;
  /** For a log: how well the line fits. */
  weight?: number;
  /** For a log: when it last said so. */
  time?: number | null;
}

const END_OF_RUN = 64 << 10;
const END_OF_LOG = 1 << 20;
const MOST_LINES = 3;
/** The parts of a name that the API server generates. */
const [LONGEST_PREFIX, GENERATED_SUFFIX] = [58, 5];
const LINES_BEFORE = 4;
const LEAST_WEIGHT = 1;
const LEAST_UNPROMPTED_WEIGHT = 3;
const STILL_LOGGED = 6 * MINUTE;
/** The kubelet's own account of a crash, which says nothing of why. */
const RETELLING =
  /^(?:CrashLoopBackOff|BackOff: Back-off restarting|Killing|NotTriggerScaleUp|ProbeError|NodeNotReady|AddedInterface)|^(?:Failed: Error: )?(?:ImagePullBackOff|ErrImagePull)$/;
/** What a node's journal says of single pods, whose trouble it only repeats. */
const ABOUT_A_POD =
  /Error syncing pod|[Pp]robe (?:failed|errored)|pod_workers|nestedpendingoperations|Couldn't get (?:secret|configMap)/;

function messageWords(owner: Located, field: FieldPath, said: string, container?: string): Words {
  const text = maskSecrets(said);
  return { text, evidence: fieldEvidence(owner, field, text, gistOfError(text)), from: 'message', container };
}

/** What its status and its warning events say, those that give a reason first. */
export function messagesOf(trouble: Trouble, survey: Survey): Words[] {
  return survey.graph.once(`messages ${refKey(trouble.ref)}`, () => {
    const own = trouble.standing.complaints.map(({ field, text, container }) =>
      messageWords(trouble, field, text, container),
    );
    const warnings = survey.warnings
      .about(trouble.ref)
      .filter(({ type, reason }) => type !== 'Normal' || QUIET_FAILURE.test(reason))
      .toSorted((a, b) => Number(a.type === 'Normal') - Number(b.type === 'Normal'))
      .slice(0, 2 * MOST_LINES)
      .map((event) => messageWords(event, event.messageField, event.text, event.container || undefined));
    const telling = [...own, ...warnings].filter(({ text }) => !RETELLING.test(text));
    const worth = ({ text }: Words): number => 2 * Number(givesReason(text)) + Number(text.includes(' '));
    return telling.toSorted((a, b) => worth(b) - worth(a));
  });
}

/** A Job deletes its pods at its deadline, and only their events are left to say why they did not finish. */
export function wordsOfLostPods(job: ObjectRef, graph: Graph): Words[] {
  const prefix = `${job.name}-`.slice(0, LONGEST_PREFIX);
  return graph
    .filtered(KINDS.event, (text) => text.includes(prefix) && text.includes('Warning'), job.namespace)
    .map(readEvent)
    .filter(({ about }) => isKind(about, KINDS.pod) && about.name.slice(0, -GENERATED_SUFFIX) === prefix)
    .sort((a, b) => (b.last ?? 0) - (a.last ?? 0))
    .map((event) => messageWords(event, event.messageField, event.message))
    .filter(({ text }) => givesReason(text))
    .slice(0, 1);
}

function linesAtEnd(source: string, bytes: number, { reader }: Graph): NumberedLine[] {
  const { firstLine, text } = reader.readEnd(source, bytes);
  return text
    .trimEnd()
    .split('\n')
    .map((line, position) => ({ line: firstLine + position, text: line.slice(0, 20_000) }));
}

function logWords(source: string, container: string, { line, text, message, count, weight, time }: Telling): Words {
  const said = maskSecrets(message);
  const evidence = lineEvidence(source, line, quote(text, gistOfError(said)), count);
  return { text: said, evidence, from: 'log', container, weight, time };
}

/** The end of the run that crashed. While a container waits to restart, its current log is that run's too. */
export function lastWordsOf(pod: ObjectRef, container: Container | undefined, graph: Graph): Words[] {
  const name = container?.name ?? '';
  const runs = container?.state?.phase === 'Terminated' ? ['current', 'previous'] : ['previous', 'current'];
  const logs = logsWrittenBy(pod, graph).filter(
    ({ program, size }) => size > 0 && (program === name || !name || !program),
  );
  const ofRun = (source: string, lines: NumberedLine[]): Words[] =>
    lastWords(lines, graph.now)
      .filter(({ weight }, position) => weight >= (position === 0 ? -LEAST_WEIGHT : -2))
      .slice(0, MOST_LINES)
      .map((telling) => logWords(source, name, telling));
  for (const { source } of runs.flatMap((run) => logs.filter((log) => log.run === run))) {
    const words = ofRun(source, linesAtEnd(source, END_OF_RUN, graph));
    if (words.length > 0) return words;
  }
  const pasted = pastedLogOf(pod, graph);
  return pasted ? ofRun(pasted.source, pasted.lines) : [];
}

/** The errors in the present logs of these pods and nodes that began near the onset and still repeat. They must name `subject`. */
export function newErrorsOf(
  writers: ObjectRef[],
  onset: number | null,
  graph: Graph,
  containers?: string[],
  subject = '',
): Words[] {
  const words = writers.flatMap((writer) => {
    const isNode = isKind(writer, KINDS.node);
    const isOwn = ({ text }: NumberedLine): boolean => text.includes(` ${writer.name.split('.')[0]}`);
    const logs = logsWrittenBy(writer, graph)
      .filter(({ run, size, program }) => run === 'current' && size > 0 && !program.startsWith('kube-rbac-proxy'))
      .filter(({ program }) => !containers || !program || containers.includes(program))
      .map(({ source, program, isShared }) => {
        const lines = linesAtEnd(source, END_OF_LOG, graph);
        return {
          source,
          program,
          lines: lines.filter((line) => !isNode || ((!isShared || isOwn(line)) && !ABOUT_A_POD.test(line.text))),
        };
      });
    const pasted = pastedLogOf(writer, graph);
    return [...logs, ...(pasted ? [{ ...pasted, program: '' }] : [])].flatMap(({ source, program, lines }) =>
      lastingErrors(subject ? lines.filter(({ text }) => text.includes(subject)) : lines, graph.now, onset)
        // A node's dmesg counts from its boot, so nothing shows that such a line is new.
        .filter(({ weight, time }) => weight >= LEAST_WEIGHT && (time !== null || !isNode || !program))
        .slice(0, 2 * MOST_LINES)
        .map((telling) => logWords(source, program, telling)),
    );
  });
  return words.sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0));
}

/** The few lines that a pod logged just before these words, the last first. */
export function wordsBefore({ evidence: { source, line } }: Words, pod: ObjectRef, graph: Graph): Words[] {
  const lines = pastedLogOf(pod, graph)?.lines ?? linesAtEnd(source, END_OF_RUN, graph);
  return lines
    .filter((each) => line !== null && each.line < line)
    .slice(-LINES_BEFORE)
    .reverse()
    .map((each) => ({
      text: maskSecrets(each.text),
      evidence: lineEvidence(source, each.line, quote(each.text)),
      from: 'log',
    }));
}

/** Those of their new errors that give a reason and go on to the end, for pods that show no trouble otherwise. */
export function presentErrorsOf(pods: ObjectRef[], onset: number | null, graph: Graph): Words[] {
  const goesOn = ({ time }: Words): boolean => !time || graph.now === null || graph.now - time < STILL_LOGGED;
  return newErrorsOf(pods, onset, graph).filter(
    (words) => (words.weight ?? 0) >= LEAST_UNPROMPTED_WEIGHT && givesReason(words.text) && goesOn(words),
  );
}

/** The container that died last, if it died of anything but being told to stop. */
export function crashedContainer(pod: Pod, now: number | null): Container | undefined {
  const hasDied = (container: Container): boolean =>
    keepsRestarting(container, now) || (container.state?.phase === 'Terminated' && container.health === 'bad');
  return [...pod.failing, ...pod.containers].find(hasDied);
}

/** All that a pod says of its trouble, the most telling first. */
export function wordsOfPod(trouble: Trouble, survey: Survey): Words[] {
  const { graph } = survey;
  const pod = readPod(trouble);
  // Replicas fail alike, so one log speaks for all that show the same.
  const owner = graph.from(pod.ref, 'owned-by')[0]?.to ?? pod.ref;
  const crashed = crashedContainer(pod, survey.now);
  const likeness = [
    refKey(isKind(owner, KINDS.node) ? pod.ref : owner),
    pod.word,
    crashed?.name,
    crashed && lastRunOf(crashed)?.exitCode,
  ].join(' ');
  const alike = graph.once(`alike ${likeness}`, () => ({ read: 0, words: [] as Words[] }));
  const logged = graph.once(`logged ${refKey(pod.ref)}`, () => {
    if (alike.read >= MOST_LINES && alike.words.length > 0) return alike.words;
    const running = pod.failing.filter(({ state }) => state?.phase !== 'Waiting').map(({ name }) => name);
    const words = crashed
      ? lastWordsOf(pod.ref, crashed, graph)
      : newErrorsOf([pod.ref], trouble.since, graph, trouble.standing.state === LOGS_ERRORS ? undefined : running);
    alike.read++;
    if (words.length > 0) alike.words = words;
    return words.length > 0 ? words.slice(0, MOST_LINES) : alike.words.slice(0, MOST_LINES);
  });
  const messages = messagesOf(trouble, survey).map((words) =>
    words.text.includes('\n') ? lastWordsIn(words, survey) : words,
  );
  const isProbe = ({ text }: Words): boolean => text.startsWith('Unhealthy:');
  return [...logged, ...messages.filter((words) => !isProbe(words)), ...messages.filter(isProbe)];
}

/** A termination message is often the end of the log. */
function lastWordsIn(words: Words, { now }: Survey): Words {
  const [telling] = lastWords(
    words.text.split('\n').map((text, line) => ({ line, text })),
    now,
  );
  if (!telling || words.evidence.field?.at(-2) !== 'terminated') return words;
  return {
    ...words,
    text: telling.message,
    evidence: { ...words.evidence, ...quote(words.text, telling.message) },
    from: 'log',
  };
}
