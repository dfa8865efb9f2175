import { carryVerdicts, confirmedCauses, type Carried } from '#analyzer/casework/carry.ts';
import type { Pin, StoredVerdict } from '#analyzer/casework/casework.ts';
import { evidenceOfPin } from '#analyzer/casework/citations.ts';
import type { Conclusion } from '#analyzer/casework/conclusion.ts';
import {
  compareInTime,
  UNDECIDED,
  type Cited,
  type Decisions,
  type FollowedCause,
} from '#analyzer/casework/decisions.ts';
import { isSameStep } from '#analyzer/casework/fix.ts';
import { followConclusion, followConfirmed, type UngatedCause, type View } from '#analyzer/casework/follow-cause.ts';
import { groundsOf } from '#analyzer/casework/grounds.ts';
import { unfolded } from '#analyzer/diagnosis/finding.ts';
import { clusterConflict, type Headline } from '#analyzer/diagnosis/headline.ts';
import { unique } from '#analyzer/text/words.ts';
import type { SnapshotRecord } from '#db/library/snapshot-tables.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import { sideOf } from '../compare/side.ts';
import type { Core } from '../core.ts';
import { once } from '../once.ts';
import { pinSourceOf } from './pin-source.ts';

export async function decisionsOn(core: Core, snapshotId: string): Promise<Decisions> {
  const { library } = core.home;
  const here = recordOf(core, snapshotId);
  const conclusion = library.casework.conclusion(here.caseId);
  const all = library.casework.verdicts(here.caseId);
  if (!conclusion && all.length === 0) return UNDECIDED;

  const { ofCluster, ...carried } = await verdictsOn(core, snapshotId);
  const causes: FollowedCause[] = [];
  if (conclusion) {
    const evidence = await evidenceOf(core, conclusion, snapshotId);
    const follow = (view: View): UngatedCause => followConclusion(conclusion, evidence, view);
    causes.push(await followed(core, here, conclusion.snapshotId, carried, [conclusion, evidence], follow));
  }
  const isConcluded = ({ findingId }: StoredVerdict): boolean =>
    findingId === conclusion?.replaces || (conclusion?.explains.includes(findingId) ?? false);
  const ofOthers = all.filter((verdict) => !ofCluster.some((own) => own.snapshotId === verdict.snapshotId));
  const verdicts = [...carried.verdicts];
  for (const verdict of [...confirmedCauses(ofCluster), ...confirmedCauses(ofOthers)]) {
    if (isConcluded(verdict) || causes.some(({ finding }) => finding.id === verdict.findingId)) continue;
    const follow = (view: View): UngatedCause => followConfirmed(verdict, view);
    const cause = await followed(core, here, verdict.snapshotId, carried, verdict, follow);
    const isOverruled = verdicts.some((own) => own.findingId === verdict.findingId && own.verdict === 'dismissed');
    causes.push({ ...cause, isInForce: cause.isInForce && !isOverruled });
    if (cause.isInForce && !verdicts.some(({ findingId }) => findingId === verdict.findingId)) verdicts.push(verdict);
  }
  const ids = causes.map(({ finding }) => finding.id);
  return {
    verdicts,
    doubted: carried.doubted,
    causes: causes.map((cause) => ({ ...cause, explains: cause.explains.filter((id) => !ids.includes(id)) })),
  };
}

export async function verdictsOn(core: Core, snapshotId: string): Promise<Carried & { ofCluster: StoredVerdict[] }> {
  const all = core.home.library.casework.verdicts(recordOf(core, snapshotId).caseId);
  const own = (await core.snapshot(snapshotId)).cache.document('headline');
  const foreign = new Set<string>();
  for (const id of unique(all.map((verdict) => verdict.snapshotId))) {
    const theirs = id === snapshotId ? null : await headlineOf(core, id);
    if (theirs && clusterConflict(own, theirs)) foreign.add(id);
  }
  const ofCluster = all.filter((verdict) => !foreign.has(verdict.snapshotId));
  const judged = unfolded((await core.snapshot(snapshotId)).cache.document('analysis').findings)
    .filter(({ id }) => all.some(({ findingId }) => findingId === id))
    .map((finding) => ({ ...finding, grounds: groundsOf(finding) }));
  return { ...carryVerdicts(snapshotId, judged, ofCluster), ofCluster };
}

