import { MCO } from '../../manifests/refs.ts';
import { isEventKind } from '../../objects/events.ts';
import { standingOf } from '../../objects/standing.ts';
import type { View } from '../output.ts';
import { listIn, settle, textIn, type Tree } from '../tree.ts';

export function isFailing({ ref, tree }: View): boolean {
  if (isEventKind(ref)) return false;
  const { body } = settle(tree, 0, (range) => range);
  const { health, hasEnded } = standingOf({ ref, source: '', body, partial: true }, null);
  return health === 'bad' || hasEnded === true;
}

export function operatorVersion(operator: Tree): string {
  const own = listIn(operator, 'status', 'versions').find((entry) => textIn(entry, 'name') === 'operator');
  return textIn(own, 'version');
}

/** What two views of one object at one time must agree on. What a view does not show is left out. */
export function factsOfView(view: View): Map<string, string> {
  const { ref, tree, detail } = view;
  const conditions = listIn(tree, 'status', 'conditions');
  const facts: [string, string][] = [['uid', textIn(tree, 'metadata', 'uid')]];
  if (ref.kind === 'Pod') {
    // A crashing pod passes through Running and Error between one command and the next.
    const containers = listIn(tree, 'status', 'containerStatuses');
    const isReady = containers.length > 0 && containers.every((status) => textIn(status, 'ready') === 'true');
    facts.push(['failing', isFailing(view) ? 'yes' : isReady ? 'no' : '']);
  } else {
    for (const condition of conditions) {
      const [type, status] = [textIn(condition, 'type'), textIn(condition, 'status').toLowerCase()];
      // NotReady stands for both False and Unknown.
      facts.push([`condition ${type}`, type === 'Ready' && status === 'unknown' ? 'false' : status]);
    }
    facts.push(
      ['version', operatorVersion(tree) || textIn(tree, 'status', 'desired', 'version')],
      ['kubelet', textIn(tree, 'status', 'nodeInfo', 'kubeletVersion')],
      ['config', textIn(tree, 'status', 'configuration', 'name')],
      ['phase', textIn(tree, 'status', 'phase')],
      ['update', textIn(tree, 'metadata', 'annotations', `${MCO}/state`)],
      ['paused', textIn(tree, 'spec', 'paused')],
      ['disruptions', textIn(tree, 'status', 'disruptionsAllowed').replace(/^[1-9]\d*/, 'some')],
    );
  }
  if (ref.kind === 'Node')
    facts.push(['cordoned', textIn(tree, 'spec', 'unschedulable') || (detail === 'part' ? '' : 'false')]);
  if (ref.kind === 'CertificateSigningRequest' && detail !== 'part')
    facts.push(['decided', String(conditions.length > 0)]);
  return new Map(facts.filter(([, value]) => value));
}
