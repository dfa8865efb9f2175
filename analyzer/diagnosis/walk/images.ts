import { gistOfError, givesReason } from '../../logs/telling.ts';
import { isKind, KINDS, refKey, refTo, type Kind } from '../../manifests/refs.ts';
import { readPod } from '../../objects/pod.ts';
import { textAt } from '../../text/json.ts';
import type { Trouble } from '../survey.ts';
import { stepsTo, type Answers, type Walker } from './answer.ts';
import { blamed, changesBeforeOnset, describeChange, findValue, isJustBefore, traceValue } from './blame.ts';
import { namedInFull, settingEvidence, shortImage } from './quoting.ts';
import type { Words } from './words.ts';

const PULL_SECRET = refTo(KINDS.secret, 'pull-secret', 'openshift-config');
/** These befall every image of a registry alike. */
const OF_THE_REGISTRY = /unauthorized|x509|no such host|connection refused|i\/o timeout|toomanyrequests/;
const BUILD: Kind = { group: 'build.openshift.io', kind: 'Build' };
const PULL_SETTINGS: Kind[] = [
  KINDS.proxy,
  ...['Image', 'ImageDigestMirrorSet', 'ImageTagMirrorSet'].map((kind) => ({ group: 'config.openshift.io', kind })),
  { group: 'operator.openshift.io', kind: 'ImageContentSourcePolicy' },
];

export function* unpulledImage(trouble: Trouble, words: Words[], walker: Walker): Answers {
  const { graph } = walker;
  const container = readPod(trouble).failing.find(({ state }) => /Image/.test(state?.reason ?? ''));
  const image = container?.image || /image "([^"]+)"/.exec(words.map(({ text }) => text).join())?.[1];
  if (!container || !image) return;
  const [, namespace, tag] = /^image-registry\.openshift-image-registry\.svc:5000\/([^/]+)\/(.+)/.exec(image) ?? [];
  const builds = walker.survey
    .ofKind(BUILD)
    .filter(({ ref, body }) => ref.namespace === namespace && textAt(body, 'spec', 'output', 'to', 'name') === tag);
  yield* stepsTo(
    builds.map(({ ref }) => ref),
    'That build should have pushed the image.',
    walker,
  );
  const origin = traceValue(trouble, [...container.specField, 'image'], image, graph);
  const registry = image.split('/')[0] ?? '';
  const settings = [...PULL_SETTINGS.flatMap((kind) => graph.objects(kind)), graph.object(PULL_SECRET) ?? []].flat();
  const [edit] = changesBeforeOnset(settings, trouble.since, graph).filter(
    ({ object }) =>
      isKind(object.ref, KINDS.secret) ||
      findValue(object.body, registry, ['spec']) ||
      findValue(object.body, 'registrySources', ['spec']) ||
      isKind(object.ref, KINDS.proxy),
  );
  const isNew = origin.change !== null && isJustBefore(origin.change, trouble.since);
  const general = edit && !isNew ? edit : undefined;
  const { setting, ...blame } = blamed(origin, trouble, graph, image);
  const said = words.find(({ text }) => givesReason(text)) ?? words[0];
  const error =
    said && givesReason(said.text)
      ? `: ${gistOfError(said.text.slice(said.text.lastIndexOf(registry)).replace(/^\S+ /, ''), 90)}`
      : '';
  const changed = general
    ? [settingEvidence(general.object, isKind(general.object.ref, KINDS.secret) ? ['data'] : ['spec'])]
    : [];
  yield {
    mechanism: 'image-pull-failing',
    culprit: general?.object.ref ?? blame.culprit,
    key: general ? refKey(general.object.ref) : OF_THE_REGISTRY.test(said?.text ?? '') ? registry : image,
    title: `${namedInFull(origin.object.ref)} names the image ${shortImage(image)}, which cannot be pulled${error}`,
    blame: general ? describeChange(general, trouble.since, graph) : isNew ? blame.blame : undefined,
    evidence: [...(said ? [said.evidence] : []), ...changed, setting],
    values: { container: container.name, image },
    proof: 'stated',
  };
}
