import { textMapAt } from '../../text/json.ts';
import type { Cell, Fields } from '../fields.ts';
import { formatLabels, formatSelector } from '../selectors.ts';

export interface Heading {
  title: string;
  /** Left out by `get` without `-o wide`, or by `get` altogether. */
  only?: 'wide' | 'window';
}

export interface PrinterColumn extends Heading {
  /** The title as its definition spells it, such as `ReadOnlyRootFS`. */
  label?: string;
  cell(fields: Fields): Cell;
}

/** The columns of `oc get` for one kind. */
export interface Printer {
  /** NAME comes first unless it is among these. */
  columns: PrinterColumn[];
}

/** By `Kind.group` */
export type Printers = Record<string, Printer>;

/** A path stands for the text of that field. */
export function column(title: string, cell: string | PrinterColumn['cell'], absent = ''): PrinterColumn {
  return { title, cell: typeof cell === 'string' ? (fields) => fields.text(cell, absent) : cell };
}

export function countColumn(title: string, path: string): PrinterColumn {
  return column(title, (fields) => fields.count(path));
}

export function wide(...columns: PrinterColumn[]): PrinterColumn[] {
  return columns.map((shown) => ({ ...shown, only: 'wide' }));
}

export const NAME = column('NAME', ({ object }) => object.ref.name);
export const AGE = column('AGE', (fields) => fields.time('metadata.creationTimestamp'));
export const CREATED_AT = column('CREATED AT', 'metadata.creationTimestamp');

export function labelsColumn(title: string, path: string): PrinterColumn {
  return column(title, (fields) => fields.or(formatLabels(textMapAt(fields.map(path)))));
}

export function selectorColumn(title: string, path: string): PrinterColumn {
  return column(title, (fields) => fields.or(formatSelector(fields.map(path))));
}

/** `a,b,c + 2 more...` */
export function firstThree(items: string[]): string {
  return items.slice(0, 3).join(',') + (items.length > 3 ? ` + ${items.length - 3} more...` : '');
}
