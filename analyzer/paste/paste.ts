import type { KubeObject, ObjectRef } from '../manifests/refs.ts';
import type { LogOrigin } from '../snapshot/log-origin.ts';
import type { CollectionTime } from '../snapshot/reader.ts';
import { textAt, type JsonObject } from '../text/json.ts';
import type { TextRange } from '../text/range.ts';

/** A stretch that was recognised as one command's output. Blocks are in order and never overlap. */
export interface PasteBlock extends TextRange {
  form: 'table' | 'describe' | 'yaml' | 'json' | 'log';
  /** For the user, such as "5 nodes" or "Log of machine-config-daemon". */
  label: string;
}

export interface PastedObject extends TextRange {
  ref: ObjectRef;
  /** In the shape of the real API object, with the fields that the text gives. */
  body: JsonObject;
  /** True unless it comes from complete YAML or JSON. */
  partial: boolean;
  /** True if the text lists all of its kind in its namespace. */
  isListed: boolean;
  /** Where each field that the text states was read, by `formatFieldPath`. Other fields fall back to the object's range. */
  fields: Record<string, TextRange>;
}

/** Lines of a log, or of text that is in no block. `text` is cleaned, and holds no line break. */
export interface PastedLines {
  /** Null if the text does not say whose log it is. */
  origin: LogOrigin | null;
  /** True for prose and commands, as opposed to a program's output. */
  isProse: boolean;
  lines: (TextRange & { text: string })[];
}

/** One cluster at one time, put together from some of a paste's blocks. */
export interface PastedState {
  /** What several blocks say of one object is merged. */
  objects: PastedObject[];
  logs: PastedLines[];
  /** The moment of the commands, from which the ages in tables were counted back to make timestamps. */
  anchor: CollectionTime;
  /** Output that was recognised but could not be read in full. */
  problems: { start: number; message: string }[];
}

export interface Paste {
  blocks: PasteBlock[];
  /** The suggested split. Each state is a list of ranges, and together they cover the text exactly once. */
  states: TextRange[][];
  /** True if lines had to be joined again, without which a log cannot be read either. */
  wasWrapped: boolean;
  /** The text as it was pasted, but for the breaks of wrapping, which would hide a secret from masking. */
  quote(range: TextRange): string;
  /** Puts together the blocks and lines that start within `ranges`, which the user may have chosen. `printedAt` dates a text that holds no date. */
  assemble(ranges: TextRange[], printedAt?: number): PastedState;
}

/** Pasted YAML is whole, and has the uid to show it; a pasted table or description is not. */
export function pastedObject(ref: ObjectRef, source: string, body: JsonObject): KubeObject {
  return textAt(body, 'metadata', 'uid') ? { ref, source, body } : { ref, source, body, partial: true };
}
