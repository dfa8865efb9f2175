import type { Pin } from '../../casework/casework.ts';
import type { Cited } from '../../casework/decisions.ts';
import type { Evidence, Finding } from '../../diagnosis/finding.ts';
import { namedInFull } from '../../diagnosis/walk/quoting.ts';
import { whereIs } from '../../diagnosis/wording.ts';
import { describeRef } from '../../manifests/refs.ts';
import { cutAround } from '../../text/excerpt.ts';
import { formatFieldPath } from '../../text/json.ts';
import { capitalised } from '../../text/words.ts';
import { isForCustomer, type Audience, type Block } from '../document.ts';
import { plainPlace, plainTitle } from '../plain-words.ts';
import type { Story } from '../story.ts';
import { asTyped, headed, paragraph } from './blocks.ts';

const EVIDENCE_LENGTH = 520;
/** A text up to this length is quoted with all of its lines. */
const SHORT_TEXT = 400;

export function evidenceBlocks(story: Story): Block[] {
  const causes = [...story.causesElsewhere.map(({ finding }) => finding), ...story.causes];
  const blocks = causes.flatMap((cause) => {
    const quotes = distinctQuotes(cause, story).slice(0, causes.length > 1 ? 2 : 3);
    return causes.length > 1 ? headed(3, cause.title, quotes) : quotes;
  });
  return headed(2, 'Evidence', blocks);
}

/** A pool and an operator repeat a node's error word for word, which proves nothing more. */
function distinctQuotes({ evidence }: Finding, story: Story): Block[] {
  const said = new Set<string>();
  const kind = evidence[0]?.object?.kind;
  return evidence.flatMap((piece, position): Block[] => {
    const marked = piece.highlight ? piece.text.slice(...piece.highlight) : piece.text;
    const gist = marked.replaceAll(piece.object?.name ?? '', '').replace(/[\\\s]+|:\d+/g, '');
    // A second node in the same state is news, though.
    const isPeer =
      position === 1 && kind !== undefined && piece.object?.kind === kind && piece.text.length < SHORT_TEXT;
    if (piece.text === '') return [];
    if (!isPeer && (said.has(gist) || said.has(marked))) return [];
    said.add(gist).add(marked);
    const { snapshot } = piece as Cited;
    const caption = `${placeOf(piece, story)}${snapshot ? `, in snapshot ${snapshot.number}` : ''}`;
    return [{ type: 'code', language: 'text', caption, text: quoted(piece) }];
  });
}

function placeOf(piece: Cited, story: Story): string {
  const { source, object, field, count } = piece;
  const line = piece.line ?? (piece.snapshot ? null : story.lines.get(whereIs(piece))) ?? null;
  const place = line === null ? source : `${source}:${line}`;
  if (count > 1) return `${place}, the last of ${count} such lines`;
  if (!object) return place;
  return `${place}, ${describeRef(object)}${piece.line === null ? ` ${formatFieldPath(field ?? [])}` : ''}`.trimEnd();
}

/** Of a long message, the lines that matched. */
function quoted({ text, highlight }: Evidence): string {
  if (!highlight || text.length <= SHORT_TEXT) return cutAround(text, highlight, EVIDENCE_LENGTH).text.trimEnd();
  const [start, end] = highlight;
  const from = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1;
  const lineEnd = text.indexOf('\n', end);
  const lines = text.slice(from, lineEnd === -1 ? undefined : lineEnd);
  return cutAround(lines, [start - from, end - from], EVIDENCE_LENGTH).text.trimEnd();
}

/** Comments are the team's own words, which a customer does not get. */
export function pinBlocks(story: Story, audience: Audience): Block[] {
  const { report, judgement } = story;
  const isInternal = audience === 'engineering';
  const blocks = story.pins.flatMap((pin): Block[] => {
    const { target, comment } = pin;
    const isOwn = pin.snapshotId === report.id;
    const findingId = isOwn && target.kind === 'finding' ? target.findingId : null;
    const isDismissed = judgement.dismissed.some(({ id }) => id === findingId);
    if (!isInternal && (isDismissed || !isOwn)) return [];
    const remarks: Block[] = isInternal && comment.trim() ? [{ type: 'callout', blocks: asTyped(comment) }] : [];
    // The evidence of a cause has its own section.
    const isTold = story.causes.some(({ id }) => id === findingId);
    if (isTold && remarks.length === 0) return [];
    if (isForCustomer(audience)) return customerPin(pin);
    const title = [pin.title, originOf(pin, story), isDismissed && 'ruled out'].filter(Boolean).join(', ');
    const text = pin.text.trimEnd() || '(empty)';
    const quote: Block = { type: 'code', language: target.kind === 'diff' ? 'diff' : 'text', text };
    return [
      ...(target.kind === 'finding'
        ? [paragraph([{ style: 'strong', text: title }]), ...(isTold || !pin.text ? [] : [quote])]
        : [{ ...quote, caption: title }]),
      ...remarks,
    ];
  });
  return headed(2, isInternal ? 'Pinned' : 'More from the data', blocks);
}

/** The copy of a finding is headed by paths in the archive, so only its title is given. */
function customerPin({ target, title, text }: Pin): Block[] {
  if (target.kind === 'finding') return [paragraph(plainTitle(title)[0])];
  const place =
    target.kind === 'lines' ? plainPlace(target.source) : target.kind === 'object' ? namedInFull(target.ref) : title;
  return [
    paragraph(`${capitalised(place)}:`),
    { type: 'code', language: target.kind === 'diff' ? 'diff' : 'text', text: text.trimEnd() || '(empty)' },
  ];
}

function originOf({ snapshotId }: Pin, { report, otherSnapshots }: Story): string {
  const number = otherSnapshots.find(({ id }) => id === snapshotId)?.number;
  if (number === undefined) return '';
  const isForeign = report.otherClusters.some((other) => other.number === number);
  return `from snapshot ${number}${isForeign ? ' (another cluster)' : ''}`;
}
