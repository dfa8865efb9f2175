import { Graph } from '../graph/graph.ts';
import { DEFAULT_CLASS, isStatic, supplyOf, type Supply } from '../graph/volumes.ts';
import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { createdAtOf } from '../objects/changes.ts';
import { citeField } from '../objects/citation.ts';
import { readPod } from '../objects/pod.ts';
import { textAt, textsAt, valueAt } from '../text/json.ts';
import { formatDuration, MINUTE } from '../text/time.ts';
import { listed } from '../text/words.ts';
import { attachmentStep, nodeStep } from './attachment.ts';
import { lastEventOf } from './last-event.ts';
import { lacking, quoted, stepNamed, traceOf, type Step, type Trace } from './trace.ts';

const [CLAIM, CLASS, VOLUME] = [stepNamed('Claim'), stepNamed('Class'), stepNamed('Volume')];
const USUAL_PROVISIONING = 5 * MINUTE;

/** Why a claim is pending, or its pod cannot use it: from its class and volume to the node. */
export function traceClaim(claim: KubeObject, graph: Graph): Trace {
  const supply = supplyOf(claim, graph);
  const pods = graph
    .to(claim.ref, 'references', [KINDS.pod])
    .flatMap(({ from }) => graph.object(from) ?? [])
    .map(readPod)
    .filter(({ phase }) => phase !== 'Succeeded' && phase !== 'Failed');
  const isBound = textAt(claim.body, 'status', 'phase') === 'Bound';
  const ofClass = classStep(claim, supply, isBound, graph);
  const volume = isBound ? graph.object(refTo(KINDS.volume, textAt(claim.body, 'spec', 'volumeName'))) : null;
  const steps = [
    claimStep(claim),
    ofClass,
    ofClass.result === 'broken'
      ? VOLUME('skipped', 'None can be made without a class.')
      : volumeStep(claim, supply, pods, graph),
    attachmentStep(isBound, volume, pods, graph),
    nodeStep(claim, isBound, pods, graph),
  ];
  return traceOf(steps, 'Every step is in order.');
}

function claimStep(claim: KubeObject): Step {
  const { body } = claim;
  const phase = textAt(body, 'status', 'phase');
  const asked = [
    textAt(body, 'spec', 'resources', 'requests', 'storage'),
    listed(textsAt(body, 'spec', 'accessModes')),
  ];
  const text = `${phase || 'Without a phase'}${asked.some(Boolean) ? `; it asks for ${asked.filter(Boolean).join(', ')}` : ''}.`;
  if (textAt(body, 'metadata', 'deletionTimestamp'))
    return CLAIM(
      'warn',
      `${text} It is being deleted, so no new pod can use it.`,
      [],
      [citeField(claim, 'metadata', 'deletionTimestamp')],
    );
  return CLAIM(phase === 'Bound' ? 'pass' : phase ? 'waiting' : 'unknown', text, [], [citeField(claim, 'status')]);
}

function classStep(
  claim: KubeObject,
  { storageClass, volumes, lacksDefault }: Supply,
  isBound: boolean,
  graph: Graph,
): Step {
  const [name, named] = [valueAt(claim.body, 'spec', 'storageClassName'), citeField(claim, 'spec', 'storageClassName')];
  if (storageClass) {
    const mode = textAt(storageClass.body, 'volumeBindingMode');
    const how = isStatic(storageClass)
      ? 'has no provisioner'
      : `has the provisioner ${textAt(storageClass.body, 'provisioner')}`;
    const text = `StorageClass ${storageClass.ref.name} ${how}${mode === 'WaitForFirstConsumer' ? ', and binds once a pod is placed' : ''}.`;
    return CLASS('pass', text, [storageClass], [named, citeField(storageClass, 'provisioner')]);
  }
  const needsNone = isBound || textAt(claim.body, 'spec', 'volumeName') !== '';
  if (textAt(name)) {
    if (needsNone || volumes.length > 0)
      return CLASS('skipped', `StorageClass ${textAt(name)} is not needed for a volume that exists.`, [], [named]);
    const missing = lacking(CLASS, refTo(KINDS.storageClass, textAt(name)), named, graph);
    const said = lastEventOf([claim], /^ProvisioningFailed$/, graph);
    const isSaid = missing.result === 'unknown' && said && /storageclass\S* "[^"]+" not found/.test(said.message);
    return isSaid ? CLASS('broken', quoted(said.message), [], [named, said.place]) : missing;
  }
  if (needsNone || name === '')
    return CLASS('skipped', 'It names none, and takes a volume that was made by hand.', [], [named]);
  if (claim.partial) return CLASS('unknown', 'The text does not show its class.');
  if (!graph.holdsAll(KINDS.storageClass))
    return CLASS('unknown', 'It names none, and the classes were not collected.', [], [named]);
  const classes = graph.objects(KINDS.storageClass);
  const evidence = [named, ...classes.map((each) => citeField(each, ...DEFAULT_CLASS))];
  return lacksDefault
    ? CLASS('broken', 'It names no class, and no StorageClass is the default.', classes, evidence)
    : CLASS('warn', 'It names no class, and has not been given the default one.', classes, evidence);
}

