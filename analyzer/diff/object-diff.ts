import { isObject, objectAt, textAt, type JsonObject } from '../manifests/json.ts';
import { formatYaml } from '../manifests/yaml.ts';
import { maskObject } from '../redaction/mask-object.ts';
import { splitLines } from '../text/decode.ts';
import { compareText } from '../text/words.ts';
import { diffRows, type DiffRow, type DiffSide } from './line-diff.ts';

export interface ObjectDiffOptions {
  /** Leaves out the fields in which any two objects differ. */
  hideNoise: boolean;
  revealSecrets: boolean;
}

const NOISE = new Set([
  'uid',
  'resourceVersion',
  'selfLink',
  'generation',
  'creationTimestamp',
  'lastHeartbeatTime',
  'lastTransitionTime',
  'bootID',
  'machineID',
  'systemUUID',
  'images',
  'relatedObjects',
  'providerID',
  'addresses',
]);
/** Labels and annotations that only say which machine a node is. */
const IDENTITY = /^(?:k8s\.ovn\.org|cloud\.network\.openshift\.io)\/|\/(?:hostname|machine|nodeid)$/;

export function withoutManagedFields(body: JsonObject): JsonObject {
  const metadata = Object.entries(objectAt(body, 'metadata')).filter(([key]) => key !== 'managedFields');
  return { ...body, metadata: Object.fromEntries(metadata) };
}

export function diffObjects(a: JsonObject, b: JsonObject, { hideNoise, revealSecrets }: ObjectDiffOptions): DiffRow[] {
  const side = (body: JsonObject): DiffSide => {
    const comparable = normalised(withoutManagedFields(body), '', hideNoise) as JsonObject;
    const lines = splitLines(formatYaml(revealSecrets ? comparable : maskObject(comparable)));
    return { lines, shown: lines };
  };
  return diffRows(side(a), side(b));
}

/** Sorts keys, and conditions by type, since their order means nothing. */
function normalised(value: unknown, key: string, hideNoise: boolean): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => normalised(item, '', hideNoise));
    return key === 'conditions' ? items.sort((a, b) => compareText(textAt(a, 'type'), textAt(b, 'type'))) : items;
  }
  if (!isObject(value)) return value;
  const fields = Object.keys(value).filter((field) => !(hideNoise && (NOISE.has(field) || IDENTITY.test(field))));
  return Object.fromEntries(fields.sort().map((field) => [field, normalised(value[field], field, hideNoise)]));
}
