import { describeRef } from '#analyzer/manifests/refs.ts';
import type { Citation } from '#analyzer/objects/citation.ts';
import { formatFieldPath } from '#analyzer/text/json.ts';

/** As the evidence of a finding has it. */
export function citationJson(citation: Citation | null): object | null {
  if (!citation) return null;
  const { source, line, object, field } = citation;
  return { source, line, ...(object ? { object: describeRef(object), field: formatFieldPath(field ?? []) } : {}) };
}
