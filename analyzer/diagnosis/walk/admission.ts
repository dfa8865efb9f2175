import { servicesIn } from '../../graph/addresses.ts';
import { WEBHOOK_KINDS } from '../../graph/admission.ts';
import { Graph } from '../../graph/graph.ts';
import { PROJECT_SELECTOR } from '../../graph/scheduling.ts';
import { gistOfError } from '../../logs/telling.ts';
import { KINDS, refTo, type KubeObject, type ObjectRef } from '../../manifests/refs.ts';
import { creationOf } from '../../objects/changes.ts';
import { containersOf, templateField } from '../../objects/workload.ts';
import { listAt, textAt, valueAt, type FieldPath } from '../../text/json.ts';
import { capitalised, shortened } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import { through, type Answer, type Answers, type Cause, type Mechanism, type Walker } from './answer.ts';
import { changeOf, changesBeforeOnset, describeChange, findValue, holdsWord, isJustBefore } from './blame.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import { backendOf } from './wiring.ts';
import type { Words } from './words.ts';

type Refusal = [sign: RegExp, explain: (match: RegExpExecArray, refused: Refused) => Iterable<Answer>];

interface Refused {
  trouble: Trouble;
  words: Words;
  walker: Walker;
  /** The workload or other object whose write was refused, in words. */
  what: string;
}

const REFUSALS: Refusal[] = [
  [/(?:exceeded|failed) quota: ([\w.-]+)[,:] (.*)/, quota],
  [/(?:m(?:ax|in)imum (\S+) usage per (\w+) is|(\S+) max limit to request ratio per (\w+) is).*/, limitRange],
  [/Invalid value: .*must be less than or equal to (\S+) limit.*/, limitRange],
  [/violates PodSecurity "(\w+)[^"]*": (.*)/, podSecurity],
  [/unable to validate against any security context constraint: (.*)/s, securityContext],
  [/failed calling (?:admission )?webhook "([\w.-]+)": (.*)/, unreachableWebhook],
  [/admission webhook "([\w.-]+)" denied the request:? ?(.*)/s, denial],
  [/ValidatingAdmissionPolicy '([\w.-]+)'.*? denied request: (.*)/s, denial],
  [/pod node label selector (?:conflicts with its|does not extend) project node label selector/, projectSelector],
];