function volumeStep(claim: KubeObject, supply: Supply, pods: KubeObject[], graph: Graph): Step {
  const { body } = claim;
  const [name, named] = [textAt(body, 'spec', 'volumeName'), citeField(claim, 'spec', 'volumeName')];
  const phase = textAt(body, 'status', 'phase');
  const volume = graph.object(refTo(KINDS.volume, name));
  if (phase === 'Lost')
    return VOLUME('broken', `PersistentVolume ${name} is gone, or is bound to another claim.`, volume ? [volume] : [], [
      named,
    ]);
  if (name && !volume) {
    // Collectors take the volumes of the claims that they come upon, and a bound claim shows that its volume exists.
    const missing = lacking(VOLUME, refTo(KINDS.volume, name), named, graph);
    return phase === 'Bound' ? VOLUME('unknown', `PersistentVolume ${name} was not collected.`, [], [named]) : missing;
  }
  if (volume && phase === 'Bound') {
    const state = textAt(volume.body, 'status', 'phase');
    const text = `PersistentVolume ${name} is ${state || 'without a phase'}, with ${textAt(volume.body, 'spec', 'capacity', 'storage') || 'an unknown size'}.`;
    return VOLUME(
      state === 'Bound' ? 'pass' : state ? 'broken' : 'unknown',
      text,
      [volume],
      [citeField(volume, 'status')],
    );
  }
  const { shortage, awaitsPod, storageClass } = supply;
  if (shortage === 'none')
    return VOLUME(
      'broken',
      'It can only take a volume that was made by hand, and there is none of its class.',
      [],
      [citeField(claim, 'spec')],
    );
  if (shortage)
    return VOLUME(
      'broken',
      `No volume fits: PersistentVolume ${shortage.volume.ref.name} ${shortage.why}.`,
      [shortage.volume],
      [citeField(shortage.volume, ...shortage.field)],
    );

  const said =
    lastEventOf([claim], /^(?:ProvisioningFailed|FailedBinding|VolumeMismatch)$/, graph) ??
    lastEventOf([claim], /^ExternalProvisioning$/, graph);
  if (said && said.reason !== 'ExternalProvisioning')
    return VOLUME('broken', `${said.reason}: ${quoted(said.message)}`, [], [said.place]);
  const isPlaced = textAt(body, 'metadata', 'annotations', 'volume.kubernetes.io/selected-node') !== '';
  if (textAt(storageClass?.body, 'volumeBindingMode') === 'WaitForFirstConsumer' && !isPlaced && !said)
    return VOLUME(
      'waiting',
      awaitsPod || pods.length === 0
        ? 'None is bound until a pod uses the claim.'
        : 'None is bound until its pod is placed.',
    );
  const age = graph.now === null ? 0 : graph.now - (said?.first ?? createdAtOf(claim) ?? graph.now);
  if (!said && (isStatic(storageClass) || isPlaced || age < USUAL_PROVISIONING))
    return VOLUME('unknown', 'None is bound yet, and no event in this snapshot says why.');
  const text = `The provisioner${storageClass ? ` ${textAt(storageClass.body, 'provisioner')}` : ''} has made none in ${formatDuration(age)}, and reports no error.`;
  return VOLUME(age < USUAL_PROVISIONING ? 'waiting' : 'broken', text, [], [said?.place ?? citeField(claim, 'status')]);
}
