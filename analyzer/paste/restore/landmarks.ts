/** Where each form of output begins, in text that has lost its line breaks. */

import { LOG_START } from '../read-log.ts';
import { COLUMN, FIRST_COLUMN } from '../tables/layouts.ts';

export const SPACE = String.raw`\s{1,200}`;

export const atWord = (pattern: string): RegExp => new RegExp(String.raw`(?<!\S)(?=\S)(?:${pattern})`, 'g');

export const HEADER = atWord(String.raw`${FIRST_COLUMN}(?:\s{1,300}${COLUMN}(?!\S)){2,30}`);

/** A timestamp or tag before a log line's own header is part of that line. */
export const LOG_STARTS = atWord(
  String.raw`(?<!(?:\dZ|[+-]\d\d:\d\d|\d\]:|\dZ"|std(?:out|err) [FP]|:\d\d(?:\.\d{1,9})?(?: [A-Z]{2,5})? [\w.-]{1,253} [\w.@()/-]{1,80}:)\s)(?:${LOG_START})`,
);

/** A manifest or a description. */
export const FIELDS = atWord(
  [
    String.raw`(?:- )?apiVersion: \S{1,100}${SPACE}(?:kind|items|data):`,
    String.raw`(?:status:${SPACE})?conditions:${SPACE}- `,
    String.raw`Name:${SPACE}\S{1,253}${SPACE}(?:Namespace|Roles):`,
    String.raw`(?:Status:${SPACE})?Conditions:${SPACE}(?:Last \w{1,12} Time:|Type${SPACE}Status)`,
    String.raw`Events:${SPACE}Type${SPACE}Reason`,
  ].join('|'),
);

export function firstMatch(pattern: RegExp, text: string, from = 0): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

export function startsOf(pattern: RegExp, text: string): number[] {
  const starts: number[] = [];
  for (let match = firstMatch(pattern, text); match; match = pattern.exec(text)) starts.push(match.index);
  return starts;
}
