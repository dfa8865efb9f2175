import { quoteActs, quoteCallers } from '#analyzer/audit/quotation.ts';
import { describeLogs, NO_ACTS } from '#analyzer/audit/trail.ts';
import type { PinTarget } from '#analyzer/casework/casework.ts';
import { hostLines, quoteHost } from '#analyzer/hosts/topics.ts';
import { isKind, KINDS, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { isoTime } from '#analyzer/text/time.ts';
import { quoteTrace, traceLines } from '#analyzer/traces/trace.ts';
import type { HostAnswer } from '../../service/hosts.ts';
import type { ObjectAnswers } from '../../service/resources/answers.ts';
import { hostJson } from '../commands/host.ts';

/** What `describe` works out about an object. */
export interface Answers extends ObjectAnswers {
  host: HostAnswer | null;
}

export function answerSections(
  ref: ObjectRef,
  { trace, host, callers, changes }: Answers,
): [title: string, lines: string[]][] {
  const acts = changes?.acts.length ? quoteActs(changes.acts, ref).text.split('\n') : [];
  return [
    ['Trace', trace ? traceLines(trace) : []],
    ['Host', host ? hostLines(host) : isKind(ref, KINDS.node) ? ['Not collected. A sosreport would show it.'] : []],
    ['Callers', callers ? quoteCallers(callers, ref.name, Infinity).text.split('\n') : []],
    [
      'Who changed it',
      changes ? [...acts, `${acts.length > 0 ? 'From' : NO_ACTS} ${describeLogs(changes.logs)}.`, ...changes.gaps] : [],
    ],
  ];
}

export function answersJson({ trace, host, callers, changes }: Answers): object {
  const acts = changes?.acts.map(({ action, at, user, tool, source, line }) => ({
    action,
    at: isoTime(at),
    user,
    tool,
    source,
    line,
  }));
  return { trace, host: host && hostJson(host), callers, changes: acts ?? null, gaps: changes?.gaps ?? [] };
}

/** The answer that is particular to its kind, or else the object itself. */
export function pinOf(ref: ObjectRef, { trace, host, callers }: Answers): PinTarget {
  const answer = trace ? quoteTrace(trace, ref) : host ? quoteHost(host) : callers && quoteCallers(callers, ref.name);
  return answer ? { kind: 'answer', ...answer, object: ref } : { kind: 'object', ref };
}
