import { isKind, KINDS, refTo, type KubeObject } from '../../manifests/refs.ts';
import { parseQuantity } from '../../objects/quantity.ts';
import { labelsOf, matchesSelector, readSelector } from '../../objects/selectors.ts';
import { REPLICATED_KINDS } from '../../objects/workload.ts';
import { textAt, textsAt, valueAt, type FieldPath } from '../../text/json.ts';
import { listed } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import { absentReferences } from './absent.ts';
import { stepsTo, type Answers, type Cause, type Walker } from './answer.ts';
import { blamed, changeOf, describeChange, originAt, type Origin } from './blame.ts';
import { named, namedInFull, selectorText, settingEvidence } from './quoting.ts';
import { messagesOf } from './words.ts';

const DEFAULT_CLASS = ['metadata', 'annotations', 'storageclass.kubernetes.io/is-default-class'];

/** Why a claim has no volume. One that waits for its first pod is in order. */
export function* whyUnbound(trouble: Trouble, walker: Walker): Answers {
  const { graph, survey } = walker;
  const { ref, body } = trouble;
  const words = messagesOf(trouble, survey);
  const className = valueAt(body, 'spec', 'storageClassName');
  const storageClass = graph.object(refTo(KINDS.storageClass, textAt(className)));
  const unbound = (origin: Origin, claim: string, more: Evidence[] = []): Cause => {
    const { setting, ...blame } = blamed(origin, trouble, graph);
    const evidence = [setting, ...words.slice(0, 1).map((each) => each.evidence), ...more];
    return {
      ...blame,
      mechanism: 'claim-without-volume',
      title: `${namedInFull(origin.object.ref)} ${claim}`,
      evidence,
      proof: 'shown',
    };
  };
  const volumes = graph
    .objects(KINDS.volume)
    .filter((volume) => textAt(volume.body, 'spec', 'storageClassName') === textAt(className));
  // A class need not exist for volumes that were made by hand.
  if (volumes.length === 0 || textAt(body, 'spec', 'volumeName')) yield* absentReferences(trouble, words, walker);
  if (trouble.standing.state !== 'Pending') return;
  if (className === undefined && !trouble.partial && !textAt(body, 'spec', 'volumeName')) {
    const classes = graph.objects(KINDS.storageClass);
    const [change] = classes.flatMap((each) => changeOf(each, DEFAULT_CLASS, graph) ?? []);
    if (!classes.some((each) => textAt(each.body, ...DEFAULT_CLASS) === 'true')) {
      const cause = unbound(
        originAt(trouble, ['spec'], graph),
        'names no storage class, and no StorageClass is the default',
        classes.slice(0, 2).map((each) => settingEvidence(each, DEFAULT_CLASS)),
      );
      yield {
        ...cause,
        key: 'default-class',
        blame: describeChange(change ?? null, trouble.since, graph),
        isLasting: true,
      };
    }
  }
  const provisioner = textAt(storageClass?.body, 'provisioner');
  const isByHand = !storageClass || provisioner === 'kubernetes.io/no-provisioner';
  const isWanted =
    graph.to(ref, 'references', [KINDS.pod]).length > 0 ||
    textAt(storageClass?.body, 'volumeBindingMode') !== 'WaitForFirstConsumer';
  const chosen = graph.object(refTo(KINDS.volume, textAt(body, 'spec', 'volumeName')));
  if (isWanted && (chosen || (isByHand && (volumes.length > 0 || graph.holdsAll(KINDS.volume))))) {
    const misfits = (chosen ? [chosen] : volumes).map((volume) => ({ volume, misfit: misfitOf(trouble, volume) }));
    const [nearest] = misfits.sort(
      (a, b) => Number(a.misfit?.field[1] === 'claimRef') - Number(b.misfit?.field[1] === 'claimRef'),
    );
    if (!nearest)
      yield unbound(
        originAt(trouble, ['spec'], graph),
        'can only take a volume that was made by hand, and there is none of its class',
      );
    else if (nearest.misfit && misfits.every(({ misfit }) => misfit))
      yield unbound(
        originAt(trouble, ['spec'], graph),
        `fits no volume: ${named(nearest.volume.ref)} ${nearest.misfit.why}`,
        [settingEvidence(nearest.volume, nearest.misfit.field)],
      );
  }
  const isAwaited = words.length > 0 && words.every(({ text }) => text.startsWith('ExternalProvisioning'));
  if (!isAwaited) return;
  const drivers = survey
    .ofKind(...REPLICATED_KINDS)
    .filter((workload) => /csi|provisioner/.test(workload.ref.name) && !isKind(workload.ref, KINDS.daemonSet));
  yield* stepsTo(
    drivers.map((driver) => driver.ref),
    'The claim waits for its provisioner.',
    walker,
  );
  if (storageClass)
    yield unbound(
      originAt(storageClass, ['provisioner'], graph),
      `names the provisioner ${provisioner}, which does not answer ${named(ref)}`,
    );
}

function misfitOf({ ref, body }: KubeObject, volume: KubeObject): { why: string; field: FieldPath } | null {
  const own = (...path: string[]): string => textAt(volume.body, 'spec', ...path);
  const asked = textAt(body, 'spec', 'resources', 'requests', 'storage');
  const modes = textsAt(body, 'spec', 'accessModes').filter(
    (mode) => !textsAt(volume.body, 'spec', 'accessModes').includes(mode),
  );
  const phase = textAt(volume.body, 'status', 'phase');
  if (
    own('claimRef', 'name') &&
    (phase === 'Released' || own('claimRef', 'name') !== ref.name || own('claimRef', 'namespace') !== ref.namespace)
  )
    return {
      why: `is ${phase || 'reserved'}, with a claimRef to ${own('claimRef', 'namespace')}/${own('claimRef', 'name')}`,
      field: ['spec', 'claimRef'],
    };
  if ((parseQuantity(own('capacity', 'storage')) ?? Infinity) < (parseQuantity(asked) ?? 0))
    return { why: `has ${own('capacity', 'storage')}, and the claim asks for ${asked}`, field: ['spec', 'capacity'] };
  if (modes.length > 0) return { why: `does not offer ${listed(modes)}`, field: ['spec', 'accessModes'] };
  if (own('storageClassName') !== textAt(body, 'spec', 'storageClassName'))
    return { why: `has the class ${own('storageClassName') || '""'}`, field: ['spec', 'storageClassName'] };
  if ((own('volumeMode') || 'Filesystem') !== (textAt(body, 'spec', 'volumeMode') || 'Filesystem'))
    return { why: 'has another volumeMode', field: ['spec', 'volumeMode'] };
  const selector = readSelector(valueAt(body, 'spec', 'selector'));
  return matchesSelector(selector, labelsOf(volume))
    ? null
    : { why: `lacks the labels ${selectorText(selector)}`, field: ['metadata', 'labels'] };
}
