import { isKind, KINDS, type Kind, type KubeObject } from '../manifests/refs.ts';
import type { JsonObject } from '../text/json.ts';
import { NEWER_EVENT, PROJECT } from './names.ts';

/** A kind that no cluster stores: its API server shows the objects of another kind under that name. */
interface ApiView {
  kind: Kind;
  of: Kind;
  /** The fields that it calls otherwise. */
  renames: Record<string, string>;
}

const API_VIEWS: ApiView[] = [
  { kind: PROJECT, of: KINDS.namespace, renames: {} },
  {
    kind: NEWER_EVENT,
    of: KINDS.event,
    renames: {
      involvedObject: 'regarding',
      message: 'note',
      reportingComponent: 'reportingController',
      source: 'deprecatedSource',
      count: 'deprecatedCount',
      firstTimestamp: 'deprecatedFirstTimestamp',
      lastTimestamp: 'deprecatedLastTimestamp',
    },
  },
];

/** Undefined also if someone has collected objects of that very kind. */
export function viewOf(kind: Kind, held: Kind[]): ApiView | undefined {
  const view = API_VIEWS.find((other) => isKind(other.kind, kind));
  return view && !held.some((other) => isKind(other, kind)) ? view : undefined;
}

export function seenThrough({ kind, renames }: ApiView, object: KubeObject): KubeObject {
  const fields = Object.entries(object.body).map(([name, value]) => [
    Object.hasOwn(renames, name) ? renames[name] : name,
    value,
  ]);
  const body = { ...(Object.fromEntries(fields) as JsonObject), apiVersion: `${kind.group}/v1`, kind: kind.kind };
  return { ...object, ref: { ...object.ref, ...kind }, body };
}
