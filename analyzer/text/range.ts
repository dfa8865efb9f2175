/** Offsets in the text as it was pasted, before any cleaning. */
export interface TextRange {
  start: number;
  end: number;
}
