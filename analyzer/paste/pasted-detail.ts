import { formatFieldPath, type FieldPath, type JsonObject } from '../text/json.ts';

/** An object from a paste has no text of its own to parse, so it is kept whole, with where each field was read. */
export interface PastedDetail {
  body: JsonObject;
  isListed: boolean;
  whole: { line: number; text: string };
  fields: Record<string, { line: number; text: string }>;
}

/** Where a paste states a field: the field itself, the first part of it, or else what holds it. */
export function placeInPaste(detail: PastedDetail | null | undefined, field: FieldPath): PastedDetail['whole'] | null {
  if (!detail) return null;
  const [path, { fields }] = [formatFieldPath(field), detail];
  const part = (): string | undefined =>
    Object.keys(fields).find((key) => key.startsWith(path) && /[.[]/.test(key.charAt(path.length)));
  const holders = field.map((_, dropped) => fields[formatFieldPath(field.slice(0, field.length - dropped))]);
  return (
    holders[0] ??
    (field.length > 1 || field[0] === 'spec' ? fields[part() ?? ''] : undefined) ??
    holders.find(Boolean) ??
    detail.whole
  );
}
