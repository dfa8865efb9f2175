import { decodeStrictly, encodeText } from '../text/decode.ts';
import { decodePercent } from '../text/encodings.ts';
import { replaceEncoded } from './encoded.ts';
import { hideStretches, IGNORE, MASK, type SecretSink } from './mark.ts';
import { maskInto, maskSecrets } from './mask.ts';
import { unexplainedWords } from './unexplained-words.ts';
import { looksGenerated } from './word-shapes.ts';

const SHORTEST = 6;
const LONGEST = 4096;
/** A piece of a secret counts from this length. Indexing every fourth gram finds each such piece. */
const SHORTEST_PIECE = 16;
const GRAM = 12;
const STRIDE = 4;
const MAX_DEPTH = 3;
const BEFORE_CUT = /[^\s…]{6,15}(?=…)/g;
const AFTER_CUT = /(?<=…)[^\s…]{6,15}/g;

/** What people and collectors write in a secret's place, and words that no summary could do without. */
const NO_REAL_VALUE =
  /^(?:\W*(?:redacted|removed|hidden|omitted|masked|password|secret|example|changeme|required|invalid|unknown|default|openshift|kubeadmin|cluster|master|worker)\W*|(.)\1+|<.*>|\{\{.*|\$\{.*|%.)$/i;

/** The daemon prints a file that differs as Go bytes, of which one line is too little to tell what it holds. */
const BYTE_DUMP = /(?:0x[0-9a-f]{1,2}, ){7}0x[0-9a-f]{1,2}.*/g;

/**
 * Masks text that leaves the app. It remembers the secrets that it is shown where a rule recognises them, and then masks
 * them wherever they stand: bare, in part, or encoded. It also masks unexplained words that look like secrets.
 */
export class KnownSecrets {
  private readonly known = new Set<string>();
  private readonly forms = new Set<string>();
  private readonly beginnings = new Set<string>();
  private readonly endings = new Set<string>();
  private readonly lengthsByStart = new Map<string, number[]>();
  private readonly grams = new Map<string, { secret: string; at: number }>();

  private readonly names: Set<string>;

  /** `names` are the cluster's own names and IDs that look like secrets. */
  constructor(values: Iterable<string> = [], names: Iterable<string> = []) {
    this.names = new Set(names);
    for (const value of values) this.remember(value);
  }

  get values(): string[] {
    return [...this.known];
  }

  /** Takes a value that is, or holds, a secret. */
  readonly add: SecretSink = (value, doubtful) => this.addAtDepth(value, doubtful, 0);

  learn(text: string): void {
    maskInto(text, this.add);
  }

  mask(text: string): string {
    const masked = this.maskKnown(maskSecrets(text).replace(BYTE_DUMP, MASK), 0);
    return hideStretches(
      masked,
      unexplainedWords(masked, (word) => this.names.has(word)),
      IGNORE,
    );
  }

  private addAtDepth(given: string, doubtful: boolean, depth: number): void {
    const value = given.trim();
    if (value.length < SHORTEST || this.known.has(value)) return;
    if (depth < MAX_DEPTH) maskInto(value, (inner, doubt) => this.addAtDepth(inner, doubt, depth + 1));
    if (/\n|^[{[]|^-----/.test(value) || value.includes(MASK) || NO_REAL_VALUE.test(value.slice(0, 256))) return;
    if (doubtful && !looksGenerated(value)) return;
    // A sentence may have ended after it, and a URL holds it percent-encoded.
    const spellings = [value, value.replace(/[.,;)\]}]{1,4}$/, ''), decodeStrictly(decodePercent(value)) ?? value];
    for (const spelling of spellings) this.remember(spelling.slice(0, LONGEST));
  }

  private remember(secret: string): void {
    if (secret.length < SHORTEST || this.known.has(secret)) return;
    this.known.add(secret);
    const base64 = btoa(String.fromCharCode(...encodeText(secret))).replace(/={1,2}$/, '');
    for (const form of [secret, base64, JSON.stringify(secret).slice(1, -1)]) {
      const start = form.slice(0, SHORTEST);
      const lengths = new Set(this.lengthsByStart.get(start)).add(form.length);
      this.forms.add(form);
      this.lengthsByStart.set(
        start,
        [...lengths].sort((a, b) => b - a),
      );
    }
    for (let length = SHORTEST; length < SHORTEST_PIECE; length++) {
      this.beginnings.add(secret.slice(0, length));
      this.endings.add(secret.slice(-length));
    }
    if (secret.length > SHORTEST_PIECE)
      for (let at = 0; at + GRAM <= secret.length; at += STRIDE)
        this.grams.set(secret.slice(at, at + GRAM), { secret, at });
  }

  private maskKnown(text: string, depth: number): string {
    if (this.known.size === 0) return text;
    const whole =
      depth < MAX_DEPTH
        ? replaceEncoded(
            text,
            (decoded) => this.maskKnown(decoded, depth + 1) !== decoded,
            () => MASK,
          )
        : text;
    let [result, done] = ['', 0];
    for (let at = 0; at + SHORTEST <= whole.length; at++) {
      const found = this.wholeAt(whole, at) ?? this.pieceAt(whole, at, done);
      if (!found) continue;
      result += whole.slice(done, found[0]) + MASK;
      done = found[1];
      at = done - 1;
    }
    return this.maskAtCuts(result + whole.slice(done));
  }

  /** Where a text was shortened, less of a secret may be left than counts as a piece. */
  private maskAtCuts(text: string): string {
    if (!text.includes('…')) return text;
    const isTelling = (part: string, parts: Set<string>): boolean => parts.has(part) && /.[\dA-Z]/.test(part);
    return text
      .replace(BEFORE_CUT, (end) => {
        const start = [...end].findIndex((_, at) => isTelling(end.slice(at), this.beginnings));
        return start === -1 ? end : end.slice(0, start) + MASK;
      })
      .replace(AFTER_CUT, (start) => {
        const last = [...start].findLastIndex((_, at) => isTelling(start.slice(0, at + 1), this.endings));
        return last === -1 ? start : MASK + start.slice(last + 1);
      });
  }

  private wholeAt(text: string, at: number): [number, number] | undefined {
    for (const length of this.lengthsByStart.get(text.slice(at, at + SHORTEST)) ?? []) {
      const candidate = text.slice(at, at + length);
      if (!this.forms.has(candidate)) continue;
      // A password that is an ordinary word would give itself away if it were masked within every name.
      const isWord = /^(?:[a-z]{1,11}|\d+)$/.test(candidate);
      const around = `${text.slice(Math.max(0, at - 1), at)} ${text.slice(at + length, at + length + 2)}`;
      if (!(isWord && /^[\w./-]| [./-]?\w/.test(around))) return [at, at + candidate.length];
    }
    return undefined;
  }

  private pieceAt(text: string, position: number, earliest: number): [number, number] | undefined {
    const gram = this.grams.get(text.slice(position, position + GRAM));
    if (!gram || !/[\dA-Z]/.test(text.slice(position, position + GRAM))) return undefined;
    const shift = gram.at - position;
    let [start, end] = [position, position + GRAM];
    while (start > earliest && text[start - 1] === gram.secret[start - 1 + shift]) start--;
    while (end < text.length && text[end] === gram.secret[end + shift]) end++;
    return end - start >= SHORTEST_PIECE ? [start, end] : undefined;
  }
}
