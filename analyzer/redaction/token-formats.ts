import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import type { Stretch } from './mark.ts';

/** These read files or comments, or mark a whole URL or key where other rules here hide only the secret in it. */
const LEFT_OUT = /-(?:gcp|privatekey|basicauth|database-connection-string|filter-comments|aws)$/;
/** A prefix, and a long run with a capital in it or of hexadecimal digits. Other words are not worth the rules' time. */
const CANDIDATE = /(?<![\w-])(?=[a-zA-Z]{2,8}[_.-][\w.+/-]{0,60}?(?:[A-Z\d][a-zA-Z\d]{15})|dapi)[\w.+/=-]{24,2000}/g;

let ranges: (readonly number[])[] = [];

// The library's own runner is asynchronous, though its rules are not. They need no more of it than this.
const context = {
  createTranslator: () => () => '',
  report: ({ range }: { range: readonly number[] }) => void ranges.push(range),
} as unknown as SecretLintRuleContext;
const scanners = rules.filter(({ meta }) => !LEFT_OUT.test(meta.id)).map((rule) => rule.create(context, {}));

/** Tokens of the services that secretlint's recommended rules know. */
export function* knownTokens(text: string): Generator<Stretch> {
  for (const { 0: content, index } of text.matchAll(CANDIDATE)) {
    if (/^[a-z\d]+(?:[.-][a-z\d]+)+(?:[/_.].*)?$/.test(content)) continue;
    ranges = [];
    for (const scanner of scanners) void scanner.file?.({ content } as SecretLintSourceCode);
    yield* ranges.map(([start = 0, end = 0]) => ({ start: index + start, end: index + end }));
  }
}
