import { textAt } from '../../text/json.ts';
import { capitalised } from '../../text/words.ts';
import { NONE, UNKNOWN, type Cell, type Fields } from '../fields.ts';
import type { Printer } from '../printers/printer.ts';
import { describeTaint, taintsOf } from '../taints.ts';

export type Fact = [label: string, value: Cell];

const STATUS_TITLES = /^(?:STATUS|PHASE|CONDITION)$/i;
const TOLD_OTHERWISE = ['NAME', 'AGE', 'CREATED AT'];

export function isStatusTitle(title: string): boolean {
  return STATUS_TITLES.test(title);
}

/** `NOMINATED NODE` as `Nominated node` */
export function titleInWords(title: string): string {
  return capitalised(title.toLowerCase()).replace(/\b(?:ip|os|pv|csv)\b/gi, (word) => word.toUpperCase());
}

/** The short of an object: its columns that say anything, and what keeps it from being scheduled or deleted. */
export function factsOf(fields: Fields, { columns }: Printer): Fact[] {
  const facts: Fact[] = [
    ['Namespace', fields.object.ref.namespace],
    ...columns
      .filter(({ title }) => !TOLD_OTHERWISE.includes(title))
      .map(({ title, cell }): Fact => [titleInWords(title), cell(fields)]),
    ['Reason', fields.text('status.reason')],
    ['Message', fields.text('status.message')],
    ['QoS class', fields.text('status.qosClass')],
    ['Taints', taintsOf(fields.object).map(describeTaint).join('\n')],
    ['Allocatable', allocatable(fields)],
    ['Created', fields.time('metadata.creationTimestamp')],
    ['Deletion due', fields.time('metadata.deletionTimestamp')],
    ['Finalizers', fields.each('metadata.finalizers').join('\n')],
  ];
  const told = facts.filter(([, value]) => !['', NONE, UNKNOWN, '<unset>', '?'].includes(String(value)));
  return told.filter(([label], position) => told.findIndex(([other]) => other === label) === position);
}

function allocatable(fields: Fields): string {
  return Object.entries(fields.map('status.allocatable'))
    .filter(([, amount]) => textAt(amount) !== '0')
    .map(([resource, amount]) => `${resource} ${textAt(amount)}`)
    .join(', ');
}
