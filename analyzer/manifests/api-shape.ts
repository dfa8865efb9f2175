import { isObject, objectAt, textAt, valueAt, type JsonObject } from '../text/json.ts';
import { KINDS, MCO } from './refs.ts';

/** Makes an API object of what a node or a collector keeps in a shape of its own. `name` is for one that has none. */
export function withApiShape(value: unknown, kind: string | undefined, name: string): unknown {
  if (!isObject(value)) return value;
  if (kind === KINDS.event.kind) return value.metadata || !value.reason ? value : ofCompactedEvent(value, name);
  if (!value.metadata && value.name && /(?:^|\.)operator\.openshift\.io\//.test(textAt(value, 'apiVersion')))
    return ofOperatorSettings(value);
  return kind === KINDS.csr.kind && value.ObjectMeta ? ofAnonymisedRequest(value) : asConfig(value, name);
}

/** Insights keeps an event's last time, type, reason and message, but not what it is about. */
function ofCompactedEvent({ namespace, ...fields }: JsonObject, name: string): JsonObject {
  return { metadata: { name, namespace: textAt(namespace) }, ...fields };
}

/** Of an operator's settings, Insights keeps the name and no other metadata. */
function ofOperatorSettings({ name, ...fields }: JsonObject): JsonObject {
  const isNamespaced = fields.kind === KINDS.ingressController.kind;
  return { ...fields, metadata: { name, ...(isNamespaced && { namespace: 'openshift-ingress-operator' }) } };
}

/** Insights writes a CSR as its own Go structure, without the request's bytes or the signer. */
function ofAnonymisedRequest(value: JsonObject): JsonObject {
  const { Username: username, Groups: groups, Usages: usages } = objectAt(value, 'Spec');
  const { Conditions: conditions } = objectAt(value, 'Status');
  return { metadata: value.ObjectMeta, spec: { username, groups, usages }, status: conditions ? { conditions } : {} };
}

/** A bare Ignition file, or a node's copy of a config that lacks its type or name. */
function asConfig(value: JsonObject, name: string): JsonObject {
  const type = { apiVersion: `${MCO}/v1`, kind: KINDS.config.kind };
  if (textAt(value, 'ignition', 'version')) return { ...type, metadata: { name }, spec: { config: value } };
  if (value.kind || !valueAt(value, 'spec', 'config', 'ignition')) return value;
  return {
    ...value,
    ...type,
    metadata: { ...objectAt(value, 'metadata'), name: textAt(value, 'metadata', 'name') || name },
  };
}
