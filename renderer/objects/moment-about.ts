import type { MomentSubject } from '#analyzer/logs/moment.ts';
import { isKind, KINDS, type ObjectRef } from '#analyzer/manifests/refs.ts';

/** Whose logs to suggest at a moment in an object's life. `workplace` stands in for a namespace that it lacks. */
export function momentAbout(ref: ObjectRef, workplace?: string): MomentSubject {
  if (isKind(ref, KINDS.node)) return { node: ref.name };
  return { namespace: ref.namespace || workplace, pod: isKind(ref, KINDS.pod) ? ref.name : undefined };
}
