import { DRAFT_MEANING } from '../authoring/draft.ts';
import { caseHeading } from '../casework/case-fields.ts';
import { Anonymizer, type Identity, type Replacement } from '../redaction/anonymizer.ts';
import { KnownSecrets } from '../redaction/known-secrets.ts';
import { shortened } from '../text/words.ts';
import { writeSections } from './audiences.ts';
import { mapTexts, textsOf, type Audience, type Block, type Summary } from './document.ts';
import { editOf, fingerprint, inOrder, type SummaryEdits } from './edits.ts';
import { summaryMarkdown } from './formats/markdown.ts';
import { maskFinding } from './mask-finding.ts';
import { learnFromMarkdown, readMarkdown } from './read-markdown.ts';
import { paragraph } from './sections/blocks.ts';
import { cautionsFor } from './sections/remedies.ts';
import { storyOf, type Material } from './story.ts';
import { notesOf, withoutCopiesOf, withoutDraftText, withoutNotes } from './withheld.ts';

export interface Order {
  audience: Audience;
  edits: SummaryEdits;
  /** Whether a hand-over holds the notes, the comments on pins, the reasons of verdicts and how the case ended. */
  withNotes: boolean;
  /** Values that the case's data shows to be secrets. */
  secrets: string[];
  /** Names and IDs of its clusters that only look like secrets. */
  oddNames: string[];
  /** Null unless the summary is to be anonymized. */
  identity: Identity | null;
}

/** A section as the editor lists it. */
export interface OutlineEntry {
  id: string;
  name: string;
  isShown: boolean;
  /** Added by the user. */
  isOwn: boolean;
  isEdited: boolean;
  /** It was edited, and the generated text has changed since. */
  isStale: boolean;
  /** Markdown with secrets masked and nothing anonymized. Empty if there is nothing to say. */
  generated: string;
  basis: string;
}

export interface Composition {
  summary: Summary;
  outline: OutlineEntry[];
  replacements: Replacement[];
  /** Whether the case has notes, comments or reasons, be they in the summary or not. */
  hasNotes: boolean;
}

const LONGEST_NAME = 40;
const NEUTRAL_TITLES: Record<Audience, string> = {
  engineering: 'Support case',
  customer: 'Support case',
  impact: 'Impact statement',
};
const STAND_INS = 'Names, addresses and IDs are stand-ins, also in the commands.';

/** The one way to a summary. Every text in it has been masked, and anonymized if that is ordered. */
export function composeSummary(material: Material, order: Order): Composition {
  const { audience, edits, identity } = order;
  const withNotes = order.withNotes && audience === 'engineering';
  const secrets = new KnownSecrets(order.secrets, order.oddNames);
  const mask = (text: string): string => secrets.mask(text);
  const { record, pins } = material;
  for (const text of [...notesOf(material), ...edits.sections.map((edit) => edit.markdown ?? '')])
    learnFromMarkdown(text, secrets);
  for (const text of [record.title, ...pins.map((pin) => `${pin.title}\n${pin.text}`)]) secrets.learn(text);

  // What is going to be cut is masked first, while it is whole.
  const findings = material.report.findings.map((finding) => maskFinding(withoutDraftText(finding), secrets));
  const whole = { ...material, report: { ...material.report, findings } };
  const story = storyOf(withNotes ? whole : withoutNotes(whole));
  const written = new Map(writeSections(story, audience, false).map((section) => [section.id, section]));
  const noted = new Map(writeSections(storyOf(whole), audience, false).map(({ id, blocks }) => [id, blocks]));
  const anonymous = identity && new Map(writeSections(story, audience, true).map(({ id, blocks }) => [id, blocks]));
  const ownIds = edits.sections.flatMap(({ id, markdown }) => (markdown === undefined || written.has(id) ? [] : id));
  const ids = inOrder([...written.keys(), ...new Set(ownIds)], edits.order).filter((id) => withNotes || id !== 'notes');
  const markdownOf = (blocks: Block[]): string => (blocks.length > 0 ? summaryMarkdown(blocks) : '');

  const parts = ids.map((id) => {
    const [section, edit] = [written.get(id), editOf(edits, id)];
    const lacksNotes = JSON.stringify(section?.blocks) !== JSON.stringify(noted.get(id));
    const generatedBlocks = mapTexts(section?.blocks ?? [], mask);
    const generated = markdownOf(generatedBlocks);
    // An edit is masked while its lines are still together and indented, and again once it is read.
    const typed = edit?.markdown === undefined ? null : readMarkdown(mask(edit.markdown));
    const own = typed && withoutCopiesOf([DRAFT_MEANING, ...(lacksNotes ? notesOf(material).map(mask) : [])], typed);
    const chosen = own ? [...own, ...cautionsFor(own, story)] : anonymous?.get(id);
    const blocks = chosen ? mapTexts(chosen, mask) : generatedBlocks;
    // Asking for the notes is no change of the case.
    const basis = fingerprint(lacksNotes ? markdownOf(mapTexts(noted.get(id) ?? [], mask)) : generated);
    const entry: OutlineEntry = {
      id,
      name: section?.name ?? nameOf(blocks),
      isShown: edit?.shown ?? !section?.isOptional,
      isOwn: !section,
      isEdited: own !== null,
      isStale: own !== null && section !== undefined && edit?.basis !== basis,
      generated,
      basis,
    };
    return { entry, blocks };
  });

  const summary: Summary = {
    title: mask(titleOf(record, audience)),
    audience,
    isAnonymized: false,
    sections: parts
      .filter(({ entry, blocks }) => entry.isShown && blocks.length > 0)
      .map(({ entry: { id, name, isOwn, isEdited }, blocks }) => ({
        id: isOwn && !/^own-\d+$/.test(id) ? 'own' : id,
        name: isOwn ? 'Own section' : name,
        isEdited,
        blocks,
      })),
  };
  return {
    outline: parts.map(({ entry }) => entry),
    hasNotes: notesOf(material).length > 0,
    ...(identity ? anonymized(summary, identity) : { summary, replacements: [] }),
  };
}

/** A case's title and name are the team's own words, so outsiders get only its number. */
function titleOf(record: Material['record'], audience: Audience): string {
  if (audience === 'engineering') return caseHeading(record);
  const number = record.number || (/^\d{5,}$/.test(record.name) ? record.name : '');
  return [NEUTRAL_TITLES[audience], number].filter(Boolean).join(audience === 'impact' ? ': case ' : ' ');
}

function nameOf(blocks: Block[]): string {
  return shortened(textsOf(blocks)[0]?.trim() || 'Own section', LONGEST_NAME);
}

export function anonymized(summary: Summary, identity: Identity): Pick<Composition, 'summary' | 'replacements'> {
  const anonymizer = new Anonymizer(identity);
  // A case is often named after its customer, in ways that no list of words foresees.
  const title = NEUTRAL_TITLES[summary.audience];
  if (title !== summary.title) anonymizer.replace('word', summary.title, title);
  for (const text of summary.sections.flatMap(({ blocks }) => textsOf(blocks))) anonymizer.learn(text);
  const sections = summary.sections.map((section) => ({
    ...section,
    blocks: mapTexts(section.blocks, (text) => anonymizer.apply(text)),
  }));
  sections.unshift({ id: 'anonymized', name: 'Notice', isEdited: false, blocks: [paragraph(STAND_INS)] });
  return { summary: { ...summary, title, isAnonymized: true, sections }, replacements: anonymizer.replacements };
}
