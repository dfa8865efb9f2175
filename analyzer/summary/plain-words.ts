import { isConclusion } from '../casework/conclusion.ts';
import type { Finding, Remedy } from '../diagnosis/finding.ts';
import { originOfLog } from '../snapshot/log-origin.ts';
import { capitalised } from '../text/words.ts';

// What a customer reads holds none of Casebook's own words. Anyone may write a signature, so its text is reworded here.

/** A sentence with one of these speaks of etcd's or a volume's snapshot, or of a release's or an image's signature. */
const OF_OPENSHIFT = {
  snapshot: /etcd|backup|restor|volume|\bCSI\b|\bPVC?s?\b|\bVMs?\b|disk|database|overlay|vSphere/i,
  signature: /release|image|verif|signed|GPG|sigstore|mirror|certificate|registr|x509|token|request|\bkey\b/i,
};

const DETERMINER = String.raw`\b(?:this|that|the|a|an|each|every|any|one|our|its|another)(?: (?:first|second|next|later|earlier|new|same|other|built-in|team|own))?`;

type Rewording = [pattern: RegExp, plain: string, unless?: RegExp];

const rule = (source: string, plain: string, unless?: RegExp): Rewording => [new RegExp(source, 'gi'), plain, unless];

/** Each is worded so that no program's error message fits it. */
const CERTAIN: Rewording[] = [
  rule(String.raw`\bno signature (?:knows|matches|explains|covers)\b`, 'no known failure matches'),
  rule(String.raw`\bthis snapshot(?= (?:shows|has|holds|lacks|does|cannot)\b)|(?<=\bin )this snapshot\b`, 'the data'),
  rule(String.raw`\bthe pasted text\b`, 'the output'),
  rule(String.raw`\bCasebook\b`, 'our analysis'),
];

const IN_PROSE: Rewording[] = [
  rule(String.raw`\b(?:a|another) (?:new |second |later )?snapshot\b`, 'new data', OF_OPENSHIFT.snapshot),
  rule(String.raw`(?:${DETERMINER} )?\bsnapshots?\b`, 'the data', OF_OPENSHIFT.snapshot),
  rule(String.raw`\bsignature(s?)\b`, 'check$1', OF_OPENSHIFT.signature),
  rule(String.raw`(?<=${DETERMINER} )finding\b(?! (?:of|out|a|the)\b)`, 'failure'),
  rule(String.raw`\ban archive(?= holds| has| shows)`, 'the data'),
  rule(String.raw`\bfindings\b`, 'failures'),
];

const ARCHIVE_PATH =
  /(?<![\w/.-])(?:[\w.-]+\/)*(?:namespaces|cluster-scoped-resources|host_service_logs|nodes)\/[\w./-]+\.(?:log|ya?ml|json|gz)(?::\d+)?/g;
