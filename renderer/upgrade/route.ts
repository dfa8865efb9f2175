export interface UpgradeRoute {
  view: 'upgrade';
  /** By default the progress while something is updating, and otherwise the readiness. */
  page?: 'progress' | 'readiness';
  /** The version to check for. */
  to?: string;
}
