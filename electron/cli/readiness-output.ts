import { pinOfReadiness } from '#analyzer/casework/answers.ts';
import type { Format } from '#analyzer/summary/formats/formats.ts';
import { readinessLines, sentencesOf, type Readiness } from '#analyzer/upgrade/verdict.ts';
import { citationJson } from './citation-json.ts';
import { pinIfAsked, type PinOptions } from './pinning.ts';
import type { Session } from './session.ts';
import { deliver, destinationOf } from './summary-file.ts';
import { printJson, printLines, styled } from './terminal.ts';

export interface ReadinessOptions extends PinOptions {
  json?: boolean;
  to?: string;
  output?: string;
  format?: Format;
  anonymize?: boolean;
}

const COLOURS = { block: 'red', warn: 'yellow', unknown: 'dim', pass: 'green' } as const;

export async function printReadiness(
  { api }: Session<'all' | 'outgoing'>,
  id: string,
  options: ReadinessOptions,
): Promise<void> {
  const { json, to = null, output, anonymize = false } = options;
  const readiness = await api.upgradeReadiness(id, to);
  await pinIfAsked(api, id, options, () => pinOfReadiness(readiness));
  if (output === undefined && !options.format && !anonymize) {
    if (json) return printJson(readinessJson(readiness));
    return printLines(readinessLines(readiness, (result, word) => styled(COLOURS[result], word)));
  }
  const { path, format } = destinationOf(options);
  deliver(await api.exportReadiness(id, to, anonymize, format), path, { api });
}

/** Programs rely on this: fields may be added, but never renamed or removed. */
function readinessJson({ from, to, verdict, headline, checks }: Readiness): object {
  return {
    schema: 1,
    from,
    to,
    verdict,
    text: `${headline}.`,
    checks: checks.map((check) => ({
      id: check.id,
      title: check.title,
      result: check.result,
      text: sentencesOf(check).join(' '),
      details: check.details.map((detail) => ({ ...detail, evidence: citationJson(detail.evidence) })),
      evidence: citationJson(check.evidence ?? check.details[0]?.evidence ?? null),
      advice: check.advice,
      lacksData: check.lacksData,
      collect: check.collect,
    })),
  };
}
