import { LONGEST, MOST_TAGS } from '#analyzer/casework/case-fields.ts';
import type { PinTarget } from '#analyzer/casework/casework.ts';
import type { Gains } from '#analyzer/casework/gains.ts';
import { pinKey } from '#analyzer/casework/pins.ts';
import { withWordsOf } from '#analyzer/summary/edits.ts';
import { capitalised, unique } from '#analyzer/text/words.ts';
import { displacedConclusion, displacedText } from '#db/library/displaced-text.ts';
import type { CaseRecord } from '#db/library/case-tables.ts';
import type { Library } from '#db/library/library.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import { ENTRIES, FIELDS, markOf, type Entry, type PackedSnapshot } from './exchange.ts';

const KEPT_UNDER = 'From a case file of this case';

/** Brings the work in a case file into a case. Nothing is removed. Run it in a transaction. */
export class WorkMerge {
  readonly gains: Gains = {
    snapshots: 0,
    pins: 0,
    verdicts: 0,
    edits: 0,
    fields: 0,
    notes: false,
    conclusion: false,
    conflicts: [],
  };
  private readonly library: Library;
  private readonly caseId: number;
  private readonly mine: PackedCase;
  private readonly theirs: PackedCase;
  /** The ids here of their snapshots and pins. */
  private readonly ids: Map<string, string>;
  private readonly seenHere: Set<string>;
  private readonly seenThere: Set<string>;
  private readonly displaced: string[] = [];

  constructor(
    library: Library,
    caseId: number,
    mine: PackedCase,
    theirs: PackedCase,
    snapshotIds: Map<string, string>,
  ) {
    [this.library, this.caseId, this.mine, this.theirs, this.ids] = [
      library,
      caseId,
      mine,
      theirs,
      new Map(snapshotIds),
    ];
    [this.seenHere, this.seenThere] = [new Set(mine.exchanged), new Set(theirs.exchanged)];
  }

  run(): Gains {
    this.mergeRecord();
    for (const other of this.theirs.snapshots) {
      const snapshotId = this.ids.get(other.id);
      if (snapshotId === undefined) continue;
      const own = this.mine.snapshots.find(({ id }) => id === snapshotId);
      if (own && other.collectedAt !== own.collectedAt) {
        const side = this.sideOf(ENTRIES.collectedAt(own), ENTRIES.collectedAt(other));
        if (side === 'theirs' || (side === 'both' && own.collectedAt === null)) {
          this.library.snapshotTables.setCollectionTime(snapshotId, other.collectedAt);
          this.gains.fields++;
        }
      }
      this.mergePins(snapshotId, own, other);
      this.mergeVerdicts(snapshotId, own, other);
      this.mergeEdits(snapshotId, own, other);
    }
    this.mergeConclusion();
    const notesOf = (): string | undefined => this.library.caseTables.caseById(this.caseId)?.notes;
    this.library.casework.keepInNotes(this.caseId, KEPT_UNDER, this.displaced);
    return { ...this.gains, notes: notesOf() !== this.mine.notes };
  }

  /** Whose version stands. Mine is absent if I never had it, or have removed it. */
  private sideOf(mine: Entry | undefined, theirs: Entry): 'mine' | 'theirs' | 'both' {
    const isNews = !this.seenHere.has(markOf(theirs));
    if (!mine) return isNews ? 'theirs' : 'mine';
    if (markOf(mine) === markOf(theirs)) return 'mine';
    if (!this.seenThere.has(markOf(mine))) return isNews ? 'both' : 'mine';
    // Each has seen the other's, so one has gone back to an earlier value.
    return isNews || this.theirs.updatedAt > this.mine.updatedAt ? 'theirs' : 'mine';
  }

  private conflict(what: string, paragraphs: string[]): void {
    if (paragraphs.length > 0) this.gains.conflicts = unique([...this.gains.conflicts, what]);
    this.displaced.push(...paragraphs);
  }

  private mergeRecord(): void {
    const { mine, theirs, library } = this;
    const record = library.caseTables.caseById(this.caseId) as CaseRecord;
    const sideOfField = (field: (typeof FIELDS)[number] | 'notes'): ReturnType<WorkMerge['sideOf']> => {
      const side = this.sideOf(ENTRIES.field(mine, field), ENTRIES.field(theirs, field));
      const isUnset = ({ [field]: value }: PackedCase): boolean => value === (field === 'status' ? 'open' : '');
      return side !== 'both' ? side : isUnset(mine) ? 'theirs' : isUnset(theirs) ? 'mine' : side;
    };
    for (const field of FIELDS) {
      const side = sideOfField(field);
      if (side === 'both') this.conflict(`the ${field}`, [`${capitalised(field)}: ${theirs[field]}`]);
      if (side !== 'theirs') continue;
      Object.assign(record, { [field]: theirs[field] }, field === 'status' && { closedAt: theirs.closedAt });
      this.gains.fields++;
    }
    const isNew = (entry: Entry): boolean => !this.seenHere.has(markOf(entry));
    record.tags = unique([...mine.tags, ...theirs.tags.filter((tag) => isNew(ENTRIES.tag(tag)))]).slice(0, MOST_TAGS);
    if (record.tags.length > mine.tags.length) this.gains.fields++;
    // Their notes replace mine only if they hold all of mine: a deletion there must lose nothing here.
    const lacks = (a: PackedCase, b: PackedCase): string[] =>
      displacedText('cases', { notes: a.notes }, { notes: b.notes });
    const side = sideOfField('notes');
    if (side !== 'mine' && lacks(mine, theirs).length === 0) record.notes = theirs.notes;
    else if (side !== 'mine')
      this.displaced.push(...lacks(theirs, mine).filter((text) => isNew(ENTRIES.paragraph(text))));
    library.caseTables.saveCase(record);
  }

