import { capitalised } from '../text/words.ts';
import { VERSION_UNKNOWN, type Action, type Cost, type DisruptionContext, type Step } from './cost.ts';
import type { DecodedConfig, EntryKind } from './entry.ts';
import { costOfFileOrUnit, costOfKeys, FIRST_MINOR_WITH_POLICIES, policiesOf } from './policy.ts';
import { whyFileIsRefused, whyRefused } from './refusals.ts';

/** A cost of the step as a whole, rather than of one entry. */
export interface Ground {
  action: Action;
  /** Completes "because …". */
  because: string;
}

/** Image layering is a preview from 4.14, and in general use from 4.18. */
const LAYERING = { preview: 14, general: 18, sparesReboots: 20 };

/** Whether the verdict would be a reboot if the pool turned out to use image layering. */
export function assumesNoLayering({ minor, hidesLayering = false }: DisruptionContext): boolean {
  return hidesLayering && minor !== null && minor >= LAYERING.general && minor < LAYERING.sparesReboots;
}

/** Where the daemon does not look at what changed. */
function groundForAnyChange({ minor, layering }: DisruptionContext): Ground | null {
  if (minor !== null && minor < 7) return { action: 'reboot', because: 'through 4.6 every change reboots the node' };
  if (!layering || (minor !== null && (minor < LAYERING.preview || minor >= LAYERING.sparesReboots))) return null;
  const because = `pool ${layering.pool} uses image layering, with which every change reboots the node before 4.20`;
  return minor === null
    ? { action: 'unknown', because: `${because}, and the version is not known` }
    : { action: 'reboot', because };
}

/** What the daemon does to a node for one entry. */
export function costOf(step: Step, context: DisruptionContext): Cost {
  const refusal = whyRefused(step, context);
  if (refusal) return { action: 'unreconcilable', reason: refusal };
  const [own, ground] = [ownCost(step, context), groundForAnyChange(context)];
  return ground && (ground.action === 'reboot' || own.action !== 'reboot')
    ? { action: ground.action, reason: `${capitalised(ground.because)}.` }
    : own;
}

function ownCost(step: Step, context: DisruptionContext): Cost {
  const harmless = (reason: string): Cost => (context.minor === null ? VERSION_UNKNOWN : { action: 'none', reason });
  switch (step.entry.kind) {
    case 'link':
    case 'ignition':
    case 'extensionsImage':
      return harmless(
        context.toleratedSections?.includes(step.entry.name)
          ? 'The cluster lets this section change. Only new nodes get it; running ones stay as they are.'
          : 'The daemon does not act on this alone.',
      );
    case 'user':
      return costOfKeys(step, context) ?? harmless('Keys and passwords are written without disturbing the node.');
    case 'unit':
    case 'file':
      return costOfFileOrUnit(step, context);
    default:
      return { action: 'reboot', reason: 'The OS and its kernel change only with a reboot, whatever the policy.' };
  }
}

/** `hasChanges` says whether any entry differs, if only in how it is written. */
export function groundsOf(
  from: DecodedConfig,
  to: DecodedConfig,
  hasChanges: boolean,
  context: DisruptionContext,
): Ground[] {
  const reordered = (['file', 'unit', 'link', 'directory', 'user'] as const).filter((kind) => {
    const [before, after] = [namesOf(from, kind), namesOf(to, kind)];
    return before.join() !== after.join() && before.sort().join() === after.sort().join();
  });
  // The name of a rendered config is a hash of all that it holds, which includes what no node ever sees.
  const isRenamed = from.name !== to.name && [from, to].every(({ name }) => name.startsWith('rendered-'));
  if (!hasChanges && !isRenamed && reordered.length === 0) return [];
  const { layering } = context;
  const newImage: Ground[] = layering?.changesImage
    ? [
        {
          action: 'reboot',
          because: `the nodes also change their OS image, as pool ${layering.pool} uses image layering`,
        },
      ]
    : [];
  const always = groundForAnyChange(context);
  return [
    ...[...to.entries.values()].flatMap((entry): Ground[] => {
      const refusal = from.entries.has(`file:${entry.name}`) && whyFileIsRefused(entry);
      return refusal ? [{ action: 'unreconcilable', because: `it holds ${entry.name}. ${refusal.slice(0, -1)}` }] : [];
    }),
    ...reordered.flatMap((kind) => groundOfOrder(kind, context) ?? []),
    ...(always?.action === 'reboot' ? [always] : [...(always ? [always] : []), ...newImage]),
  ];
}

function namesOf({ entries }: DecodedConfig, wanted: EntryKind): string[] {
  return [...entries.values()].filter(({ kind }) => kind === wanted).map(({ name }) => name);
}

/** Order changes nothing on a node, yet the daemon compares some lists as they stand. */
function groundOfOrder(kind: EntryKind, context: DisruptionContext): Ground | null {
  const because = `the ${kind === 'directory' ? 'directories' : `${kind}s`} stand in another order`;
  if (kind === 'file') return { action: 'none', because };
  if (kind !== 'unit') return { action: 'unreconcilable', because: `${because}, which the daemon takes for a change` };
  if (policiesOf(context) || (context.minor ?? 0) >= FIRST_MINOR_WITH_POLICIES) return { action: 'none', because };
  return {
    action: context.minor === null ? 'unknown' : 'reboot',
    because: `${because}, for which the daemon reboots before 4.17`,
  };
}
