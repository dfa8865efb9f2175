import type { Command } from 'commander';
import { profileComparisonLines } from '#analyzer/compare/profiles.ts';
import type { Pair } from '#analyzer/compare/side.ts';
import { unifiedLines } from '#analyzer/diff/unified.ts';
import { describeRef, refTo, type Kind } from '#analyzer/manifests/refs.ts';
import { resolveKind } from '#analyzer/objects/names.ts';
import type { FactValue } from '#analyzer/profile/facts.ts';
import { counted } from '#analyzer/text/words.ts';
import { comparisonLines, diffLine, objectLines } from '../compare-output.ts';
import { addCaseOption, parseSnapshotNumber, withParts, type Session } from '../session.ts';
import { plain, printJson, printLines, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

interface CompareOptions {
  case: string;
  snapshot?: number;
  with?: number;
  withCase?: string;
  namespace?: string;
  allFields?: boolean;
  showSecrets?: boolean;
  json?: boolean;
}

interface Chosen {
  id: string;
  case: string;
  snapshot: number;
  label: string;
}

export function addCompareCommand(program: Command): void {
  addCaseOption(program.command('compare'))
    .description('compare two snapshots: findings, versions, operators, nodes and configs, or any object')
    .argument('[kind]', 'list the objects of this kind that differ; or "settings", or "profile"')
    .argument('[name]', 'show how this object differs')
    .argument('[second-name]', 'its name in the second snapshot, if that is another')
    .option('--snapshot <n>', 'the second snapshot (default: the last)', parseSnapshotNumber)
    .option('--with <n>', 'the first snapshot (default: the one before the second)', parseSnapshotNumber)
    .option('--with-case <name>', 'take the first snapshot from this case (default: its last)')
    .option('-n, --namespace <name>', 'the namespace of the objects')
    .option('--all-fields', 'keep the fields that always differ')
    .option('--show-secrets', 'do not mask secrets')
    .option('--json', 'print JSON')
    .action(
      (
        kindAndName: string | undefined,
        name: string | undefined,
        second: string | undefined,
        options: CompareOptions,
      ) =>
        withParts(['all', 'selection'], async (session) => {
          const [kindName, ...names] = [...(kindAndName?.split('/') ?? []), name, second].filter(
            (part) => part !== undefined,
          );
          if (names.length > 2 || (/^(?:settings|profile)$/.test(kindName ?? '') && names.length > 0))
            throw new UsageError('Name a kind, and then one object or one for each snapshot.');
          const sides = await chooseSides(session, options);
          if (kindName === undefined) return printOverview(session, sides, options);
          if (kindName === 'profile') return printProfiles(session, sides, options);
          const kind = kindName === 'settings' ? null : await kindNamed(session, sides, kindName);
          const [first, other] = names;
          if (!kind || first === undefined) return printKind(session, sides, kind, options);
          const before = await session.api.nameInFull(sides.before.id, kind, first);
          const after = await session.api.nameInFull(sides.after.id, kind, other ?? first);
          return printObject(session, sides, kind, [before, after], options);
        }),
    );
}

async function chooseSides({ api }: Session, options: CompareOptions): Promise<Pair<Chosen>> {
  const find = async (caseName: string, number: number | undefined, below = Infinity): Promise<Chosen> => {
    const [named] = await api.findSnapshots(caseName, number);
    const earlier = api.getCase(named.caseId).snapshots.filter((other) => other.number < below);
    const found = number === undefined ? earlier.at(-1) : named;
    if (found) return { id: found.id, case: caseName, snapshot: found.number, label: found.label };
    throw new Error(
      `Case "${caseName}" has no snapshot before ${below}. Import another, or choose one with --with or --with-case.`,
    );
  };
  const after = await find(options.case, options.snapshot);
  const isOtherCase = options.withCase !== undefined && options.withCase !== options.case;
  const before = await find(options.withCase ?? options.case, options.with, isOtherCase ? Infinity : after.snapshot);
  if (before.id === after.id) throw new UsageError(`Both sides are snapshot ${after.snapshot}. Choose two.`);
  return { before, after };
}

async function kindNamed({ api }: Session, sides: Pair<Chosen>, name: string): Promise<Kind> {
  const held = await api.comparedKinds(idsOf(sides));
  const kind = resolveKind(name, held);
  const counts = held.find((other) => other.group === kind?.group && other.kind === kind.kind);
  if (!kind || !counts) throw new Error(`Neither snapshot has the resource type "${name}".`);
  if (counts.before === 0 || counts.after === 0)
    tell(`warning: the ${counts.before === 0 ? 'first' : 'second'} snapshot has no ${kind.kind} objects at all.`);
  return kind;
}

async function printOverview({ api }: Session, sides: Pair<Chosen>, { json }: CompareOptions): Promise<void> {
  const [comparison, fragments] = await Promise.all([
    api.compareSnapshots(idsOf(sides)),
    api.comparedFragments(idsOf(sides)),
  ]);
  if (json) printJson({ ...jsonHead(sides), ...comparison, fragments });
  else printLines([...headLines(sides), ...comparisonLines(comparison, fragments)]);
}

async function printProfiles({ api }: Session, sides: Pair<Chosen>, { json }: CompareOptions): Promise<void> {
  const rows = await api.comparedProfiles(idsOf(sides));
  const texts = (values: FactValue[]): string[] => values.map(({ text }) => text);
  if (json)
    printJson({
      ...jsonHead(sides),
      rows: rows.map((row) => ({ ...row, before: texts(row.before), after: texts(row.after) })),
    });
  else printLines([...headLines(sides), '', ...profileComparisonLines(rows).map(diffLine)]);
}

async function printKind(
  { api }: Session,
  sides: Pair<Chosen>,
  kind: Kind | null,
  options: CompareOptions,
): Promise<void> {
  const { namespace, json } = options;
  const all = await api.comparedObjects(idsOf(sides), kind);
  const objects = all.filter(({ ref }) => namespace === undefined || ref.namespace === namespace);
  if (json) return printJson({ ...jsonHead(sides), objects });
  const differing = objects.filter(({ change }) => change !== 'same');
  printLines([...headLines(sides), '', ...objectLines(differing)]);
  tell(`${differing.length.toLocaleString('en-US')} of ${counted(objects.length, 'object')} differ.`);
}

async function printObject(
  { api }: Session<'all' | 'selection'>,
  sides: Pair<Chosen>,
  kind: Kind,
  names: [string, string],
  { namespace, allFields, showSecrets = false, json }: CompareOptions,
): Promise<void> {
  const ids = idsOf(sides);
  const homes = new Set<string>();
  for (const [position, id] of [ids.before, ids.after].entries())
    for (const ref of await api.listRefs(id, kind, namespace))
      if (ref.name === names[position]) homes.add(ref.namespace);
  if (homes.size > 1)
    throw new UsageError(`${counted(homes.size, 'namespace')} have one of that name. Choose with -n.`);
  const [home = namespace] = homes;
  const refs = { before: refTo(kind, names[0], home), after: refTo(kind, names[1], home) };
  const rows = await api.diffAcrossSnapshots(ids, refs, { hideNoise: !allFields, revealSecrets: showSecrets });
  const diff = rows.some(({ changed }) => changed) ? unifiedLines(rows) : [];
  if (json) return printJson({ ...jsonHead(sides), refs, identical: diff.length === 0, diff });
  if (diff.length === 0) return tell(`${describeRef(refs.after)} is the same in both snapshots.`);
  printLines([
    plain(`--- ${nameOf(sides.before)}: ${describeRef(refs.before)}`),
    plain(`+++ ${nameOf(sides.after)}: ${describeRef(refs.after)}`),
    ...diff.map(diffLine),
  ]);
}

function idsOf({ before, after }: Pair<Chosen>): Pair<string> {
  return { before: before.id, after: after.id };
}

function nameOf(side: Chosen): string {
  return `${side.case}, snapshot ${side.snapshot}`;
}

function headLines({ before, after }: Pair<Chosen>): string[] {
  return [`First:  ${nameOf(before)} (${before.label})`, `Second: ${nameOf(after)} (${after.label})`].map(plain);
}

function jsonHead({ before, after }: Pair<Chosen>): object {
  const named = (side: Chosen): object => ({ case: side.case, snapshot: side.snapshot, label: side.label });
  return { schema: 1, before: named(before), after: named(after) };
}