  private mergePins(snapshotId: string, own: PackedSnapshot | undefined, other: PackedSnapshot): void {
    const { casework } = this.library;
    const all = this.mine.snapshots.flatMap(({ id, pins }) => pins.map((pin) => ({ ...pin, snapshotId: id })));
    const relinked = (target: PinTarget): PinTarget =>
      target.kind === 'diff' && target.otherSnapshotId !== undefined
        ? { ...target, otherSnapshotId: this.ids.get(target.otherSnapshotId) }
        : target;
    for (const pin of other.pins) {
      const target = relinked(pin.target);
      const twin =
        all.find(({ id }) => id === pin.id) ??
        all.find(
          (mine) => mine.snapshotId === snapshotId && pinKey(mine.target) === pinKey(target) && mine.text === pin.text,
        );
      this.ids.set(pin.id, twin?.id ?? pin.id);
      const side = own || twin ? this.sideOf(twin && ENTRIES.pin(twin), ENTRIES.pin(pin)) : 'theirs';
      const comment = side === 'both' && twin ? this.joined(twin.comment, pin.comment, 'a comment') : pin.comment;
      if (side === 'mine' || comment === twin?.comment) continue;
      if (twin) casework.setPinComment(twin.snapshotId, twin.id, comment);
      else casework.addPin({ ...pin, snapshotId, target });
      this.gains.pins++;
    }
  }

  private mergeVerdicts(snapshotId: string, own: PackedSnapshot | undefined, other: PackedSnapshot): void {
    for (const verdict of other.verdicts) {
      const twin = own?.verdicts.find(({ findingId }) => findingId === verdict.findingId);
      const side = own ? this.sideOf(twin && ENTRIES.verdict(twin), ENTRIES.verdict(verdict)) : 'theirs';
      if (side === 'mine') continue;
      if (side === 'both' && twin?.verdict !== verdict.verdict) {
        const said = `${capitalised(verdict.verdict)}: ${verdict.finding.title}\n${verdict.reason}`;
        this.conflict('a verdict', [said.trim()]);
        continue;
      }
      const merged =
        side === 'both' && twin ? { ...twin, reason: this.joined(twin.reason, verdict.reason, 'a reason') } : verdict;
      if (side === 'both' && merged.reason === twin?.reason) continue;
      this.library.casework.setVerdict({ ...merged, snapshotId });
      this.gains.verdicts++;
    }
  }

  private mergeEdits(snapshotId: string, own: PackedSnapshot | undefined, other: PackedSnapshot): void {
    for (const edits of other.summaryEdits) {
      const twin = own?.summaryEdits.find(({ audience }) => audience === edits.audience);
      const side = own ? this.sideOf(twin && ENTRIES.edits(own, twin), ENTRIES.edits(other, edits)) : 'theirs';
      if (side === 'mine' || twin?.json === edits.json) continue;
      const isContested = side === 'both' && twin;
      if (isContested) this.conflict('the text of a summary', displacedText('summary_edits', edits, twin));
      const json = isContested ? withWordsOf(twin.json, edits.json) : edits.json;
      if (json === twin?.json) continue;
      this.library.casework.saveSummaryEdits(snapshotId, edits.audience, json);
      this.gains.edits++;
    }
  }

  private mergeConclusion(): void {
    const [own, other] = [this.mine.conclusion, this.theirs.conclusion];
    if (!other) return;
    const side = this.sideOf(own ? ENTRIES.conclusion(own) : undefined, ENTRIES.conclusion(other));
    if (side === 'both' && displacedConclusion(other, own).length > 0)
      this.conflict(
        'the conclusion',
        displacedConclusion({ ...other, title: `Their conclusion: ${other.title}` }, own),
      );
    if (side !== 'theirs') return;
    const { casework } = this.library;
    casework.retireConclusion(this.caseId, other);
    casework.setConclusion(this.caseId, {
      ...other,
      snapshotId: this.ids.get(other.snapshotId ?? '') ?? null,
      pinIds: other.pinIds.map((id) => this.ids.get(id) ?? id),
    });
    this.gains.conclusion = true;
  }

  private joined(own: string, other: string, what: string): string {
    const text = other.includes(own) ? other : own.includes(other) ? own : `${own}\n${other}`;
    if (text.length <= LONGEST.comment) return text;
    this.conflict(what, [other]);
    return own;
  }
}
