import { anyOf, type Replacement } from '#analyzer/redaction/anonymizer.ts';
import { MASK } from '#analyzer/redaction/mark.ts';
import { listed, shortened } from '#analyzer/text/words.ts';

export interface Piece {
  text: string;
  /** Set for a stand-in or a masked secret: what it stands for. */
  note?: string;
}

export type Marker = (text: string) => Piece[];

export function markerFor(replacements: Replacement[]): Marker {
  const notes = new Map([[MASK, 'A secret, or a word that looks like one. It is never exported']]);
  for (const [standIn, group] of Map.groupBy(replacements, (replacement) => replacement.standIn))
    notes.set(standIn, `Stands for ${listed(group.map(({ original }) => shortened(original, 120)))}`);
  const pattern = new RegExp(`(${anyOf([...notes.keys()])})`);
  return (text) =>
    text.split(pattern).map((part, position) => ({ text: part, note: position % 2 ? notes.get(part) : undefined }));
}
