import { unique } from '../../text/words.ts';
import { formOf, indentOf, isSentence } from './line-forms.ts';
import { BARE_NAME, cutAtWidth, cutBetweenWords, type Cut, type Wrapping } from './wrapped-lines.ts';

const [NARROWEST, WIDEST] = [30, 400];
const USUAL_WIDTHS = [80, 100, 120, 132];
const MAIL_WIDTHS = { least: 50, most: 132 };
/** Only so many of the longest lines are asked whether they are output. */
const MOST_TRIED = 200;
/** How a program's line of its own may begin, below a log's. */
const OWN_LINE = /^(?:(?:error|warning|panic|fatal|usage|exit)\b|\+ |\s\s)/i;
const OWN_FIELD = /^ ?(?:- |[(}]|[\w./[\]-]+:(?: |$))/;
const SHORT_WORD = /^(?:a|a[nst]|b[ey]|[dgnst]o|i[fnstd]|o[fnrck]|up|we|the|not|for|and|was|has|with|from)$/;
const PART_OF_WORD = /^(?:[a-z]{1,2}|[b-df-hj-np-tv-xz]{3,}|ing|t?ion)[,:]?$|[-_/=]$/;

/** How the lines were wrapped, if they show that they were. */
export function guessWrapping(lines: string[]): Wrapping | undefined {
  const longest = lines.filter(({ length }) => length >= NARROWEST).sort((a, b) => b.length - a.length);
  const output = longest.slice(0, MOST_TRIED).find((line) => (formOf(line) ?? 'mark') !== 'mark')?.length ?? 0;
  // Prose may be longer than the margin, and a line's first piece may have lost spaces at its end.
  const margin = longest.find(({ length }) => length <= output + 12)?.length ?? 0;
  const byWidth = likeliestOf([longest[0]?.length ?? 0, margin, output, output + 1, output + 2, output + 3], lines);
  if (output < MAIL_WIDTHS.least || margin > MAIL_WIDTHS.most) return byWidth;

  const byWords = cutBetweenWords(lines, margin);
  const { doubts } = byWords;
  const cuts = byWords.cuts.filter((cut) => isTelling(cut) && isInMidLine(cut));
  const ragged = cuts.filter(
    ({ form, piece }) => !byWidth || (piece.length < byWidth.width - 1 && (form === 'log' || !byWidth.isProven)),
  );
  return cuts.length > Math.max(1, doubts.length) && 4 * ragged.length > cuts.length ? byWords : byWidth;
}

function likeliestOf(widths: number[], lines: string[]): Wrapping | undefined {
  const [best] = unique(widths)
    .filter((width) => width >= NARROWEST && width <= WIDEST)
    .map((width) => cutAtWidth(lines, width))
    .filter((wrapping) => wrapping.isProven || isConvincing(wrapping, lines))
    .sort((a, b) => Number(b.isProven) - Number(a.isProven) || b.breaks.size - a.breaks.size);
  if (!best || best.isProven) return best;
  // One message that repeats is cut at the same place each time, which may be at a space that was then dropped.
  const cuts = best.cuts.filter(({ piece }) => piece.length === best.width);
  const mayBeAtSpace = (cut: Cut): boolean =>
    halvesOf(cut).every(Boolean) &&
    !splitsWord(cut) &&
    (USUAL_WIDTHS.includes(best.width + 1) ||
      halvesOf(cut).some((half, at) => SHORT_WORD.test(half) && half.length > 2 * at));
  return cuts.every(mayBeAtSpace) ? cutAtWidth(lines, best.width + 1) : best;
}

const isInMidLine = ({ next }: Cut): boolean => !isSentence(next) && !OWN_LINE.test(next);

const showsCut = (cut: Cut): boolean => splitsWord(cut) || isPlainlyCut(cut) || /[/_]|\d/.test(halvesOf(cut).join(''));

/** Some line is always the longest, it may repeat, and a remark may follow it. */
function isConvincing({ width, cuts, doubts }: Wrapping, lines: string[]): boolean {
  const shapeOf = ({ piece }: Cut): string => piece.replace(/\d/g, '0');
  const doubted = new Set(doubts.map(shapeOf));
  const telling = cuts.filter((cut) => isTelling(cut) && !doubted.has(shapeOf(cut)));
  const shapes = new Set(telling.map(shapeOf)).size;
  if (!telling.some(({ piece }) => piece.length === width) || 2 * shapes <= doubted.size) return false;
  // Text that was broken between its words has as many lines that end just short of the margin.
  const nearMisses = lines.filter(({ length }) => length >= width - 8 && length < width - 1).length;
  const inMidLine = telling.filter(isInMidLine);
  const ofOutput = inMidLine.filter(({ form }) => form !== null);
  if (shapes > 1) return ofOutput.length > 1 || (telling.length > nearMisses && telling.some(showsCut));

  const [cut] = inMidLine;
  if (!cut || (cut.form === null && nearMisses > 0)) return false;
  const isUsual = USUAL_WIDTHS.includes(width) || USUAL_WIDTHS.includes(width + 1);
  return isUsual || (cut.form !== null && inMidLine.length > 1) || isPlainlyCut(cut);
}

/**
 * Fields and dumps of structures have lines of their own, anything may follow a command, and base64 or a drawn table
 * has lines of one length.
 */
function isTelling({ form, piece, next }: Cut): boolean {
  if (form === 'row' && BARE_NAME.test(next)) return false;
  const isWithinMessage = form === 'row' || (/^[a-z\d]+: \S+ \S/.test(next) && /(?: \S+){4}$/.test(piece));
  if (!isWithinMessage && (OWN_FIELD.test(next) || /(?:[{[]|\] )$/.test(piece))) return false;
  if (form === 'command') return /(?:^| )(?:-{1,2}[a-z]|\| )/.test(next);
  if (form === 'field') return indentOf(piece) > 0 || /\S {2}/.test(piece);
  if (form !== null && form !== 'mark') return true;
  return (indentOf(piece) > 1 && indentOf(next) < 2) || (/\S \S/.test(piece) && !/\S {2}|^\s*[|+]/.test(piece));
}

/** The rest is no line that a program would print, or it closes what the piece has opened. */
function isPlainlyCut(cut: Cut): boolean {
  const { form, piece, next } = cut;
  const isOpen = (text: string): boolean =>
    text.split('"').length % 2 === 0 || text.split(/[([{]/).length > text.split(/[)\]}]/).length;
  const isRest = form === 'field' || /^[ ,.:;)\]"=_]|^(?![a-z]+$)[a-z\d]\S*$/.test(next) || splitsWord(cut);
  return (form !== null && isRest) || (isOpen(piece) && !isOpen(piece + next));
}

function halvesOf({ piece, next }: Cut): string[] {
  return [piece.slice(piece.lastIndexOf(' ') + 1), next.split(' ', 1)[0] ?? ''];
}

function splitsWord(cut: Cut): boolean {
  return /^[a-z]/.test(cut.next) && halvesOf(cut).some((half) => PART_OF_WORD.test(half) && !SHORT_WORD.test(half));
}
