import { unifiedLines } from '#analyzer/diff/unified.ts';
import { describeAttribute, type EntryComparison } from '#analyzer/machine-config/compare-entry.ts';
import type { ConfigChange, ConfigComparison, CostedEntry } from '#analyzer/machine-config/diff.ts';
import type { EntryLabel } from '#analyzer/machine-config/entry.ts';
import type { ThreeWay } from '#analyzer/machine-config/three-way.ts';
import {
  CONTROLLERS_DIFFER,
  describeCaveats,
  describeDisruption,
  describeOrigin,
  describeTerm,
  GROUP_TITLES,
  REENCODED_TITLE,
  titleOfEntry,
} from '#analyzer/machine-config/wording.ts';
import { counted } from '#analyzer/text/words.ts';
import { plain, styled } from './terminal.ts';

const LINE_STYLES: Record<string, 'green' | 'red' | 'dim'> = { '+': 'green', '-': 'red', '@': 'dim' };
const TERMS_SHOWN = 40;

/** Programs rely on this: fields may be added, but never renamed or removed. */
export function diffJson({ diff, entry }: ConfigComparison, showSecrets: boolean): object {
  const { headline, reason } = describeDisruption(diff);
  const labels = (entries: EntryLabel[]): object[] => entries.map(({ kind, name }) => ({ kind, name }));
  return {
    schema: 1,
    from: diff.from,
    to: diff.to,
    changes: diff.changes.map(({ key, kind, name, change, origin, group, action, reason }) => {
      const { attributes, terms, rows } = entry(key, showSecrets);
      return {
        kind,
        name,
        change,
        source: origin.source,
        owner: origin.owner && { kind: origin.owner.kind, name: origin.owner.name },
        overrides: origin.overrides,
        contributors: origin.contributors,
        group,
        action,
        reason,
        attributes: attributes.filter(({ before, after }) => before !== after),
        terms,
        lines: rows.some((row) => row.changed) ? unifiedLines(rows) : [],
      };
    }),
    reencoded: diff.reencoded.map(({ kind, name, gist, action, reason }) => ({
      kind,
      name,
      difference: gist,
      action,
      reason,
    })),
    unavailable: labels(diff.unavailable),
    undecodable: labels(diff.undecodable),
    controllers: diff.controllers,
    disruption: { action: diff.action, reason: `${headline} ${reason}`, caveats: describeCaveats(diff) },
  };
}

export function diffLines(comparison: ConfigComparison, showSecrets: boolean): string[] {
  const { diff } = comparison;
  const { headline, reason } = describeDisruption(diff);
  const heading = (title: string, count: number): string[] =>
    count > 0 ? ['', styled('bold', `${title} (${count})`)] : [];
  return [
    styled('red', `--- ${diff.from}`),
    styled('green', `+++ ${diff.to}`),
    `${styled('bold', headline)} ${plain(reason)}`,
    ...describeCaveats(diff).map(plain),
    ...[...Map.groupBy(diff.changes, (change) => change.group)].flatMap(([group, changes]) => [
      ...heading(GROUP_TITLES[group], changes.length),
      ...changes.flatMap((change) => changeLines(change, comparison, showSecrets)),
    ]),
    ...heading(REENCODED_TITLE, diff.reencoded.length),
    ...diff.reencoded.flatMap((entry) => [plain(`  ${titleOfEntry(entry)}: ${entry.gist}`), `    ${costLine(entry)}`]),
    '',
    styled('dim', `${counted(diff.unchanged.length, 'entry is', 'entries are')} unchanged.`),
  ];
}

function costLine({ action, reason }: CostedEntry): string {
  return `${styled('yellow', action)}${styled('dim', `: ${reason}`)}`;
}

function changeLines(change: ConfigChange, comparison: ConfigComparison, showSecrets: boolean): string[] {
  const title = plain(`  ${change.change.padEnd(8)} ${titleOfEntry(change)}`);
  const { source } = change.origin;
  if (change.group === 'digests') return [title + styled('dim', source ? `  from ${source}` : '')];
  const origin = describeOrigin(change.origin);
  const details = [
    ...(origin ? [styled('dim', origin)] : []),
    costLine(change),
    ...entryLines(comparison.entry(change.key, showSecrets), change.change),
  ];
  return [title, ...details.map((line) => `    ${line}`)];
}

export function entryLines(
  { attributes, notes, terms, rows }: EntryComparison,
  change: ConfigChange['change'],
): string[] {
  const facts = [
    ...(change === 'added' ? attributes.map(({ name, after }) => `${name} ${after}`) : []),
    ...attributes.filter(({ before, after }) => change === 'modified' && before !== after).map(describeAttribute),
    ...terms.slice(0, TERMS_SHOWN).map(describeTerm),
    ...(terms.length > TERMS_SHOWN ? [`and ${terms.length - TERMS_SHOWN} more`] : []),
  ];
  const lines = [
    ...(notes.before ? [`-(${notes.before})`] : []),
    ...(notes.after ? [`+(${notes.after})`] : []),
    ...(rows.some((row) => row.changed) ? unifiedLines(rows) : []),
  ];
  return [
    ...facts.map((fact) => styled('cyan', `* ${fact}`)),
    ...lines.map((line) => styled(LINE_STYLES[line.charAt(0)] ?? 'reset', line)),
  ];
}

export function threeWayLines(
  { configs, rows, sameCount, controllersDiffer }: ThreeWay,
  roles: string[] = [],
): string[] {
  const marks: Record<string, string> = { absent: '-', unknown: '?' };
  return [
    ...configs.map((config, position) => {
      const controller = config?.controllerVersion ? ` (controller ${config.controllerVersion.slice(0, 10)})` : '';
      const role = roles[position] ? `${roles[position]}: ` : '';
      return plain(`${position + 1}  ${role}${config ? config.name + controller : 'not in this snapshot'}`);
    }),
    ...(controllersDiffer ? [styled('yellow', CONTROLLERS_DIFFER)] : []),
    '',
    styled('bold', '1 2 3') + styled('dim', '  equal letters are equal; - is absent, ? is not known'),
    ...rows.map((row) => plain(`${row.states.map((state) => marks[state] ?? state).join(' ')}  ${titleOfEntry(row)}`)),
    styled('dim', `${counted(sameCount, 'entry is', 'entries are')} the same.`),
  ];
}
