import { DRAFT_MEANING } from '../authoring/draft.ts';
import { caseHeading } from '../casework/case-fields.ts';
import { Anonymizer, type Identity, type Replacement } from '../redaction/anonymizer.ts';
import { KnownSecrets } from '../redaction/known-secrets.ts';
import { fingerprint } from '../text/fingerprint.ts';
import { shortened } from '../text/words.ts';
import { writeSections } from './audiences.ts';
import { AFTER_THE_FIX, requestsOf } from './collect/requests.ts';
import { collectScript } from './collect/script.ts';
import {
  isForCustomer,
  mapTexts,
  oneLine,
  SUBJECT,
  textsOf,
  type Audience,
  type Block,
  type Summary,
} from './document.ts';
import { editOf, inOrder, NO_EDITS, type SummaryEdits } from './edits.ts';
import { summaryMarkdown } from './formats/markdown.ts';
import { numberOf } from './letters/frame.ts';
import { maskFinding } from './mask-finding.ts';
import { isOvertaken } from './overtaken.ts';
import { plainFinding, plainOwnText, plainTitle } from './plain-words.ts';
import { learnFromMarkdown, readMarkdown } from './read-markdown.ts';
import { paragraph } from './sections/blocks.ts';
import { cautionsFor } from './sections/remedies.ts';
import { mapFindings, storyOf, type Material } from './story.ts';
import { warningsOf } from './warnings.ts';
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
  /** The edit tells a cause that was taken back, so the generated text stands in its place. */
  isSetAside: boolean;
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
  /** The ids of the causes that it tells, for an edit to remember. */
  causes: string[];
  /** What the sender should know before sending it. */
  warnings: string[];
}

const LONGEST_NAME = 40;
const NEUTRAL_TITLES: Record<Audience, string> = {
  engineering: 'Support case',
  customer: 'Support case',
  closing: 'Support case',
  impact: 'Impact statement',
  rca: 'Root-cause analysis',
};
const STAND_INS = 'Names, addresses and IDs are stand-ins, also in the commands.';

/** The one way to a summary. Every text in it has been masked, and anonymized if that is ordered. */
export function composeSummary(material: Material, order: Order): Composition {
  const { audience, edits, identity } = order;
  const withNotes = order.withNotes && audience === 'engineering';
  const secrets = secretsIn(material, order);
  const mask = (text: string): string => secrets.mask(text);
  const whole = outgoing(material, secrets, audience);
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
    const isSubject = id === SUBJECT && section !== undefined;
    const generated = isSubject ? textsOf(generatedBlocks).join('') : markdownOf(generatedBlocks);
    // Asking for the notes is no change of the case.
    const basis = fingerprint(lacksNotes ? markdownOf(mapTexts(noted.get(id) ?? [], mask)) : generated);
    // An edit is masked while its lines are still together and indented, and again once it is read.
    const source = edit?.markdown === undefined ? null : mask(edit.markdown);
    const typed = source === null ? null : isSubject ? [paragraph(oneLine(source).trim())] : readMarkdown(source);
    const own = typed && withoutCopiesOf([DRAFT_MEANING, ...(lacksNotes ? notesOf(material).map(mask) : [])], typed);
    const isStale = own !== null && section !== undefined && edit?.basis !== basis;
    const isSetAside = own !== null && edit !== undefined && isOvertaken(own, edit, isStale, story);
    const chosen = own && !isSetAside ? [...own, ...(isSubject ? [] : cautionsFor(own, story))] : anonymous?.get(id);
    const blocks = chosen ? mapTexts(chosen, mask) : generatedBlocks;
    const entry: OutlineEntry = {
      id,
      name: section?.name ?? nameOf(mapTexts(own ?? [], mask)),
      isShown: edit?.shown ?? (own !== null || !section?.isOptional),
      isOwn: !section,
      isEdited: own !== null,
      isStale,
      isSetAside,
      generated,
      basis,
    };
    return { entry, blocks, isSubject };
  });

  const shown = parts.filter(({ entry, blocks }) => entry.isShown && blocks.length > 0);
  const summary: Summary = {
    title: mask(titleOf(material.record, audience)),
    subject: textsOf(shown.find(({ isSubject }) => isSubject)?.blocks ?? []).join('') || null,
    audience,
    isAnonymized: false,
    sections: shown
      .filter(({ isSubject }) => !isSubject)
      .map(({ entry: { id, name, isOwn, isEdited, isSetAside }, blocks }) => ({
        id: isOwn && !/^own-\d+$/.test(id) ? 'own' : id,
        name: isOwn ? 'Own section' : name,
        isEdited: isEdited && !isSetAside,
        blocks,
      })),
  };
  const outline = parts.map(({ entry }) => entry);
  return {
    outline,
    hasNotes: notesOf(material).length > 0,
    causes: story.causes.map(({ id }) => mask(id)),
    warnings: warningsOf(story, audience, outline),
    ...(identity ? anonymized(summary, identity) : { summary, replacements: [] }),
  };
}

