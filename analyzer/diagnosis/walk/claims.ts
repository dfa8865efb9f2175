import { DEFAULT_CLASS, supplyOf } from '../../graph/volumes.ts';
import { isKind, KINDS } from '../../manifests/refs.ts';
import { REPLICATED_KINDS } from '../../objects/workload.ts';
import { textAt } from '../../text/json.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import { absentReferences } from './absent.ts';
import { stepsTo, type Answers, type Cause, type Walker } from './answer.ts';
import { blamed, changeOf, describeChange, originAt, type Origin } from './blame.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import { messagesOf } from './words.ts';

/** Why a claim has no volume. One that waits for its first pod is in order. */
export function* whyUnbound(trouble: Trouble, walker: Walker): Answers {
  const { graph, survey } = walker;
  const { ref, body } = trouble;
  const words = messagesOf(trouble, survey);
  const { storageClass, volumes, lacksDefault, shortage } = supplyOf(trouble, graph);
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
  // A class need not exist for volumes that were made by hand.
  if (volumes.length === 0 || textAt(body, 'spec', 'volumeName')) yield* absentReferences(trouble, words, walker);
  if (trouble.standing.state !== 'Pending') return;
  if (lacksDefault) {
    const classes = graph.objects(KINDS.storageClass);
    const [change] = classes.flatMap((each) => changeOf(each, DEFAULT_CLASS, graph) ?? []);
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
  if (shortage === 'none')
    yield unbound(
      originAt(trouble, ['spec'], graph),
      'can only take a volume that was made by hand, and there is none of its class',
    );
  else if (shortage)
    yield unbound(originAt(trouble, ['spec'], graph), `fits no volume: ${named(shortage.volume.ref)} ${shortage.why}`, [
      settingEvidence(shortage.volume, shortage.field),
    ]);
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
      `names the provisioner ${textAt(storageClass.body, 'provisioner')}, which does not answer ${named(ref)}`,
    );
  const provisioner = /provisioner ['"]([^'"]+)/.exec(words[0]?.text ?? '')?.[1];
  if (provisioner)
    yield {
      ...unbound(
        originAt(trouble, ['spec', 'storageClassName'], graph),
        `waits for the provisioner ${provisioner}, which does not answer`,
      ),
      key: provisioner,
    };
}
