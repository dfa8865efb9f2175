import type { Kind, ObjectRef } from '#analyzer/manifests/refs.ts';

export interface CompareRoute {
  view: 'compare';
  /** The id of the other snapshot. */
  other?: string;
  /** Which side the open snapshot is. By default the one that was collected earlier comes first. */
  own?: 'before' | 'after';
  tab?: 'overview' | 'profile' | 'objects';
  /** Without it, the Objects tab lists the cluster's settings. */
  kind?: Kind;
  /** The object whose diff is open, and its counterpart in the second snapshot if that has another name. */
  open?: ObjectRef;
  against?: ObjectRef;
}
