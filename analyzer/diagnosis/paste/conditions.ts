import { conditionHealth, tellsOfFailure } from '../../objects/conditions.ts';
import type { PastedLine } from '../../snapshot/reader.ts';
import { capitalised } from '../../text/words.ts';
import type { Context } from '../context.ts';

const FIELD = /^[\s>]*(?<dash>- )?"?(?<key>message|reason|status|type|last ?\w+ ?time)"?:\s*["']?(?<value>[^"',]*)/i;
const MOST_LINES = 12;

/** What the condition says whose message stands on this line, in YAML, JSON or a description with no object around it. */
export function verdictOfCondition(
  { source, line, text }: PastedLine,
  { pastedLine }: Context,
): 'failure' | 'health' | null {
  if (FIELD.exec(text)?.groups?.key?.toLowerCase() !== 'message') return null;
  const fields = new Map<string, string>();
  // The fields are in alphabetical order, or in the API's, which has the message last.
  for (const step of [1, -1]) {
    for (let at = step === 1 ? line + 1 : line; Math.abs(at - line) < MOST_LINES; at += step) {
      const around = pastedLine(source, at);
      const { dash, key: name = '', value = '' } = FIELD.exec(around)?.groups ?? {};
      const key = name.toLowerCase();
      const isOfAnother = /^\s*[{}]/.test(around) || (at !== line && key === 'message') || fields.has(key);
      if (isOfAnother || (step === 1 && (dash || key.startsWith('last')))) break;
      if (key && key !== 'message') fields.set(key, value.trim());
      if (dash || (step === 1 && key === 'type')) break;
    }
    if (fields.has('status')) break;
  }
  const [type = '', status = '', reason = ''] = ['type', 'status', 'reason'].map((key) => fields.get(key));
  const condition = { type, status: capitalised(status), reason };
  if (!type || !status) return null;
  if (tellsOfFailure(condition) || (conditionHealth(condition) === 'warn' && type !== 'Upgradeable')) return 'failure';
  return conditionHealth(condition) === 'ok' && (condition.status === 'True' || /Degraded|Fail|Progressing/.test(type))
    ? 'health'
    : null;
}
