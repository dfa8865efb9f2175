import { formatYaml } from '../manifests/yaml.ts';
import { maskObject } from '../redaction/mask-object.ts';
import { splitLines } from '../text/decode.ts';
import { isObject, objectAt, textAt, valueAt, type JsonObject } from '../text/json.ts';
import { compareText } from '../text/words.ts';
import { diffRows, type DiffRow, type DiffSide } from './line-diff.ts';

export interface ObjectDiffOptions {
  /** Leaves out the fields in which any two objects differ. */
  hideNoise: boolean;
  revealSecrets: boolean;
}

/** By the top-level field that they are under. The same name elsewhere, as `addresses` in a spec, is a setting. */
const NOISE = new Map([
  ['metadata', /^(?:uid|resourceVersion|selfLink|generation|creationTimestamp)$/],
  [
    'status',
    /^(?:last(?:Heartbeat|Transition|Update|Probe|Schedule|Successful)Time|lastUpdated|(?:observed|last)Generation|uid|resourceVersion|bootID|machineID|systemUUID|containerID|images|relatedObjects|addresses)$/,
  ],
  ['spec', /^(?:providerID|renewTime)$/],
]);
/** Labels and annotations that only say which machine a node is, or which version of another object was last seen. */
const IDENTITY =
  /^(?:k8s\.ovn\.org|cloud\.network\.openshift\.io)\/|\/(?:hostname|machine|nodeid|lastSyncedControllerConfigResourceVersion)$/;

export function withoutManagedFields(body: JsonObject): JsonObject {
  const metadata = objectAt(body, 'metadata');
  // To read the field would be to parse it.
  const keys = Object.keys(metadata).filter((key) => key !== 'managedFields');
  return { ...body, metadata: Object.fromEntries(keys.map((key) => [key, metadata[key]])) };
}

/** The object as it is compared. */
export function comparableObject(body: JsonObject, hideNoise: boolean): JsonObject {
  const whole = withoutManagedFields(body);
  return Object.fromEntries(
    Object.keys(whole)
      .sort()
      .map((top) => {
        const isNoise = (field: string): boolean =>
          hideNoise && (NOISE.get(top)?.test(field) === true || (top === 'metadata' && IDENTITY.test(field)));
        return [top, normalised(whole[top], top, isNoise)];
      }),
  );
}

/** Null stands for an object that one side lacks. */
export function diffObjects(
  a: JsonObject | null,
  b: JsonObject | null,
  { hideNoise, revealSecrets }: ObjectDiffOptions,
): DiffRow[] {
  const [left, right] = [a && comparableObject(a, hideNoise), b && comparableObject(b, hideNoise)];
  if (revealSecrets) return diffRows(sideOf(left), sideOf(right));
  const [maskedLeft, maskedRight] = [left && maskObject(left), right && maskObject(right)];
  return diffRows(sideOf(maskedLeft), sideOf(withHiddenChanges(left, right, maskedLeft, maskedRight)));
}

function sideOf(body: unknown): DiffSide {
  const lines = body === null ? [] : splitLines(formatYaml(body));
  return { lines, shown: lines };
}

/** The masked right side, in which each value that differs only behind its mask says so. */
function withHiddenChanges(left: unknown, right: unknown, maskedLeft: unknown, maskedRight: unknown): unknown {
  const below = (child: unknown, step: string | number): unknown =>
    withHiddenChanges(valueAt(left, step), valueAt(right, step), valueAt(maskedLeft, step), child);
  if (Array.isArray(maskedRight)) return maskedRight.map(below);
  if (isObject(maskedRight))
    return Object.fromEntries(Object.entries(maskedRight).map(([field, child]) => [field, below(child, field)]));
  const isHidden = typeof maskedRight === 'string' && maskedLeft === maskedRight && left !== right;
  return isHidden ? `${maskedRight} (a masked part differs)` : maskedRight;
}

/** Sorts keys, and conditions by type, since their order means nothing. */
function normalised(value: unknown, key: string, isNoise: (field: string) => boolean): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => normalised(item, '', isNoise));
    return key === 'conditions' ? items.sort((a, b) => compareText(textAt(a, 'type'), textAt(b, 'type'))) : items;
  }
  if (!isObject(value)) return value;
  const fields = Object.keys(value).filter((field) => !isNoise(field));
  return Object.fromEntries(fields.sort().map((field) => [field, normalised(value[field], field, isNoise)]));
}
