import type { Chunks } from '../byte-stream.ts';

/** An entry of an archive. A file's body must be consumed before the next entry is asked for. */
export type Member =
  | { type: 'file'; name: string; modifiedAt: number | null; body: Chunks }
  /** A second name for an earlier member. */
  | { type: 'hard-link'; name: string; target: string }
  | { type: 'symbolic-link'; name: string; target: string };
