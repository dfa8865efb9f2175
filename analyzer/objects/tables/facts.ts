import { textAt } from '../../text/json.ts';
import { capitalised } from '../../text/words.ts';
import { NONE, UNKNOWN, type Cell, type Fields } from '../fields.ts';
import type { Printer, PrinterColumn } from '../printers/printer.ts';
import { readableQuantity } from '../quantity.ts';
import { describeTaint, taintsOf } from '../taints.ts';

export type Fact = [label: string, value: Cell];

const STATUS_TITLES = /^(?:STATUS|PHASE|CONDITION)$/i;
const TOLD_OTHERWISE = ['NAME', 'AGE', 'CREATED AT'];

export function isStatusTitle(title: string): boolean {
  return STATUS_TITLES.test(title);
}

/** The position of the column that best tells how a row stands. */
export function stateColumnOf(titles: string[]): number {
  const positions = [STATUS_TITLES, /^(?:READY|AVAILABLE|TYPE|ENDPOINTS|ATTACHED|ALLOWED DISRUPTIONS)$/].map(
    (pattern) => titles.findIndex((title) => pattern.test(title)),
  );
  return positions.find((position) => position >= 0) ?? 0;
}

/** What oc's own titles run together. */
const TITLE_WORDS =
  'accounts address allow attach attributes binding by capacity class controller count current degraded ' +
  'distinguisher duration expansion expected generated healthy id ignition info level machines machine matching max ' +
  'method min missing mode mount name on pl pods pod policy precedence priority provider ready reclaim republish ' +
  'requested requests required requires service signer storage token type unhealthy updated version volume';
const TITLE_WORD = new RegExp(TITLE_WORDS.replaceAll(' ', '|'), 'g');

/** `NOMINATED NODE` as `Nominated node`, and `SIGNERNAME` as `Signer name`. */
function labelOf({ title, label = title }: PrinterColumn): string {
  if (/[a-z]/.test(label)) return capitalised(label);
  const whole = label.toLowerCase();
  const words = whole.match(TITLE_WORD) ?? [];
  return capitalised(words.join('') === whole ? words.join(' ') : whole).replace(
    /\b(?:id|ip|os|pl|pv|csv)\b/gi,
    (word) => word.toUpperCase(),
  );
}

/** The short of an object: its columns that say anything, and what keeps it from being scheduled or deleted. */
export function factsOf(fields: Fields, { columns }: Printer): Fact[] {
  const facts: Fact[] = [
    ['Namespace', fields.object.ref.namespace],
    ...columns
      .filter(({ title }) => !TOLD_OTHERWISE.includes(title))
      .map((column): Fact => [labelOf(column), readableCell(column.cell(fields))]),
    ['Reason', fields.text('status.reason')],
    ['Message', fields.text('status.message')],
    ['QoS class', fields.text('status.qosClass')],
    ['Taints', taintsOf(fields.object).map(describeTaint).join('\n')],
    ['Allocatable', amounts(fields, 'status.allocatable')],
    ['Capacity', amounts(fields, 'status.capacity')],
    ['Created', fields.time('metadata.creationTimestamp')],
    ['Deletion due', fields.time('metadata.deletionTimestamp')],
    ['Finalizers', fields.each('metadata.finalizers').join('\n')],
  ];
  const told = facts.filter(([, value]) => !['', NONE, UNKNOWN, '<unset>', '?'].includes(String(value)));
  return told.filter(([label], position) => told.findIndex(([other]) => other === label) === position);
}

function readableCell(cell: Cell): Cell {
  return typeof cell === 'string' && /^\d{5,}[KM]i$/.test(cell) ? readableQuantity(cell, 'memory') : cell;
}

function amounts(fields: Fields, path: string): string {
  return Object.entries(fields.map(path))
    .filter(([, amount]) => textAt(amount) !== '0')
    .map(([resource, amount]) => `${resource} ${readableQuantity(textAt(amount), resource)}`)
    .join(', ');
}
