import type { Pin } from '#analyzer/casework/casework.ts';
import { CONCLUSION_TEXTS } from '#analyzer/casework/conclusion.ts';
import { isAlarm } from '#analyzer/diagnosis/finding.ts';
import { whereIs } from '#analyzer/diagnosis/wording.ts';
import type { ConfigComparison } from '#analyzer/machine-config/diff.ts';
import type { Identity } from '#analyzer/redaction/anonymizer.ts';
import { mergeIdentities, readIdentity } from '#analyzer/summary/identity.ts';
import { storyOf, type Material } from '#analyzer/summary/story.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import { caseworkApi } from '../casework/api.ts';
import { decisionsOn } from '../casework/decisions.ts';
import { listCases } from '../casework/listing.ts';
import { compareConfigs } from '../configs/api.ts';
import type { Core } from '../core.ts';
import { fileApi } from '../files.ts';
import { once } from '../once.ts';
import { snapshotApi } from '../snapshots.ts';
import { followUpsOf, snapshotOfCause } from './follow-ups.ts';

export async function gatherMaterial(core: Core, shownId: string, looksBack = false): Promise<Material> {
  const snapshotId = looksBack ? await snapshotOfCause(core, shownId) : shownId;
  const report = await snapshotApi(core).report(snapshotId);
  const { record, pins, conclusion } = caseworkApi(core).casework(report.caseId);
  const { verdicts, doubted, causes: caseCauses } = await decisionsOn(core, snapshotId);
  const others = core.home.library.snapshotTables.snapshots(report.caseId).filter(({ id }) => id !== snapshotId);
  for (const { id, number } of others)
    if (report.importedWith.includes(number) && !core.headlineOf(id)) await core.snapshot(id);
  const listed = others.length > 0 ? listCases(core, report.caseId)[0]?.snapshots : [];
  const hasStory = report.findings.some(isAlarm) || verdicts.length + caseCauses.length > 0;
  const timeline = hasStory ? await core.derive(snapshotId, 'timeline') : null;
  const material: Material = {
    ...{ report, record, pins, verdicts, doubted, caseCauses, looksBack },
    concluded: {
      texts: CONCLUSION_TEXTS.map((field) => conclusion?.[field] ?? ''),
      prevention: conclusion?.prevention ?? '',
    },
    followUps: [],
    otherSnapshots: listed?.filter(({ id }) => id !== snapshotId) ?? [],
    ticket:
      report.pastes.length > 0 && report.importedWith.length > 0 ? await snapshotApi(core).ticket(snapshotId) : null,
    timeline: timeline?.isDated ? timeline.entries : [],
    comparison: null,
    lines: new Map(),
  };

  const story = storyOf(material);
  const { causes } = story;
  material.followUps = await followUpsOf(core, story);
  const data = await core.snapshot(snapshotId);
  const step = causes.find(({ configStep }) => configStep)?.configStep;
  if (step) material.comparison = once(data, `${step.from} ${step.to}`, () => comparisonIn(data, step.from, step.to));
  for (const piece of causes.flatMap(({ evidence }) => evidence)) {
    const { object, field, line } = piece;
    if (!object || line !== null || !data.cache.occurrence(object)) continue;
    const place = whereIs(piece);
    const range = await once(data, place, () => fileApi(core).locateField(snapshotId, object, field ?? []));
    material.lines.set(place, range.first);
  }
  return material;
}

function comparisonIn(data: SnapshotData, from: string, to: string): ConfigComparison {
  const { diff, entry } = compareConfigs(data, from, to);
  return { diff, entry: (key) => once(data, `${from} ${to} ${key}`, () => entry(key, false)) };
}

/** What the user typed or pinned may come from any snapshot of the case; all else is from one import. */
export function snapshotsDrawnOn(
  { report, record, pins, verdicts, caseCauses, followUps, otherSnapshots }: Material,
  isEdited: boolean,
): string[] {
  const hasOwnText =
    isEdited ||
    record.notes !== '' ||
    record.resolution !== '' ||
    [pins, verdicts, caseCauses, followUps].some(({ length }) => length > 0);
  const others = otherSnapshots.filter(({ number }) => hasOwnText || report.importedWith.includes(number));
  return [report.id, ...others.map(({ id }) => id)];
}

export async function secretsOf(core: Core, snapshotIds: string[], pins: Pin[]): Promise<string[]> {
  const found: string[][] = [];
  for (const id of snapshotIds) {
    const targets = pins.filter(({ snapshotId }) => snapshotId === id).map(({ target }) => target);
    const places = targets.flatMap((target) =>
      target.kind === 'lines' ? { source: target.source, line: target.firstLine } : [],
    );
    const refs = targets.flatMap((target) => (target.kind === 'object' ? target.ref : []));
    found.push(await core.derive(id, 'secrets'));
    if (places.length + refs.length > 0) found.push(await core.derive(id, 'pinnedSecrets', places, refs));
  }
  return found.flat();
}

export async function identityOf(
  core: Core,
  snapshotIds: string[],
  customer: string,
  words: string[],
): Promise<Identity> {
  const identities: Identity[] = [];
  for (const id of snapshotIds) {
    const data = await core.snapshot(id);
    identities.push(once(data, 'identity', () => readIdentity(data, data.cache.document('analysis'))));
  }
  return mergeIdentities(identities, customer, words);
}
