import {
  boolCoreTag,
  CORE_SCHEMA,
  defineScalarTag,
  dump,
  floatCoreTag,
  intCoreTag,
  loadAll,
  mergeTag,
  NOT_RESOLVED,
  nullCoreTag,
  YAMLException,
} from 'js-yaml';
import { isObject } from '../text/json.ts';
import { messageOf } from '../text/words.ts';
import { parseRegularYaml } from './regular-yaml.ts';

const MAX_DEPTH = 200;
const LONGEST_DUMPED = 200_000;
/** Kubernetes never writes aliases; a person writes a few. Nested ones multiply, so the result is measured too. */
const MAX_ALIASES = 100;
const MAX_EXPANSION = 20;

/** Kubernetes reads `0644` as octal, where YAML 1.2 reads 644. Integers that a double would round stay text. */
const kubernetesInteger = defineScalarTag<number | string>(intCoreTag.tagName, {
  implicit: true,
  implicitFirstChars: intCoreTag.implicitFirstChars,
  identify: intCoreTag.identify,
  represent: intCoreTag.represent,
  resolve(source, isExplicit, tagName) {
    if (/^0[0-7]+$/.test(source)) return parseInt(source, 8);
    const value = intCoreTag.resolve(source, isExplicit, tagName);
    return typeof value === 'number' && !Number.isSafeInteger(value) ? source : value;
  },
});
const schema = CORE_SCHEMA.withTags(kubernetesInteger, mergeTag);
const IMPLICIT_TAGS = [nullCoreTag, boolCoreTag, kubernetesInteger, floatCoreTag];
const MAY_BE_TYPED = /^(?:[-+.\d][\w.+-]*|~|null|true|false)$/i;

export class ParseError extends Error {
  /** Counted from 1 within the parsed text. */
  readonly line: number;

  constructor(message: string, line = 1) {
    super(message);
    this.line = line;
  }
}

/** Parses one YAML or JSON document. With `isLazy`, `managedFields` are parsed on need, and are null if they are invalid. */
export function parseDocument(text: string, isLazy = false): unknown {
  if (/^\s*[{[]/.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      // YAML's flow style begins the same way, and its parser reports a line.
    }
  }
  return parseRegular(text, isLazy) ?? parseInFull(text);
}

/** The fast way, which gives undefined when in doubt. */
export function parseRegular(text: string, isLazy = false): unknown {
  return parseRegularYaml(text, { typed: typedValue, later: isLazy ? parseIfValid : undefined });
}

function parseIfValid(text: string): unknown {
  try {
    return parseDocument(text);
  } catch (error) {
    if (error instanceof ParseError) return null;
    throw error;
  }
}

function typedValue(source: string): unknown {
  if (!MAY_BE_TYPED.test(source)) return source;
  for (const tag of IMPLICIT_TAGS) {
    const value: unknown = tag.resolve(source, false, tag.tagName);
    if (value !== NOT_RESOLVED) return value;
  }
  return source;
}

export function parseInFull(text: string): unknown {
  let value: unknown;
  try {
    // `json` lets a repeated key win, as it does in Kubernetes.
    const options = { schema, json: true, maxAliases: MAX_ALIASES, maxDepth: MAX_DEPTH };
    [value] = loadAll(withoutForbiddenCharacters(text), options);
  } catch (error) {
    // A fault at the very end is reported on the line after the last.
    if (error instanceof YAMLException)
      throw new ParseError(error.reason, Math.min((error.mark?.line ?? 0) + 1, text.trimEnd().split('\n').length));
    throw new ParseError(messageOf(error));
  }
  if (/(?:^|[\s[,])&[\w-]/.test(text) && !fitsBudget(value, text.length * MAX_EXPANSION)) {
    throw new ParseError(`its aliases expand it more than ${MAX_EXPANSION} times`);
  }
  return value;
}

/** Pasted logs bring terminal escapes, which YAML forbids. One character replaces one, so offsets hold. */
export function withoutForbiddenCharacters(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r\u0085]/gu, '\ufffd');
}

function fitsBudget(root: unknown, budget: number): boolean {
  const pending = [root];
  let left = budget;
  while (pending.length > 0 && left >= 0) {
    const value = pending.pop();
    left -= typeof value === 'string' ? value.length + 1 : 1;
    if (typeof value === 'object' && value !== null) for (const child of Object.values(value)) pending.push(child);
  }
  return left >= 0;
}

/** Writes YAML in the layout of `oc get -o yaml`. */
export function formatYaml(value: unknown): string {
  // js-yaml overflows the stack on a string of megabytes, so those are put in afterwards. JSON's quoting is valid YAML.
  const long: string[] = [];
  const mark = `long-${crypto.randomUUID()}-`;
  const withMarks = (part: unknown): unknown => {
    if (typeof part === 'string') return part.length > LONGEST_DUMPED ? mark + (long.push(part) - 1) : part;
    if (Array.isArray(part)) return part.map(withMarks);
    return isObject(part)
      ? Object.fromEntries(Object.entries(part).map(([key, child]) => [key, withMarks(child)]))
      : part;
  };
  const text = dump(withMarks(value), {
    lineWidth: -1,
    noRefs: true,
    seqNoIndent: true,
    quoteStyle: 'double',
    skipInvalid: true,
  });
  return long.length === 0
    ? text
    : text.replace(new RegExp(`${mark}(\\d+)`, 'g'), (_, position: string) => JSON.stringify(long[Number(position)]));
}
