export interface SignaturesRoute {
  view: 'signatures';
  open?: string;
  /** The text of a signature that is not saved yet. */
  draft?: string;
}
