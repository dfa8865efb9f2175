import { isPlatformNamespace, KINDS, type KubeObject, type ObjectRef } from '../../manifests/refs.ts';
import { describeRequirement, type Requirement } from '../../objects/selectors.ts';
import { maskObject } from '../../redaction/mask-object.ts';
import { isObject, objectAt, textAt, valueAt, type FieldPath, type JsonObject } from '../../text/json.ts';
import { counted, listed, shortened } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import { fieldEvidence } from '../sign.ts';

const masked = new WeakMap<JsonObject, JsonObject>();
const LONGEST_VALUE = 80;

/** "Deployment web" */
export function named({ kind, name }: ObjectRef): string {
  return `${kind === KINDS.scc.kind ? 'SCC' : kind} ${name}`;
}

/** "Deployment web in shop". The platform's own are known by their names. */
export function namedInFull(ref: ObjectRef): string {
  return ref.namespace === '' || isPlatformNamespace(ref.namespace) ? named(ref) : `${named(ref)} in ${ref.namespace}`;
}

/** A field's value on one line, with secrets masked. */
export function valueText({ body }: KubeObject, field: FieldPath): string {
  const shown =
    masked.get(body) ?? maskObject({ ...body, metadata: { ...objectAt(body, 'metadata'), managedFields: null } });
  masked.set(body, shown);
  return inline(valueAt(shown, ...field));
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return value === undefined || value === null ? 'not set' : textAt(value) || '""';
  return `{${Object.entries(value)
    .map(([key, child]) => `${key}: ${inline(child)}`)
    .join(', ')}}`;
}

/** What people call a field: an environment variable by its name, and `name` or `value` with what it belongs to. */
export function fieldName({ body }: KubeObject, field: FieldPath): string {
  if (field.at(-1) === 'value' && field.at(-3) === 'env') return textAt(body, ...field.slice(0, -1), 'name');
  const steps = field.filter((step) => typeof step === 'string');
  const isVague = /^(?:name|key|value|type|port|path|url|address|memory|cpu|claim)$/.test(steps.at(-1) ?? '');
  return steps.slice(isVague ? -2 : -1).join('.');
}

/** `replicas: 0`, short enough for a title. */
export function settingText(object: KubeObject, field: FieldPath): string {
  return `${fieldName(object, field)}: ${shortened(valueText(object, field).replace(/\s+/g, ' '), LONGEST_VALUE)}`;
}

export function settingEvidence(object: KubeObject, field: FieldPath, marked = ''): Evidence {
  const value = valueText(object, field);
  const text = `${fieldName(object, field)}:${value.includes('\n') ? '\n' : ' '}${value}`;
  return fieldEvidence(object, field, text, marked || (value.length <= LONGEST_VALUE ? value : ''));
}

/** `a=b,c` */
export function selectorText(requirements: Requirement[]): string {
  return requirements.map(describeRequirement).join(', ');
}

/** "worker-a and worker-b", "7 nodes" */
export function fewNames(names: string[], noun: string, most = 2): string {
  return names.length > most ? counted(names.length, noun) : listed(names);
}

export function shortImage(image: string): string {
  return image.replace(/(@sha256:\w{12})\w+/, '$1…');
}
