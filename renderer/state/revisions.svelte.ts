/** Counters that a view reads in order to load again when stored data has changed. */
export const revisions = $state({
  /** The cases, and the snapshots that they have. */
  library: 0,
  /** What a snapshot holds, or how it is judged. */
  snapshots: 0,
});

export function snapshotsChanged(): void {
  revisions.library++;
  revisions.snapshots++;
}
