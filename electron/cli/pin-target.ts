import type { PinTarget } from '#analyzer/casework/casework.ts';
import { unfolded } from '#analyzer/diagnosis/finding.ts';
import { describeRef } from '#analyzer/manifests/refs.ts';
import { refAt } from '#analyzer/objects/tables/table.ts';
import { findTargets } from './resources/targets.ts';
import type { Session } from './session.ts';

export const PLACES = 'PATH:LINE[-LAST], KIND/[NAMESPACE/]NAME[:FIELD], or a finding';

const LINES = /^(.+):(\d+)(?:-(\d+))?$/;
/** A name may hold a colon, as that of a role does. */
const OBJECT = /^([\w.]+)\/(?:([^/:]+)\/)?([^/[]+?)(?::\.?((?:spec|status|metadata|data)\b.*|\w*[A-Z[].*))?$/;
const FIELD_STEP = /\["([^"]*)"\]|\[(\d+)\]|([^.[\]]+)/g;

export async function pinTargetOf(
  { api }: Session<'all' | 'selection'>,
  snapshotId: string,
  what: string,
): Promise<PinTarget> {
  const findings = unfolded((await api.report(snapshotId)).findings);
  if (findings.some(({ id }) => id === what)) return { kind: 'finding', findingId: what };
  const [, source, first, last = first] = LINES.exec(what) ?? [];
  if (source !== undefined) return { kind: 'lines', source, firstLine: Number(first), lastLine: Number(last) };
  const [, word, namespace, name, path = ''] = OBJECT.exec(what) ?? [];
  if (word === undefined && /\.(?:log|ya?ml|txt|json|gz)$/.test(what))
    throw new Error(`Say which line of it, as in ${what}:12.`);
  if (word === undefined) return { kind: 'finding', findingId: chooseFinding(findings, what, 'finding').id };

  const [target] = await findTargets({ api }, snapshotId, [word], {
    namespace,
    allNamespaces: namespace === undefined,
  });
  const selection = target && (await api.select(snapshotId, target, {}));
  const refs = selection?.rows.map((row) => refAt(selection.table, row)) ?? [];
  const inFull = target && name && (await api.nameInFull(snapshotId, target.kind, name));
  const [ref, ...others] = refs.filter((each) => each.name === inFull);
  if (!ref) throw new Error(`This snapshot has no ${target?.kind.kind} ${name}${namespace ? ` in ${namespace}` : ''}.`);
  if (others.length > 0)
    throw new Error([`${what} could be any of:`, ...[ref, ...others].slice(0, 20).map(describeRef)].join('\n'));
  const field = [...path.matchAll(FIELD_STEP)].map(
    ([, key, index, plain = '']) => key ?? (index ? Number(index) : plain),
  );
  return { kind: 'object', ref, field };
}

export function chooseFinding<F extends { id: string; signature: string }>(
  findings: F[],
  wanted: string,
  noun: string,
): F {
  const exact = findings.filter(({ id }) => id === wanted);
  const [finding, ...others] = exact.length > 0 ? exact : findings.filter(({ signature }) => signature === wanted);
  if (!finding)
    throw new Error(`This snapshot has no ${noun} "${wanted}". \`casebook case findings\` lists what it has.`);
  if (others.length > 0)
    throw new Error([`"${wanted}" could be any of:`, ...[finding, ...others].map(({ id }) => id)].join('\n'));
  return finding;
}
