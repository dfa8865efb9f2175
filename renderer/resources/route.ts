import type { Kind, ObjectRef } from '#analyzer/manifests/refs.ts';
import type { ResourceQuery } from '#electron/service/resources/page.ts';

export interface ResourcesRoute extends ResourceQuery {
  view: 'resources';
  /** Without it, what is unhealthy now. */
  kind?: Kind;
  open?: ObjectRef;
}
