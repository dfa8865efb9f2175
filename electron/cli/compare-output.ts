import { fateWord, PARTS, TREND_WORDS, type Comparison } from '#analyzer/compare/comparison.ts';
import { CHANGE_WORDS, type ComparedObject } from '#analyzer/compare/objects.ts';
import { isNotable, type ComparedRow } from '#analyzer/compare/rows.ts';
import { describeRef } from '#analyzer/manifests/refs.ts';
import { capitalised } from '#analyzer/text/words.ts';
import { plain, styled } from './terminal.ts';

const FATE_COLOURS = { new: 'red', remaining: 'yellow', unknown: 'dim', gone: 'green' } as const;
const WORD_WIDTH = 19;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
const item = (word: string, text: string): string => plain(`  ${word.padEnd(WORD_WIDTH)}${oneLine(text)}`);
const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', styled('bold', title), ...lines] : [];

export function comparisonLines(comparison: Comparison, fragments: ComparedObject[] | null): string[] {
  const { outcome, cautions, findings, versions } = comparison;
  const findingLines = findings.flatMap(({ fate, before, after, note }) => {
    const finding = after ?? before;
    const word = styled(FATE_COLOURS[fate], fateWord(fate, comparison.areDifferentClusters).padEnd(WORD_WIDTH));
    return [
      `  ${word}${plain(oneLine(`[${finding?.severity}] ${finding?.title}`))}`,
      ...(note ? [item('', note)] : []),
    ];
  });
  const versionLines = versions.map(({ field, before, after }) =>
    item(field, before === after ? before : `${before || 'unknown'} → ${after || 'unknown'}`),
  );
  return [
    '',
    styled('bold', outcome),
    ...cautions.map((caution) => plain(oneLine(caution))),
    ...section('Findings', findingLines),
    ...section('Versions', versionLines),
    ...PARTS.flatMap((part) => {
      const { rows, lacking } = comparison[part];
      const notable = rows.filter(isNotable);
      const rest = rows.length - notable.length;
      const others = rest > 0 ? [item('Same', notable.length > 0 ? `${rest} more` : `all ${rest}`)] : [];
      return section(capitalised(part), lacking ? [plain(`  ${lacking}`)] : [...notable.map(rowLine), ...others]);
    }),
    ...section(
      'MachineConfigs',
      fragments?.length === 0 ? ['  No MachineConfig differs.'] : objectLines(fragments ?? []),
    ),
  ];
}

function rowLine({ name, trend, before, after, differences }: ComparedRow): string {
  const states = [...new Set([before?.state, after?.state].filter(Boolean))].join(' → ');
  const others = differences.map((difference) => `${difference.field} ${difference.before} → ${difference.after}`);
  return item(TREND_WORDS[trend], `${name}: ${[states, ...others].join('; ')}`);
}

export function objectLines(objects: ComparedObject[]): string[] {
  return objects.map(({ ref, change }) => item(CHANGE_WORDS[change], describeRef(ref)));
}

export function diffLine(line: string): string {
  return line.startsWith('+') ? styled('green', line) : line.startsWith('-') ? styled('red', line) : plain(line);
}
