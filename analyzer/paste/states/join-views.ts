import { isAnyKind, isKind, KINDS, refKey, type Kind, type ObjectRef } from '../../manifests/refs.ts';
import type { View } from '../output.ts';
import { apiVersionOf, resourceNamed } from '../resources.ts';
import type { Placed } from '../scan.ts';
import { isFields, listIn, mergeTrees, textIn, treeAt, type Tree } from '../tree.ts';

// What each command of a session shows is little. These fill in what follows from seeing them together.

type Joined = Pick<View, 'ref' | 'tree'>;

/** Controllers end their children's names in an ordinal, or in letters from an alphabet without vowels. */
const RANDOM = '[b-df-hj-np-tv-z2-9]';
const NAMED_AFTER: [child: Kind, owners: Kind[], ending: RegExp][] = [
  [
    KINDS.pod,
    [KINDS.replicaSet, KINDS.daemonSet, KINDS.job, KINDS.replicationController],
    new RegExp(`-${RANDOM}{5}$`),
  ],
  [KINDS.pod, [KINDS.deployment], new RegExp(`-${RANDOM}{5,10}-${RANDOM}{5}$`)],
  [KINDS.pod, [KINDS.statefulSet], /-\d{1,3}$/],
  [KINDS.replicaSet, [KINDS.deployment], new RegExp(`-${RANDOM}{5,10}$`)],
  [KINDS.job, [KINDS.cronJob], /-\d{8,}$/],
];

const NAMES_A_NAMESPACE = /\s(?:-n|--namespace|-A|--all-namespaces)/;

/** Commands without `-n` all ran in one namespace, which the description of any of their objects reveals. */
export function inTheirNamespace(placed: Placed[]): View[] {
  const views = placed.flatMap(({ output }) => output.views);
  const unflagged = new Set(
    placed.flatMap(({ asked, output }) => (asked && !NAMES_A_NAMESPACE.test(asked) ? output.views : [])),
  );
  const isUnplaced = ({ ref }: View): boolean => !ref.namespace && resourceNamed(ref.kind)?.namespaced === true;
  const unplaced = new Set(views.filter(isUnplaced).map(({ ref }) => refKey(ref)));
  const revealed = new Set(
    views.flatMap((view) =>
      unflagged.has(view) || unplaced.has(refKey({ ...view.ref, namespace: '' })) ? view.ref.namespace || [] : [],
    ),
  );
  const [namespace] = revealed;
  if (!namespace || revealed.size > 1) return views;
  return views.map((view) => {
    if (!isUnplaced(view)) return view;
    const isInside = resourceNamed(textIn(view.tree, 'involvedObject', 'kind'))?.namespaced;
    const tree = mergeTrees(view.tree, { metadata: { namespace }, ...(isInside && { involvedObject: { namespace } }) });
    return { ...view, ref: { ...view.ref, namespace }, tree };
  });
}

/** A row names no owner, but its own name does. A pod's row then has the labels and the spec of its owner's template. */
export function withOwners<Some extends Joined>(objects: Some[]): Some[] {
  const byKey = new Map(objects.map((object) => [refKey(object.ref), object]));
  const ownerOf = ({ name, ...ref }: ObjectRef): Joined | undefined =>
    NAMED_AFTER.filter(([child, , ending]) => isKind(ref, child) && ending.test(name))
      .flatMap(([, kinds, ending]) => kinds.map((kind) => refKey({ ...ref, ...kind, name: name.replace(ending, '') })))
      .map((key) => byKey.get(key))
      .find(Boolean);
  const pods = objects.filter(({ ref }) => isKind(ref, KINDS.pod));
  const topOf = (ref: ObjectRef): Joined | undefined => ownerOf(ownerOf(ref)?.ref ?? ref) ?? ownerOf(ref);
  const byTop = Map.groupBy(pods, ({ ref }) => topOf(ref));
  // In a rollout, nothing shows which pods were made from the present template.
  const rolling = new Set(
    [...byTop].flatMap(([top, own]) =>
      new Set(own.map(({ ref }) => ref.name.replace(/-\w+$/, ''))).size > 1 ? [top] : [],
    ),
  );
  return objects.map((object) => {
    const owner = textIn(object.tree, 'metadata', 'uid') ? undefined : ownerOf(object.ref);
    const resource = owner && resourceNamed(owner.ref.kind);
    if (!owner || !resource) return object;
    const ownerReferences = [{ apiVersion: apiVersionOf(resource), kind: resource.kind, name: owner.ref.name }];
    const top = topOf(object.ref);
    const templates = [top, owner].map((each) => treeAt(each?.tree, 'spec', 'template'));
    const inherited = isAnyKind(object.ref, KINDS.pod)
      ? inheritedBy(object.tree, mergeTrees(templates[0], templates[1]), rolling.has(top))
      : undefined;
    return { ...object, tree: mergeTrees(mergeTrees(inherited, object.tree), { metadata: { ownerReferences } }) };
  });
}

function inheritedBy(pod: Tree, template: Tree, isRolling: boolean): Tree {
  const spec = treeAt(template, 'spec');
  if (treeAt(pod, 'metadata', 'labels') && treeAt(pod, 'spec', 'containers')) return undefined;
  // A row does not say which of several containers it tells of.
  const isAmbiguous =
    listIn(spec, 'containers').length > 1 && listIn(pod, 'status', 'conditions').length > 0 && isFields(spec);
  return {
    metadata: { labels: treeAt(template, 'metadata', 'labels') },
    spec: isRolling ? undefined : isAmbiguous ? { ...spec, containers: undefined } : spec,
  };
}
