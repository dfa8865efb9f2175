import type { Edge } from '../../graph/edge.ts';
import { Graph } from '../../graph/graph.ts';
import { gistOfError } from '../../logs/telling.ts';
import { isKind, isPlatformNamespace, isSameRef, KINDS, refKey, type KubeObject } from '../../manifests/refs.ts';
import { keepsRestarting, lastRunOf, readPod } from '../../objects/pod.ts';
import { fieldsAt, listAt, textAt } from '../../text/json.ts';
import { counted, listed, unique } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import { fieldEvidence } from '../sign.ts';
import type { Trouble } from '../survey.ts';
import type { Answers, Cause, Mechanism, Walker } from './answer.ts';
import { blamed, inWorkload, isJustBefore, originAt, traceValue } from './blame.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import { differencesOf } from './revisions.ts';
import { crashedContainer, messagesOf, wordsOfPod, type Words } from './words.ts';

export function* outOfMemory(trouble: Trouble, { survey, graph }: Walker): Answers<Cause> {
  const pod = readPod(trouble);
  const killed = pod.containers.find(
    (container) =>
      lastRunOf(container)?.reason === 'OOMKilled' &&
      (pod.failing.includes(container) || keepsRestarting(container, survey.now)),
  );
  const [run, limit] = [killed && lastRunOf(killed), killed?.limits.memory];
  if (!killed || !run || !limit) return;
  const field = [...killed.specField, 'resources', 'limits', 'memory'];
  const own = traceValue(trouble, field, limit, graph);
  // Admission gives a container without a limit the namespace's default.
  const [byDefault] = graph
    .objects(KINDS.limitRange, pod.ref.namespace)
    .flatMap((range) =>
      fieldsAt(range.body, ['spec'], 'limits.*.default.memory').flatMap((at) =>
        textAt(range.body, ...at) === limit ? [originAt(range, at, graph)] : [],
      ),
    );
  const origin = byDefault && isSameRef(own.object.ref, pod.ref) ? byDefault : own;
  const { setting, ...blame } = blamed(origin, trouble, graph, limit);
  const of = isSameRef(origin.object.ref, graph.workloadOf(pod.ref)) ? '' : ` of ${named(graph.workloadOf(pod.ref))}`;
  yield {
    ...blame,
    mechanism: 'pod-out-of-memory',
    title: `${namedInFull(origin.object.ref)} limits container ${killed.name}${of} to ${limit} of memory, and it is OOMKilled`,
    evidence: [
      setting,
      fieldEvidence(
        trouble,
        [...run.field, 'reason'],
        `OOMKilled, after ${counted(killed.restarts ?? 0, 'restart')}`,
        'OOMKilled',
      ),
      ...wordsOfPod(trouble, survey)
        .slice(0, 1)
        .map(({ evidence }) => evidence),
    ],
    values: { container: killed.name },
    proof: 'shown',
  };
}