/** What the pins of a conclusion prove. Those of other snapshots than `snapshotId` say where they are. */
export async function evidenceOf(
  core: Core,
  { pinIds }: Pick<Conclusion, 'pinIds'>,
  snapshotId: string,
): Promise<Cited[]> {
  const pins = core.home.library.casework.pins(recordOf(core, snapshotId).caseId);
  const evidence: Cited[] = [];
  for (const pin of pinIds.flatMap((id): Pin[] => pins.filter((other) => other.id === id))) {
    const data = await readable(core, pin.snapshotId);
    const pieces = data ? once(data, `pin ${pin.id} ${pin.title}`, () => evidenceOfPin(pin, pinSourceOf(data))) : [];
    const { id, number } = recordOf(core, pin.snapshotId);
    evidence.push(...pieces.map((piece) => (id === snapshotId ? piece : { ...piece, snapshot: { id, number } })));
  }
  return evidence;
}

/** How `here` stands to `there`. */
export async function relationOf(
  core: Core,
  here: SnapshotRecord,
  there: SnapshotRecord | undefined,
): Promise<FollowedCause['relation']> {
  if (!there) return 'later';
  if (there.id === here.id) return 'same';
  const [own, theirs] = [await headlineOf(core, here.id), await headlineOf(core, there.id)];
  if (own && theirs && clusterConflict(own, theirs)) return 'another cluster';
  const timed = async ({ id, number }: SnapshotRecord): Promise<Parameters<typeof compareInTime>[0]> => {
    const data = await readable(core, id);
    return {
      number,
      collected: data && once(data, 'collected', () => data.cache.document('analysis').cluster.collected),
    };
  };
  return compareInTime(await timed(here), await timed(there)) > 0 ? 'later' : 'earlier';
}

/** Whether two snapshots were cut from one text, with nothing to show that they are of one cluster. */
export async function mayBeOfTwoClusters(core: Core, a: string, b: string): Promise<boolean> {
  if (!core.home.library.snapshotTables.importedWith(a).some(({ id }) => id === b)) return false;
  const [own, theirs] = [await headlineOf(core, a), await headlineOf(core, b)];
  return !own?.clusterId || own.clusterId !== theirs?.clusterId;
}

async function followed(
  core: Core,
  here: SnapshotRecord,
  originId: string | null,
  carried: Carried,
  key: unknown,
  follow: (view: View) => UngatedCause,
): Promise<FollowedCause> {
  const there = originId === null ? undefined : core.home.library.snapshotTables.snapshot(originId);
  const relation = await relationOf(core, here, there);
  const [before, data] = await Promise.all([there ? readable(core, there.id) : null, core.snapshot(here.id)]);
  const origin = there ? { id: there.id, number: there.number } : null;
  const mayBeElsewhere = there !== undefined && (await mayBeOfTwoClusters(core, here.id, there.id));
  const { steps, ...cause } = once(data, JSON.stringify([key, carried, before?.cache.document('stamp')]), () =>
    follow({ ...carried, origin, relation, mayBeElsewhere, here: sideOf(data), there: before && sideOf(before) }),
  );
  if (steps.length === 0) return cause;
  // A step that the diagnosis of this snapshot gives has passed the gate already, with all that its signature knows.
  const { remedies: known } = cause.finding;
  const others = steps.filter((step) => !known.some((remedy) => isSameStep(remedy, step)));
  const gated = others.length > 0 ? await core.derive(here.id, 'gatedSteps', others) : [];
  const kept = known.filter((remedy) => steps.some((step) => isSameStep(remedy, step)));
  return { ...cause, finding: { ...cause.finding, remedies: [...gated, ...kept] } };
}

function recordOf(core: Core, snapshotId: string): SnapshotRecord {
  const record = core.home.library.snapshotTables.snapshot(snapshotId);
  if (!record) throw new Error('This snapshot no longer exists.');
  return record;
}

async function headlineOf(core: Core, id: string): Promise<Headline | null> {
  return core.headlineOf(id) ?? (await readable(core, id))?.cache.document('headline') ?? null;
}

/** A snapshot that cannot be opened says why when it is opened itself. It must not close the others. */
export function readable(core: Core, id: string): Promise<SnapshotData | null> {
  return core.snapshot(id).catch(() => null);
}
