import type { Located, ObjectRef } from '../manifests/refs.ts';
import type { FieldPath } from '../text/json.ts';

/** Where something can be checked: a field of an object, or a line of a file. */
export interface Citation {
  source: string;
  object: ObjectRef | null;
  field: FieldPath | null;
  line: number | null;
}

export function citeField({ ref, source }: Located, ...field: FieldPath): Citation {
  return { source, object: ref, field, line: null };
}

export function citeLine(source: string, line = 1): Citation {
  return { source, object: null, field: null, line };
}
