import { refTo, type KubeObject } from '../manifests/refs.ts';
import { PROJECT } from './names.ts';

/** OpenShift stores no projects: its API server shows each namespace as one. */
export function projectOf(namespace: KubeObject): KubeObject {
  return {
    ...namespace,
    ref: refTo(PROJECT, namespace.ref.name),
    body: { ...namespace.body, apiVersion: `${PROJECT.group}/v1`, kind: PROJECT.kind },
  };
}