const FIELD_PATH = /(?<![\w/.-])\.?(?:spec|status|metadata)(?:\.[A-Za-z]\w*|\[[^\]\s]+\])+(?![\w/-]|\.\w)/g;
const ENDS_AS_HOST = /\.(?:com|net|org|io|local|internal|json|ya?ml)$/;
/** What is typed as it stands is left as it stands. */
const LITERAL = /(`[^`]*`|\bhttps?:\/\/\S+|\b(?:oc|kubectl) (?:-|[a-z]+ [^.;]*?(?:-|\/)).*)/;

function reworded(sentence: string, rewordings: Rewording[]): string {
  return rewordings.reduce(
    (text, [pattern, plain, unless]) =>
      unless?.test(sentence)
        ? text
        : text.replace(pattern, (match: string, plural: unknown, ...rest: unknown[]) => {
            const word = plain.replace('$1', String(plural));
            const at = [plural, ...rest].find((value) => typeof value === 'number');
            return at === 0 && /^[A-Z]/.test(match) ? capitalised(word) : word;
          }),
    sentence,
  );
}

function outsideLiterals(text: string, change: (part: string) => string): string {
  return text
    .split(LITERAL)
    .map((part, position) => (position % 2 ? part : change(part)))
    .join('');
}

function withoutArchivePaths(text: string): string {
  return text.replace(ARCHIVE_PATH, (path) => plainPlace(path.replace(/:\d+$/, '')));
}

/** `spec.nodePlacement.nodeSelector` becomes `nodeSelector`. */
function withoutFieldPaths(text: string): string {
  return text.replace(FIELD_PATH, (path) => {
    const steps = (path.match(/\[[^\]]+\]|\w+/g) ?? []).filter((step) => !/^\[[\d*]+\]$/.test(step));
    return ENDS_AS_HOST.test(path) ? path : (steps.at(-1) ?? path).replace(/^\[["']?|["']?\]$/g, '');
  });
}

/** For what the engineer wrote, in which a field's path may be the very instruction. */
export function plainOwnText(text: string): string {
  const inSentences = (part: string): string =>
    part.replace(/\S.*?(?:[.!?](?=\s|$)|$)/gm, (sentence) => reworded(sentence, [...CERTAIN, ...IN_PROSE]));
  return outsideLiterals(text, (part) => withoutArchivePaths(inSentences(part)));
}

/** For the text of a signature. */
export function plainProse(text: string): string {
  return outsideLiterals(plainOwnText(text), withoutFieldPaths);
}

/** A title's claim, and the change that it blames if it names one. What follows its first colon is mostly a quotation. */
export function plainTitle(title: string): [claim: string, change?: string] {
  const [, claim = title, subject, deed, tail = ''] =
    /^(.*); (?:(\S.*?) was )?((?:edited|created)\b.*? before)( \(.*\))?$/s.exec(
      title.replace(/ \(for [\d\w ]+\)$/, ''),
    ) ?? [undefined, title.replace(/ \(for [\d\w ]+\)$/, '')];
  const [own = '', ...quoted] = claim.split(': ');
  const plain = [plainProse(own), ...quoted.map((part) => withoutFieldPaths(reworded(part, CERTAIN)))].join(': ');
  const first = /^[A-Z]\w+ \S+/.exec(claim)?.[0] ?? 'It';
  return deed ? [plain, withoutFieldPaths(`${subject ?? first} was ${deed} the failure began${tail}`)] : [plain];
}

/** "the log of pod console-1", for a path in an archive. */
export function plainPlace(source: string): string {
  const origin = originOfLog(source);
  if (!origin) return 'the data that you sent';
  const { program, pod, namespace, node } = origin;
  if (pod) return `the log of pod ${pod}${namespace ? ` in ${namespace}` : ''}`;
  const log = program === 'journal' ? 'the journal' : `the ${program ? `${program} ` : ''}log`;
  return node ? `${log} of ${node}` : log;
}

/** A finding in words for a customer. Its evidence and its commands stay as they are. */
export function plainFinding(finding: Finding): Finding {
  const isOwn = isConclusion(finding);
  const plain = isOwn ? plainOwnText : plainProse;
  const [title, change] = isOwn ? [plainOwnText(finding.title)] : plainTitle(finding.title);
  const meaning =
    finding.area === 'machine-config' && !isOwn
      ? finding.meaning.replace(/\b(the) (?=daemon\b)/i, '$1 machine-config ')
      : finding.meaning;
  return {
    ...finding,
    title,
    meaning: [change && `${change}.`, plain(meaning)].filter(Boolean).join(' '),
    remedies: finding.remedies.filter(isForAnyone).map((remedy) => ({
      ...remedy,
      text: plain(remedy.text),
      preconditions: remedy.preconditions.map((condition) => ({ ...condition, text: plainProse(condition.text) })),
    })),
    collect: finding.collect.map((request) => ({ ...request, text: plainProse(request.text) })),
  };
}

/** A step that only points to a file in the archive is the engineer's to take. */
export function isForAnyone({ risk, command, text }: Remedy): boolean {
  return risk !== 'read-only' || command !== null || !text.includes(' It was collected as ');
}
