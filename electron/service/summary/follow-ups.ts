import { compareInTime, type Fate } from '#analyzer/casework/decisions.ts';
import { fateInSameTicket, fateOf } from '#analyzer/casework/fate.ts';
import { isConfirmedCause, judge } from '#analyzer/casework/judge.ts';
import { rootsOf, symptomsOf } from '#analyzer/diagnosis/finding.ts';
import type { FollowUp, Story } from '#analyzer/summary/story.ts';
import { decisionsOn, mayBeOfTwoClusters, readable, relationOf } from '../casework/decisions.ts';
import { listCases } from '../casework/listing.ts';
import { sideOf } from '../compare/side.ts';
import type { Core } from '../core.ts';
import { once } from '../once.ts';

const WORST_FIRST: Fate['state'][] = ['present', 'unseen', 'gone'];

/** A look back on a case is told from the snapshot of its cause, or else from the latest that shows a failure. */
export async function snapshotOfCause(core: Core, snapshotId: string): Promise<string> {
  const { library } = core.home;
  const { causes } = await decisionsOn(core, snapshotId);
  const cause = causes.find(({ relation }) => relation !== 'another cluster');
  const here = library.snapshotTables.snapshot(snapshotId);
  if (cause || !here) return cause?.origin?.id ?? snapshotId;
  for (const other of [here, ...library.snapshotTables.snapshots(here.caseId).toReversed()]) {
    if (!/same|earlier/.test(await relationOf(core, other, here))) continue;
    if (listCases(core, here.caseId)[0]?.snapshots.find(({ id }) => id === other.id)?.headline?.finding)
      return other.id;
  }
  return snapshotId;
}

/** Of several confirmed causes, the one that has fared worst counts. */
export async function followUpsOf(core: Core, { report, causes, judgement, looksBack }: Story): Promise<FollowUp[]> {
  const { library } = core.home;
  const [here, [first]] = [library.snapshotTables.snapshot(report.id), causes];
  if (!here || !first || !(looksBack || isConfirmedCause(first))) return [];
  const followUps: FollowUp[] = [];
  for (const other of library.snapshotTables.snapshots(report.caseId)) {
    if ((await relationOf(core, other, here)) !== 'later' || !(await readable(core, other.id))) continue;
    const decisions = await decisionsOn(core, other.id);
    const [before, after] = await Promise.all([core.snapshot(here.id), core.snapshot(other.id)]);
    const { findings, cluster } = after.cache.document('analysis');
    const symptoms = symptomsOf(first, judgement.findings).map(({ finding }) => finding);
    const inOrigin: Fate = { state: 'present', symptoms: 'unknown', detail: 'It was established there.' };
    const [fate] = isConfirmedCause(first)
      ? decisions.causes
          .flatMap((cause) => (causes.some(({ id }) => id === cause.finding.id) ? (cause.fate ?? inOrigin) : []))
          .sort((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state))
      : [
          once(after, `fate ${first.id} ${before.cache.document('stamp')}`, () =>
            fateOf({ finding: first, evidence: [], symptoms }, { before: sideOf(before), after: sideOf(after) }),
          ),
        ];
    const failures = rootsOf(judge(findings, decisions.verdicts, decisions.causes).findings)
      .filter(({ id }) => !causes.some((cause) => cause.id === id))
      .map(({ title }) => title);
    if (!fate) continue;
    const isInDoubt = await mayBeOfTwoClusters(core, here.id, other.id);
    followUps.push({ number: other.number, cluster, fate: isInDoubt ? fateInSameTicket(fate) : fate, failures });
  }
  return followUps.sort((a, b) => compareInTime({ ...a, ...a.cluster }, { ...b, ...b.cluster }));
}
