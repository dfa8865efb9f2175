import { DESCRIBED_EVENT } from '../events.ts';
import { closingQuote, YAML_KEY } from '../manifests/yaml-entries.ts';
import { atWord, SPACE } from './landmarks.ts';

const PHRASES =
  'API Version|(?:Creation|Deletion) Timestamp|Managed Fields|Fields Type|Resource Version|Self Link|Last (?:Transition|Heartbeat|Update|Probe) Time|Related Objects|Last Sync Error|Owner References|Observed Generation|(?:(?:Degraded|Ready|Unavailable|Updated) )?Machine Count|(?:Machine Config|Node) Selector|Match (?:Labels|Expressions)|Max Unavailable|Cluster ID|(?:Completion|Started|Start) Time|Available Updates|Desired Update|Version Hash|System Info|(?:Kernel|Kubelet|Container Runtime|Kube-Proxy) Version|OS Image|Operating System|Controlled By|Init Containers|Restart Count|Last State|Exit Code|QoS Class|Service Account|Priority Class Name|Non-terminated Pods|Allocated resources|(?:Machine|Boot|Container|Image) ID|System UUID';
const DESCRIBE_KEY = String.raw`(?:${PHRASES}|[^\s="{]{1,300}):(?!\S)`;
const FLAG = '"?(?:True|False|Unknown)"?(?!\\S)';
const TABLE_ROW = [
  String.raw`Type${SPACE}(?:Status|Reason)\b`,
  String.raw`-{4}${SPACE}-{6}\s`,
  String.raw`[A-Z]\w{1,60}${SPACE}${FLAG}`,
  DESCRIBED_EVENT,
].join('|');

const sticky = (pattern: string): RegExp => new RegExp(pattern, 'y');

const YAML = {
  key: sticky(`(?:- )?${YAML_KEY}|- `),
  next: atWord(`(?:- )?[a-z.][^\\s"']{0,300}:(?!\\S)|- `),
  afterMessage: atWord(String.raw`reason: |status: ${FLAG}|observedGeneration: \d`),
  afterText: atWord(
    String.raw`(?:relatedObjects|versions|[a-z][\w-]{0,60}(?=: (?:all \d|\d{1,4} \(ready|'?pool )))\:(?!\S)|status: ${FLAG}|[\w.-]{1,100}/[\w.-]{1,100}: `,
  ),
};
const DESCRIBE = {
  key: sticky(DESCRIBE_KEY),
  next: atWord(DESCRIBE_KEY),
  afterMessage: atWord(String.raw`Reason: |Status:${SPACE}${FLAG}|Observed Generation: |Exit Code: |IP: `),
  afterText: atWord(
    String.raw`(?:Related Objects|Versions|Events|CreationTimestamp|[A-Z]\w{0,60}(?=:${SPACE}(?:all \d|\d{1,4} \(ready|pool ))):(?!\S)|Status:${SPACE}${FLAG}|[\w.-]{1,100}/[\w.-]{1,100}: `,
  ),
};
const ROW = sticky(TABLE_ROW);
const AFTER_ROW = atWord(
  `${TABLE_ROW}|(?:Addresses|Volumes|Events):|Name:${SPACE}\\S{1,253}${SPACE}(?:Namespace|Roles):`,
);
const LABEL = sticky(String.raw`[\w./-]{1,300}(?:=\S{0,300}|:No\w{1,20})(?!\S)`);
const DATE = sticky(
  String.raw`[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} [\d:]{8} [+-]\d{4}|Red Hat [^()]{1,80}\(\w{1,20}\)`,
);
const WORD = sticky(String.raw`\S+`);
const BLANK = sticky(String.raw`\s*`);
const SENTENCE = /^(?:all \d|\d+ \(ready|pool )/;
const LONGEST_TEXT = 20_000;
/** How far a value of unknown shape may run before the next key. Beyond that, it is prose. */
const LONGEST_STRAY = 100;

/** The line breaks of the manifest or description at `from`. The last one is its end. */
export function fieldBreaks(text: string, from: number): number[] {
  const syntax = /[a-z-]/.test(text.charAt(from)) ? YAML : DESCRIBE;
  const endOf = (pattern: RegExp, at: number): number => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : -1;
  };
  const find = (pattern: RegExp, at: number, within: number): number => {
    const found = text.slice(at, at + within).search(pattern);
    return found === -1 ? -1 : at + found;
  };
  const until = (pattern: RegExp, at: number): number => {
    const found = find(pattern, at, LONGEST_TEXT);
    return found === -1 ? Math.min(text.length, at + LONGEST_TEXT) : found;
  };
  const endOfValue = (key: string, at: number): number => {
    const quote = text.charAt(at);
    if (key === '- ' && quote !== '"' && quote !== "'") return Math.max(at, endOf(WORD, at));
    if (syntax === YAML && (quote === '"' || quote === "'"))
      return closingQuote(text, quote, at + 1) + 1 || text.length;
    if (/^(?:- )?message:$/i.test(key)) return until(syntax.afterMessage, at);
    if (SENTENCE.test(text.slice(at, at + 12)) || /^last ?sync ?error:$/i.test(key)) return until(syntax.afterText, at);
    const isKeyNext = endOf(syntax.key, at) !== -1;
    if (
      /\/reason:$/.test(key) ||
      (/^reason:$/i.test(key) && !isKeyNext && find(/\sstatus:\s+"?(?:True|False)/i, at, 300) !== -1)
    ) {
      return until(syntax.afterText, at);
    }
    if (isKeyNext || (/^(?:Conditions|Events):$/.test(key) && endOf(ROW, at) !== -1)) return at;
    return Math.max(endOf(DATE, at), endOf(WORD, at), at);
  };

  const breaks: number[] = [];
  let inTable = false;
  for (let at = from; at < text.length;) {
    breaks.push(at);
    const keyEnd = endOf(syntax.key, at);
    const rowEnd = inTable ? endOf(ROW, at) : -1;
    let end: number;
    if (rowEnd !== -1) end = until(AFTER_ROW, rowEnd);
    else if (keyEnd !== -1) {
      const key = text.slice(at, keyEnd);
      inTable = /^(?:Conditions|Events):$/.test(key);
      end = endOfValue(key, endOf(BLANK, keyEnd));
      if (key === 'Events:' && text.startsWith('<none>', end - '<none>'.length)) return [...breaks, end];
    } else {
      end = endOf(LABEL, at);
      if (end === -1) end = find(syntax.next, at, syntax === YAML ? LONGEST_STRAY / 4 : LONGEST_STRAY);
      if (end <= at) return breaks;
    }
    at = endOf(BLANK, end);
  }
  return [...breaks, text.length];
}