/** What a reply asks for, as a script. It is masked like the reply. */
export function composeScript(material: Material, order: Pick<Order, 'secrets' | 'oddNames'>): string {
  const secrets = secretsIn(material, { ...order, edits: NO_EDITS });
  const story = storyOf(outgoing(material, secrets, 'customer'));
  const asked = requestsOf(story);
  const fallback = story.causes.length > 0 ? AFTER_THE_FIX : { ...AFTER_THE_FIX, text: 'A must-gather' };
  return collectScript({
    requests: (asked.length > 0 ? asked : [fallback]).map(({ text, command }) => ({
      text: secrets.mask(text),
      command: command && secrets.mask(command),
    })),
    caseNumber: secrets.mask(numberOf(story.record)),
    clusterId: secrets.mask(story.report.cluster.version?.clusterId ?? ''),
  });
}

/** What the user wrote may give away a secret that stands bare elsewhere. */
function secretsIn(material: Material, order: Pick<Order, 'secrets' | 'oddNames' | 'edits'>): KnownSecrets {
  const { record, pins, concluded } = material;
  const secrets = new KnownSecrets(order.secrets, order.oddNames);
  const edited = order.edits.sections.map((edit) => edit.markdown ?? '');
  for (const text of [...notesOf(material), ...concluded.texts, ...edited]) learnFromMarkdown(text, secrets);
  for (const text of [record.title, ...pins.map((pin) => `${pin.title}\n${pin.text}`)]) secrets.learn(text);
  return secrets;
}

/** What is going to be cut is masked first, while it is whole. */
function outgoing(material: Material, secrets: KnownSecrets, audience: Audience): Material {
  const masked = mapFindings(material, (finding) => maskFinding(withoutDraftText(finding), secrets));
  if (!isForCustomer(audience)) return masked;
  return {
    ...mapFindings(masked, plainFinding),
    concluded: { texts: [], prevention: plainOwnText(secrets.mask(material.concluded.prevention)) },
    followUps: material.followUps.map((each) => ({
      ...each,
      failures: each.failures.map((title) => plainTitle(secrets.mask(title))[0]),
    })),
  };
}

function titleOf(record: Material['record'], audience: Audience): string {
  if (audience === 'engineering') return caseHeading(record);
  const title = NEUTRAL_TITLES[audience];
  return [title, numberOf(record)].filter(Boolean).join(title.endsWith('case') ? ' ' : ': case ');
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
  const subject = summary.subject && anonymizer.apply(summary.subject.replace(/^\[Case [^\]]*\] /, ''));
  const sections = summary.sections.map((section) => ({
    ...section,
    blocks: mapTexts(section.blocks, (text) => anonymizer.apply(text)),
  }));
  sections.unshift({ id: 'anonymized', name: 'Notice', isEdited: false, blocks: [paragraph(STAND_INS)] });
  return {
    summary: { ...summary, title, subject, isAnonymized: true, sections },
    replacements: anonymizer.replacements,
  };
}