/** A probe that asks in the wrong place, or that kills a container which has no complaint of its own. */
export function* probes(trouble: Trouble, words: Words[], { survey, graph }: Walker): Answers<Cause> {
  const pod = readPod(trouble);
  const failures = messagesOf(trouble, survey).filter(({ text }) => /probe (?:failed|errored)/.test(text));
  const hasComplaint = words.some(({ from, weight = 0 }) => from === 'log' && weight >= 2);
  const declared = pod.containers
    .flatMap(({ ports }) => ports.flatMap(({ name, port }) => [name, port]))
    .filter(Boolean);
  for (const container of pod.containers) {
    for (const probe of container.probes) {
      const said = failures.find(
        ({ text, container: of }) => text.includes(`${probe.type} probe`) && (of ?? container.name) === container.name,
      );
      if (!said) continue;
      const origin = inWorkload(trouble, probe.field, graph);
      const { setting, ...blame } = blamed(origin, trouble, graph);
      const subject = `${namedInFull(origin.object.ref)} has a ${probe.type.toLowerCase()} probe`;
      const isNew =
        differencesOf(trouble, survey).some(({ field }) => field.includes(probe.field.at(-1) ?? '')) ||
        (origin.change !== null && isJustBefore(origin.change, trouble.since));
      const found = (mechanism: Mechanism, title: string, more: Evidence[] = []): Cause => ({
        ...blame,
        mechanism,
        title,
        evidence: [setting, said.evidence, ...more],
        values: { container: container.name },
        proof: 'shown',
        isLasting: keepsRestarting(container, survey.now),
      });
      const isAstray =
        probe.port !== '' &&
        declared.length > 0 &&
        !declared.includes(probe.port) &&
        /refused|invalid syntax|port/.test(said.text);
      // Programs often serve their health on a port that they do not declare.
      if (isAstray && (isNew || !isPlatformNamespace(pod.ref.namespace)) && !hasComplaint)
        yield found(
          'port-matches-nothing',
          `${subject} on port ${probe.port}, which its pods do not have; they have ${listed(unique(declared))}`,
          [settingEvidence(trouble, [...container.specField, 'ports'])],
        );
      if (/statuscode: 404/.test(said.text) && probe.path)
        yield found(
          'probe-kills-container',
          `${subject} on the path ${probe.path}, which its container does not serve (404)`,
        );
      const wasStopped = [0, 2, 137, 143, null].includes(lastRunOf(container)?.exitCode ?? null);
      if (probe.type !== 'Readiness' && keepsRestarting(container, survey.now) && wasStopped && !hasComplaint)
        yield found(
          'probe-kills-container',
          `${subject} that keeps killing container ${container.name}: ${gistOfError(said.text.replace(/^.*?probe \w+: /, ''), 110)}`,
          words.filter(({ from }) => from === 'log').map(({ evidence }) => evidence),
        );
    }
  }
  // A row does not show its probes, but the kubelet says when it acts on one.
  const kill = survey.warnings.about(pod.ref).find(({ message }) => /failed (?:liveness|startup) probe/.test(message));
  const said = failures.find(({ text }) => !text.includes('Readiness probe'));
  const isUndescribed = pod.partial && pod.containers.every(({ probes }) => probes.length === 0);
  if (isUndescribed && said && !hasComplaint && (kill || crashedContainer(pod, survey.now)))
    yield {
      mechanism: 'probe-kills-container',
      culprit: graph.workloadOf(pod.ref),
      title: (subjects) =>
        `${subjects} is killed again and again by a probe: ${gistOfError(said.text.replace('Unhealthy: ', ''), 130)}`,
      evidence: [said.evidence, ...(kill ? [fieldEvidence(kill, kill.messageField, kill.text)] : [])],
      proof: 'logged',
      isLasting: true,
    };
}

/** Whether the path that a container cannot write to is on one of its claims. */
export function* fullVolume(pod: KubeObject, words: Words[], graph: Graph): Answers<Cause> {
  const said = words.find(({ text }) => /no space left|disk quota exceeded|ENOSPC|disk (?:is )?full/i.test(text));
  if (!said || said.from !== 'log') return;
  const claims = graph.from(pod.ref, 'references').filter(({ to }) => isKind(to, KINDS.claim));
  const mounts = readPod(pod).containers.flatMap(({ specField }) => listAt(pod.body, ...specField, 'volumeMounts'));
  const pathsOf = ({ field }: Edge): string[] =>
    mounts
      .filter((mount) => textAt(mount, 'name') === textAt(pod.body, ...(field ?? []).slice(0, 3), 'name'))
      .map((mount) => textAt(mount, 'mountPath'));
  // A path that is not absolute is in the program's data folder.
  const edge =
    claims.find((each) => pathsOf(each).some((path) => said.text.includes(path))) ??
    (/[\s"'=]\/\w/.test(said.text) ? undefined : claims[0]);
  if (!edge) return;
  const claim = graph.object(edge.to);
  const size = claim && textAt(claim.body, 'spec', 'resources', 'requests', 'storage');
  yield {
    mechanism: 'volume-full',
    culprit: edge.to,
    key: refKey(graph.workloadOf(pod.ref)),
    title: `${namedInFull(edge.to)}${size ? ` (${size})` : ''} is full, which stops ${named(graph.workloadOf(pod.ref))}: ${gistOfError(said.text, 110)}`,
    evidence: [
      said.evidence,
      ...(claim ? [settingEvidence(claim, ['spec', 'resources', 'requests'])] : []),
      settingEvidence(pod, edge.field ?? []),
    ],
    proof: 'shown',
  };
}
