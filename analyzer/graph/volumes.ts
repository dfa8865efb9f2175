import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { parseQuantity } from '../objects/quantity.ts';
import { describeRequirement, labelsOf, matchesSelector, readSelector } from '../objects/selectors.ts';
import { textAt, textsAt, valueAt, type FieldPath } from '../text/json.ts';
import { listed } from '../text/words.ts';
import { Graph } from './graph.ts';

export const DEFAULT_CLASS = ['metadata', 'annotations', 'storageclass.kubernetes.io/is-default-class'];

/** Why a volume cannot be bound to a claim, to follow the volume's name. */
interface Misfit {
  volume: KubeObject;
  why: string;
  field: FieldPath;
}

/** Where an unbound claim could get its volume from. */
export interface Supply {
  storageClass: KubeObject | null;
  /** The volumes of its class. */
  volumes: KubeObject[];
  /** It names neither a class nor a volume, and no class in the snapshot is the default. */
  lacksDefault: boolean;
  /** Its class binds only once a pod uses it, and none does. */
  awaitsPod: boolean;
  /** Set if it depends on an existing volume and none fits: the nearest miss, or `none` if its class has no volume. */
  shortage: Misfit | 'none' | null;
}

export function supplyOf(claim: KubeObject, graph: Graph): Supply {
  const { ref, body, partial } = claim;
  const [className, volumeName] = [valueAt(body, 'spec', 'storageClassName'), textAt(body, 'spec', 'volumeName')];
  const storageClass = graph.object(refTo(KINDS.storageClass, textAt(className)));
  const volumes = graph
    .objects(KINDS.volume)
    .filter((volume) => textAt(volume.body, 'spec', 'storageClassName') === textAt(className));
  const hasDefault = (): boolean =>
    graph.objects(KINDS.storageClass).some((each) => textAt(each.body, ...DEFAULT_CLASS) === 'true');
  const awaitsPod =
    textAt(storageClass?.body, 'volumeBindingMode') === 'WaitForFirstConsumer' &&
    graph.to(ref, 'references', [KINDS.pod]).length === 0;
  const chosen = graph.object(refTo(KINDS.volume, volumeName));
  const isKnown = chosen || (isStatic(storageClass) && (volumes.length > 0 || graph.holdsAll(KINDS.volume)));
  const misfits = (chosen ? [chosen] : volumes).map((volume) => misfitOf(claim, volume));
  const isTaken = (misfit: Misfit | null): number => Number(misfit?.field[1] === 'claimRef');
  const nearest = misfits.includes(null) ? null : (misfits.sort((a, b) => isTaken(a) - isTaken(b))[0] ?? 'none');
  return {
    storageClass,
    volumes,
    lacksDefault: className === undefined && !partial && !volumeName && !hasDefault(),
    awaitsPod,
    shortage: isKnown && !awaitsPod ? nearest : null,
  };
}

/** Whether its volumes are made by hand. */
export function isStatic(storageClass: KubeObject | null): boolean {
  return !storageClass || textAt(storageClass.body, 'provisioner') === 'kubernetes.io/no-provisioner';
}

function misfitOf({ ref, body }: KubeObject, volume: KubeObject): Misfit | null {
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
      volume,
      why: `is ${phase || 'reserved'}, with a claimRef to ${own('claimRef', 'namespace')}/${own('claimRef', 'name')}`,
      field: ['spec', 'claimRef'],
    };
  if ((parseQuantity(own('capacity', 'storage')) ?? Infinity) < (parseQuantity(asked) ?? 0))
    return {
      volume,
      why: `has ${own('capacity', 'storage')}, and the claim asks for ${asked}`,
      field: ['spec', 'capacity'],
    };
  if (modes.length > 0) return { volume, why: `does not offer ${listed(modes)}`, field: ['spec', 'accessModes'] };
  if (own('storageClassName') !== textAt(body, 'spec', 'storageClassName'))
    return { volume, why: `has the class ${own('storageClassName') || '""'}`, field: ['spec', 'storageClassName'] };
  if ((own('volumeMode') || 'Filesystem') !== (textAt(body, 'spec', 'volumeMode') || 'Filesystem'))
    return { volume, why: 'has another volumeMode', field: ['spec', 'volumeMode'] };
  const selector = readSelector(valueAt(body, 'spec', 'selector'));
  return matchesSelector(selector, labelsOf(volume))
    ? null
    : {
        volume,
        why: `lacks the labels ${selector.map(describeRequirement).join(', ')}`,
        field: ['metadata', 'labels'],
      };
}
