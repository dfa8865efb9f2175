import { Graph } from '../graph/graph.ts';
import { KINDS, refTo, type Kind, type KubeObject } from '../manifests/refs.ts';
import { citeField } from '../objects/citation.ts';
import { conditionField } from '../objects/conditions.ts';
import type { Pod } from '../objects/pod.ts';
import { flagAt, textAt, textsAt, valueAt } from '../text/json.ts';
import { listed, unique } from '../text/words.ts';
import { lastEventOf } from './last-event.ts';
import { namesOf, quoted, stepNamed, type Step } from './trace.ts';

const [ATTACHMENT, NODE] = [stepNamed('Attachment'), stepNamed('Node')];
const DRIVER: Kind = { group: 'storage.k8s.io', kind: 'CSIDriver' };
const NEVER_ATTACHED = ['nfs', 'local', 'hostPath', 'cephfs', 'glusterfs', 'azureFile'];

/** A pod mounts its volumes before it starts any container. */
function awaitsVolumes({ node, phase, containers }: Pod): boolean {
  return (
    node !== '' &&
    phase === 'Pending' &&
    containers.every(({ state }) => !state || /^(?:ContainerCreating|PodInitializing)$/.test(state.reason))
  );
}

/** `pods` are those that use the volume's claim. */
export function attachmentStep(isBound: boolean, volume: KubeObject | null, pods: Pod[], graph: Graph): Step {
  if (!isBound) return ATTACHMENT('skipped', 'There is no volume to attach yet.');
  const waiting = pods.filter(awaitsVolumes);
  const attachments = (volume ? graph.to(volume.ref, 'references', [KINDS.volumeAttachment]) : []).flatMap(
    ({ from }) => graph.object(from) ?? [],
  );
  const nodeOf = ({ body }: KubeObject): string => textAt(body, 'spec', 'nodeName');
  for (const attachment of attachments) {
    const field = ['attachError', 'detachError']
      .map((key) => ['status', key, 'message'])
      .find((at) => textAt(attachment.body, ...at));
    if (!field) continue;
    const text = `${field[1] === 'attachError' ? 'Attaching it to' : 'Detaching it from'} ${nodeOf(attachment)} fails: ${quoted(textAt(attachment.body, ...field))}`;
    const isInUse = pods.length > 0 && pods.every(({ phase }) => phase === 'Running');
    return ATTACHMENT(isInUse ? 'warn' : 'broken', text, [attachment], [citeField(attachment, ...field)]);
  }
  const attached = attachments.filter(({ body }) => flagAt(body, 'status', 'attached'));
  const evidence = attachments.map((each) => citeField(each, 'status'));
  const nodes = unique(attached.map(nodeOf));
  const unserved = waiting.filter(({ node }) => !nodes.includes(node));
  const isShared = textsAt(volume?.body, 'spec', 'accessModes').some((mode) => mode.endsWith('Many'));
  const [stuck] = unserved;
  if (stuck && nodes.length > 0 && !isShared) {
    const text = `It can be on one node only, and is attached to ${listed(nodes)}, while pod ${stuck.ref.name} waits on ${stuck.node}.`;
    return ATTACHMENT('broken', text, attached, [...evidence, citeField(stuck, 'spec', 'nodeName')]);
  }
  const said = lastEventOf(unserved, /^FailedAttachVolume$/, graph);
  if (said && (!volume || said.message.includes(volume.ref.name)))
    return ATTACHMENT('broken', quoted(said.message), attachments, [said.place]);
  if (!volume) return ATTACHMENT('unknown', 'This takes the volume to tell.');
  const driver = graph.object(refTo(DRIVER, textAt(volume.body, 'spec', 'csi', 'driver')));
  if (
    NEVER_ATTACHED.some((type) => valueAt(volume.body, 'spec', type)) ||
    flagAt(driver?.body, 'spec', 'attachRequired') === false
  )
    return ATTACHMENT('skipped', 'Such a volume is mounted without being attached.', driver ? [driver] : [], [
      citeField(driver ?? volume, 'spec'),
    ]);
  if (nodes.length > 0 && !stuck) return ATTACHMENT('pass', `It is attached to ${listed(nodes)}.`, attached, evidence);
  if (attachments.length > 0)
    return ATTACHMENT(
      'waiting',
      `It is not yet attached to ${stuck?.node ?? listed(attachments.map(nodeOf))}.`,
      attachments,
      evidence,
    );
  return pods.some(({ node }) => node) ||
    !graph.holdsAll(KINDS.pod, textAt(volume.body, 'spec', 'claimRef', 'namespace'))
    ? ATTACHMENT('unknown', 'This snapshot has no VolumeAttachment for it.')
    : ATTACHMENT('skipped', 'It is attached only once a pod is placed.');
}

export function nodeStep({ ref, body }: KubeObject, isBound: boolean, pods: Pod[], graph: Graph): Step {
  if (pods.length === 0)
    return graph.holdsAll(KINDS.pod, ref.namespace)
      ? NODE('skipped', 'No pod uses the claim.')
      : NODE('unknown', 'The pods that may use it were not collected.');
  const unplaced = pods.find(({ unscheduled }) => unscheduled);
  if (unplaced?.unscheduled) {
    const { field, text } = conditionField(unplaced.unscheduled);
    const isForClaim = !isBound && /unbound immediate|VolumeBinding/.test(text);
    const said = isForClaim
      ? `Pod ${unplaced.ref.name} waits for the claim.`
      : `Pod ${unplaced.ref.name} cannot be placed: ${quoted(text)}`;
    return NODE(isForClaim ? 'waiting' : 'broken', said, [unplaced], [citeField(unplaced, ...field)]);
  }
  const names = unique(pods.flatMap(({ node }) => node || []));
  if (names.length === 0) return NODE('waiting', `No node is chosen yet for ${namesOf(pods, 'pod')}.`, pods);
  const nodes = names.flatMap((name) => graph.object(refTo(KINDS.node, name)) ?? []);
  const down = nodes.find((node) => graph.cluster.nodes.some(({ name, ready }) => name === node.ref.name && !ready));
  if (down)
    return NODE(
      'broken',
      `Node ${down.ref.name} is not ready.`,
      [down, ...pods],
      [citeField(down, 'status', 'conditions')],
    );
  const waiting = pods.filter(awaitsVolumes);
  const said = lastEventOf(waiting, /^Failed(?:Mount|MapVolume)$/, graph);
  // A pod's other volumes fail with the same reason.
  if (
    said &&
    (said.message.includes(`"${textAt(body, 'spec', 'volumeName')}"`) ||
      said.message.includes('Unable to attach or mount'))
  )
    return NODE('broken', `Pod ${said.about.name} cannot mount its volumes: ${quoted(said.message)}`, waiting, [
      said.place,
    ]);
  const evidence = pods.slice(0, 2).map((pod) => citeField(pod, 'status'));
  if (waiting.length > 0)
    return NODE(
      'waiting',
      `${namesOf(waiting, 'pod')} on ${listed(names)} ${waiting.length > 1 ? 'have' : 'has'} not started yet.`,
      [...nodes, ...waiting],
      evidence,
    );
  const text = `It is mounted on ${listed(names)} by ${namesOf(pods, 'pod')}.`;
  return nodes.length < names.length
    ? NODE('unknown', `${text} The node was not collected.`, pods, evidence)
    : NODE('pass', text, [...nodes, ...pods], evidence);
}