/** Which object refuses admission, by what the API server answered. */
export function* refusals(trouble: Trouble, all: Words[], walker: Walker): Answers {
  const what = named(walker.graph.workloadOf(trouble.ref));
  for (const words of all) {
    for (const [sign, explain] of REFUSALS) {
      const match = sign.exec(words.text.replace(/\\+"/g, '"'));
      if (match) yield* explain(match, { trouble, words, walker, what });
    }
  }
}

/** The admitting object may not have been collected, and then the answer alone shows it. */
function refusedBy(
  mechanism: Mechanism,
  culprit: ObjectRef,
  field: FieldPath,
  title: string,
  { trouble, words, walker: { graph } }: Refused,
  more: Evidence[] = [],
): Cause {
  const object = graph.object(culprit);
  const change = object && (changeOf(object, field, graph) ?? creationOf(object));
  const workload = graph.object(graph.workloadOf(trouble.ref));
  const [own] = changesBeforeOnset(workload ? [workload] : [], trouble.since, graph);
  const recent = [change && isJustBefore(change, trouble.since) ? change : null, own].find(Boolean);
  return {
    mechanism,
    culprit,
    title,
    blame: describeChange(recent ?? null, trouble.since, graph),
    evidence: [
      ...(object && valueAt(object.body, ...field) !== undefined ? [settingEvidence(object, field)] : []),
      words.evidence,
      ...more,
    ],
    proof: 'shown',
    isLasting: true,
  };
}

function* quota([said, name = '', detail = '']: RegExpExecArray, refused: Refused): Answers {
  const { trouble, walker, what } = refused;
  const shared = refTo(KINDS.clusterQuota, name);
  const culprit = walker.graph.object(shared) ? shared : refTo(KINDS.quota, name, trouble.ref.namespace);
  const [, used, limit] = /used: (\S+), limited: (\S+)/.exec(detail) ?? [];
  const title = said.startsWith('exceeded')
    ? `${namedInFull(culprit)} allows ${limit ?? 'no more'}${used ? ` and ${used} is used` : ''}, so ${what} cannot grow`
    : `${namedInFull(culprit)} refuses the pods of ${what}: they ${shortened(detail.replace(/ for: [^;]*/g, '').replaceAll('; ', ', '), 100)}`;
  yield refusedBy(
    'pod-quota-exceeded',
    culprit,
    culprit === shared ? ['spec', 'quota', 'hard'] : ['spec', 'hard'],
    title,
    refused,
  );
}

function* limitRange([said, ...parts]: RegExpExecArray, refused: Refused): Answers {
  const { trouble, walker, what } = refused;
  const resource = parts.find(Boolean) ?? '';
  const ranges = walker.graph.objects(KINDS.limitRange, trouble.ref.namespace);
  const range = ranges.find(({ body }) => findValue(body, resource, ['spec'])) ?? ranges[0];
  const culprit = range?.ref ?? refTo(KINDS.namespace, trouble.ref.namespace);
  const subject = range ? namedInFull(range.ref) : `A LimitRange in ${trouble.ref.namespace}`;
  const how = said.startsWith('Invalid') ? 'has a default limit below the request of' : 'refuses the pods of';
  const workload = walker.graph.object(walker.graph.workloadOf(trouble.ref));
  const asked = workload
    ? containersOf(workload)
        .slice(0, 1)
        .map(({ specField }) => settingEvidence(workload, [...specField, 'resources']))
    : [];
  yield refusedBy(
    'limit-range-refuses',
    culprit,
    ['spec', 'limits'],
    `${subject} ${how} ${what}: ${gistOfError(said, 110)}`,
    refused,
    asked,
  );
}

function* podSecurity([, level = '', detail = '']: RegExpExecArray, refused: Refused): Answers {
  const culprit = refTo(KINDS.namespace, refused.trouble.ref.namespace);
  const broken = detail.replace(/ \((?:[^()]|\([^()]*\))*\)/g, '');
  const title = `${named(culprit)} enforces the ${level} pod security level, which refuses ${refused.what}: ${shortened(broken, 110)}`;
  yield refusedBy(
    'pod-security-refuses',
    culprit,
    ['metadata', 'labels', 'pod-security.kubernetes.io/enforce'],
    title,
    refused,
  );
}

function* securityContext([, detail = '']: RegExpExecArray, refused: Refused): Answers {
  const { trouble, walker, what } = refused;
  const { graph } = walker;
  const objection =
    /(?:provider "?([\w-]+)"?: )?(\.?[\w.[\]]+: Invalid value: .*?)(?=, provider |, spec\.|\]$|$)/s.exec(detail);
  const [edit] = changesBeforeOnset(graph.objects(KINDS.scc), trouble.since, graph).filter(({ object }) =>
    holdsWord(detail, object.ref.name),
  );
  const workload = graph.object(graph.workloadOf(trouble.ref));
  const why = objection?.[2] ? `: ${shortened(objection[2], 120)}` : '';
  if (edit?.fields[0])
    yield refusedBy(
      'scc-rejects-pod',
      edit.object.ref,
      edit.fields[0],
      `${named(edit.object.ref)} no longer admits the pods of ${what}${why}`,
      refused,
    );
  if (!workload) return;
  const field = [...(templateField(workload.ref) ?? []), 'spec', 'serviceAccountName'];
  const account = textAt(workload.body, ...field) || 'default';
  yield refusedBy(
    'scc-rejects-pod',
    workload.ref,
    field,
    `${namedInFull(workload.ref)} asks for more than the SCCs of service account ${account} allow${why}`,
    refused,
  );
}

function webhookNamed(name: string, graph: Graph): { configuration: KubeObject; field: FieldPath } | undefined {
  return WEBHOOK_KINDS.flatMap((kind) => graph.objects(kind)).flatMap((configuration) => {
    const position = listAt(configuration.body, 'webhooks').findIndex((hook) => textAt(hook, 'name') === name);
    return position < 0 ? [] : [{ configuration, field: ['webhooks', position] }];
  })[0];
}

function* unreachableWebhook([, name = '', detail = '']: RegExpExecArray, refused: Refused): Answers {
  const { trouble, words, walker, what } = refused;
  const { graph } = walker;
  const hook = webhookNamed(name, graph);
  const culprit = hook?.configuration.ref ?? refTo(KINDS.validatingWebhook, name);
  const field = [...(hook?.field ?? []), 'clientConfig', 'service'];
  const [address] = servicesIn(detail, trouble.ref.namespace, graph);
  const caller = `webhook ${name}${hook ? ` of ${named(culprit)}` : ''}`;
  const stated = hook ? [settingEvidence(hook.configuration, field)] : [];
  if (address && graph.presence(address.service) === 'present' && !/x509|tls:/.test(detail))
    yield* through(
      [culprit],
      backendOf(
        address.service,
        { trouble, port: address.port, user: caller, evidence: [words.evidence, ...stated] },
        walker,
      ),
    );
  const isGone = /service "[^"]*" not found/.test(detail);
  const title = isGone
    ? `${capitalised(caller)} calls ${address ? namedInFull(address.service) : `Service ${/service "([^"]*)"/.exec(detail)?.[1]}`}, which does not exist, so the API refuses ${what}`
    : `${capitalised(caller)} does not answer, so the API refuses ${what}: ${gistOfError(detail, 110)}`;
  yield {
    ...refusedBy('webhook-unreachable', culprit, field, title, refused),
    values: { webhook: name },
    isLasting: isGone,
  };
}

function* denial([said, name = '', detail = '']: RegExpExecArray, refused: Refused): Answers {
  const hook = said.startsWith('admission') ? webhookNamed(name, refused.walker.graph) : undefined;
  const culprit =
    hook?.configuration.ref ??
    refTo(said.startsWith('admission') ? KINDS.validatingWebhook : KINDS.admissionPolicy, name);
  const subject = said.startsWith('admission')
    ? `Webhook ${name}${hook ? ` of ${named(culprit)}` : ''}`
    : named(culprit);
  const binding = /with binding '([\w.-]+)'/.exec(said)?.[1];
  const title = `${subject}${binding && binding !== name ? `, bound by ${binding},` : ''} refuses ${refused.what}: ${gistOfError(detail, 130)}`;
  yield {
    ...refusedBy('webhook-denied', culprit, hook ? [...hook.field, 'rules'] : ['spec', 'validations'], title, refused),
    values: { webhook: name },
  };
}

function* projectSelector(_: RegExpExecArray, refused: Refused): Answers {
  const culprit = refTo(KINDS.namespace, refused.trouble.ref.namespace);
  const selector = textAt(refused.walker.graph.object(culprit)?.body, ...PROJECT_SELECTOR);
  const title = `${named(culprit)} has the node selector ${selector || 'of the project'}, which conflicts with that of ${refused.what}`;
  yield refusedBy('pod-placement-impossible', culprit, PROJECT_SELECTOR, title, refused);
}
