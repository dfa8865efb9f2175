import { compiled, quoteMatches } from '../text/match.ts';
import { unique } from '../text/words.ts';
import { CHECKS } from './checks/index.ts';
import type { Context } from './context.ts';
import { lesser } from './finding.ts';
import type { Observation } from './observation.ts';
import { observeLogs } from './observe-logs.ts';
import { observePaste } from './paste/observe.ts';
import { markedIfPasted } from './paste/rules.ts';
import { statementEvidence, whereKey } from './sign.ts';
import type { MatchRule, Signature } from './signature.ts';
import type { Place, Statement } from './statements/statement.ts';
import { reportedNode, withFullNodeName } from './subjects.ts';

/** Everything that the signatures see in a snapshot, whether or not it still holds. */
export function observe(signatures: Signature[], context: Context): Observation[] {
  // Thousands of failing pods say the same few things.
  const texts = unique(context.statements.map(({ text }) => text));
  const mayBeStated = ({ match }: Signature): boolean =>
    match.some(({ literal }) => texts.some((text) => text.includes(literal)));
  const ofObjects = signatures.flatMap((signature) => [
    ...(signature.check ? CHECKS[signature.check].run(context) : []).map((sign): Observation => ({
      ...sign,
      signature,
      origin: 'object',
      recent: true,
      about: sign.evidence[0]?.object ?? undefined,
    })),
    ...(mayBeStated(signature) ? context.statements : []).flatMap((statement) =>
      observeStatement(signature, statement, context),
    ),
  ]);
  return [
    ...ofObjects.map((observation) => markedIfPasted(observation, context)),
    ...observeLogs(signatures, context),
    ...observePaste(signatures, context),
  ];
}

function reads(rule: MatchRule, place: Place): boolean {
  return rule.in.includes(place) || (rule.in.includes('*') && place !== 'alert' && place !== 'upgrade-gate');
}

function observeStatement(signature: Signature, statement: Statement, { cluster }: Context): Observation[] {
  const { place, text, since, ceiling, sequel = [] } = statement;
  const rules = signature.match.filter((rule) => text.includes(rule.literal) && reads(rule, place));
  if (rules.length === 0) return [];
  const { clearedBy } = signature;
  const isCleared = clearedBy !== undefined && sequel.some((later) => compiled(clearedBy).matcher(later).find());
  const bySubject = new Map<string, Observation>();
  for (const rule of rules) {
    for (const { values: captured, excerpt, before } of quoteMatches(rule, text)) {
      const values = withFullNodeName({ ...reportedNode(before), ...captured, ...statement.values }, cluster);
      const aboutAnother = values.node !== statement.values.node || values.pool !== statement.values.pool;
      const key = JSON.stringify([values.node, values.count, ...signature.per.map((name) => values[name])]);
      const evidence = statementEvidence(statement, excerpt);
      const lines = before.split('\n');
      // Retries repeat an error within one message, and the last is the final word. Earlier rules are more specific.
      bySubject.set(key, {
        signature,
        values: { ...values, ...bySubject.get(key)?.values },
        evidence: [evidence],
        since,
        severity: ceiling && lesser(ceiling, signature.severity),
        origin: aboutAnother && values.node ? 'report' : 'object',
        recent: !isCleared,
        about: statement.about ?? statement.owner.ref ?? undefined,
        place,
        rule,
        spot: { line: `${whereKey(evidence)} ${values.alert} ${lines.length}`, column: lines.at(-1)?.length ?? 0 },
      });
    }
  }
  return [...bySubject.values()];
}
