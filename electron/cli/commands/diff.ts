import type { Command } from 'commander';
import { unifiedLines } from '../../../analyzer/diff/line-diff.ts';
import type { ConfigChange, ConfigComparison, ConfigDiff } from '../../../analyzer/machine-config/diff.ts';
import {
  describeDisruption,
  describeWithheld,
  GROUP_TITLES,
  titleOfEntry,
} from '../../../analyzer/machine-config/wording.ts';
import { counted } from '../../../analyzer/text/words.ts';
import { compareNamesOrFiles } from '../../service/configs.ts';
import { addSnapshotOptions, withSnapshot, type SnapshotOptions } from '../session.ts';
import { plain, printJson, printLines, styled } from '../terminal.ts';

interface DiffOptions extends Partial<SnapshotOptions> {
  json?: boolean;
  showSecrets?: boolean;
}

const LINE_STYLES: Record<string, 'green' | 'red' | 'dim'> = { '+': 'green', '-': 'red', '@': 'dim' };

export function addDiffCommand(program: Command): void {
  addSnapshotOptions(program.command('diff'), false)
    .description('compare two MachineConfigs, decoded')
    .argument('<a>', 'a MachineConfig of the case, or a file')
    .argument('<b>', 'likewise')
    .option('--json', 'print JSON')
    .option('--show-secrets', 'do not mask secrets')
    .action(async (a: string, b: string, { case: caseName, snapshot, json, showSecrets = false }: DiffOptions) => {
      const comparison =
        caseName === undefined
          ? compareNamesOrFiles(null, a, b)
          : await withSnapshot({ case: caseName, snapshot }, async (id, { core }) =>
              compareNamesOrFiles(await core.snapshot(id), a, b),
            );
      if (json) printJson(diffJson(comparison.diff));
      else printLines(diffLines(comparison, showSecrets));
    });
}

/** Programs rely on this: fields may be added, but never renamed or removed. */
function diffJson(diff: ConfigDiff): object {
  const { headline, reason } = describeDisruption(diff);
  return {
    schema: 1,
    from: diff.from,
    to: diff.to,
    changes: diff.changes.map(({ kind, name, change, source, group, action }) => ({
      kind,
      name,
      change,
      source,
      group,
      action,
    })),
    reencoded: diff.reencoded.map(({ kind, name }) => ({ kind, name })),
    unavailable: diff.unavailable.map(({ kind, name }) => ({ kind, name })),
    disruption: { action: diff.action, reason: `${headline} ${reason}` },
  };
}

function diffLines(comparison: ConfigComparison, showSecrets: boolean): string[] {
  const { diff } = comparison;
  const { headline, reason } = describeDisruption(diff);
  const heading = (title: string, count: number): string[] =>
    count > 0 ? ['', styled('bold', `${title} (${count})`)] : [];
  const withheld = describeWithheld(diff);
  return [
    styled('red', `--- ${diff.from}`),
    styled('green', `+++ ${diff.to}`),
    `${styled('bold', headline)} ${plain(reason)}`,
    ...(withheld ? [plain(withheld)] : []),
    ...[...Map.groupBy(diff.changes, (change) => change.group)].flatMap(([group, changes]) => [
      ...heading(GROUP_TITLES[group], changes.length),
      ...changes.flatMap((change) => changeLines(change, comparison, showSecrets)),
    ]),
    ...heading('Only the encoding differs', diff.reencoded.length),
    ...diff.reencoded.map((entry) => plain(`  ${titleOfEntry(entry)}`)),
    '',
    styled('dim', `${counted(diff.unchanged.length, 'entry is', 'entries are')} unchanged.`),
  ];
}

function changeLines(change: ConfigChange, comparison: ConfigComparison, showSecrets: boolean): string[] {
  const title =
    plain(`  ${change.change.padEnd(8)} ${titleOfEntry(change)}`) +
    styled('dim', change.source ? `  from ${change.source}` : '');
  if (change.group === 'digests') return [title];
  const { attributes, notes, rows } = comparison.entry(change.key, showSecrets);
  const lines = [
    ...attributes
      .filter(({ before, after }) => before !== after)
      .map(({ name, before, after }) => ` ${name}: ${before ?? 'unset'} → ${after ?? 'unset'}`),
    ...(notes.before ? [`-(${notes.before})`] : []),
    ...(notes.after ? [`+(${notes.after})`] : []),
    ...(rows.some((row) => row.changed) ? unifiedLines(rows) : []),
  ];
  return [title, ...lines.map((line) => `    ${styled(LINE_STYLES[line.charAt(0)] ?? 'reset', line)}`)];
}
