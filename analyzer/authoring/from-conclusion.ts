import type { Conclusion } from '../casework/conclusion.ts';
import type { CaseCause } from '../casework/decisions.ts';
import { stepsOfFix } from '../casework/fix-steps.ts';
import type { Analysis } from '../diagnosis/analysis.ts';
import type { Evidence } from '../diagnosis/finding.ts';
import { outageOf } from '../diagnosis/gate/takes-down.ts';
import type { Graph } from '../graph/graph.ts';
import { readLine } from '../logs/line.ts';
import { readable } from '../logs/readable.ts';
import { formatYaml } from '../manifests/yaml.ts';
import { Anonymizer, type Identity } from '../redaction/anonymizer.ts';
import type { KnownSecrets } from '../redaction/known-secrets.ts';
import { programOfLog } from '../snapshot/log-origin.ts';
import { textAt } from '../text/json.ts';
import { DRAFT_MEANING, draftRule, idOf } from './draft.ts';

const NODE_STAND_IN = /\b(?:master|worker|node)-[a-z]+\b/g;

/** A signature that finds a conclusion's evidence again. Signatures are shared, so secrets and names are hidden. */
export function draftSignatureOfConclusion(
  conclusion: Conclusion,
  { finding, explains }: CaseCause,
  { findings, cluster }: Analysis,
  { secrets, identity, graph }: { secrets: KnownSecrets; identity: Identity; graph: Graph },
): string {
  const { title, explanation, fix, severity } = conclusion;
  for (const text of [title, explanation, fix]) secrets.learn(text);
  const symptoms = findings.filter(({ id }) => explains.includes(id));
  const anonymizer = new Anonymizer(identity);
  const hidden = (text: string): string => anonymizer.apply(secrets.mask(text));

  // A signature matches what programs say. For a setting, that is the message that it brings about.
  const own = finding.evidence.filter(isMessage);
  const [found] = [...own, ...symptoms.flatMap(({ evidence }) => evidence).filter(isMessage)].flatMap((piece) => {
    const drafted = draftRule(secrets.mask(messageOf(piece, graph)), identity);
    return drafted ? [{ ...drafted, piece }] : [];
  });
  if (!found)
    throw new Error('A signature matches a log line or a message. Add one that shows this cause to its evidence.');

  const { rule, example, piece } = found;
  const place = piece.object ? { in: ['*'] } : { logs: [programOfLog(piece.source) ?? '*'] };
  const isClusterFailing = [...cluster.operators, ...cluster.nodes, ...cluster.pools].some(
    ({ health }) => health === 'bad',
  );
  // A stand-in would name a node that no cluster has. `{{node}}` is the one that the match is on: any other is left
  // for the reader to fill in, or a step would turn against the wrong node.
  const standIns = new Set(identity.nodes.map(({ name }) => anonymizer.apply(name)));
  const nodes = finding.objects.filter(({ kind }) => kind === 'Node');
  const places = [piece.object?.name, piece.source, piece.text, nodes.length === 1 ? nodes[0]?.name : ''];
  const matched = anonymizer
    .apply(places.join(' '))
    .match(NODE_STAND_IN)
    ?.find((word) => standIns.has(word));
  const general = (text: string, node: string): string =>
    hidden(text.replaceAll('{{end}}', '{{- end}}')).replace(NODE_STAND_IN, (word) => {
      if (word === matched) return node;
      return standIns.has(word) ? `<${word}>` : word;
    });
  const prose = (text: string): string => general(text, '{{node ?? the node}}');
  const name = general(title, 'a node');
  return formatYaml({
    id: idOf(name),
    name,
    title: prose(title),
    area: 'team',
    severity,
    role: 'cause',
    tags: ['pod-cause'],
    ...(!piece.object && isClusterFailing ? { while: ['cluster-failing'] } : {}),
    match: [{ ...place, ...rule }],
    ...(own.includes(piece) ? {} : { inferred: 'only a symptom of this cause is matched' }),
    meaning: prose(explanation) || DRAFT_MEANING,
    remedies: [...stepsOfFix(conclusion), ...conclusion.steps].map(({ text, risk, command, conditions }) => {
      const step = { risk, text: prose(text), ...(command ? { command: general(command, '{{node}}') } : {}) };
      // Where no command names another, the gate takes the node of a step for the finding's own.
      const isOnAnotherMaster =
        /<(?:master|node)-[a-z]+>/.test(`${step.text} ${step.command}`) &&
        outageOf({ ...step, preconditions: [] }) === 'node';
      return {
        ...step,
        ...(isOnAnotherMaster ? { takesDown: 'masters' } : {}),
        ...(conditions.length > 0 ? { preconditions: conditions.map((each) => ({ text: prose(each) })) } : {}),
      };
    }),
    examples: { match: [example] },
  });
}

/** A pin shows a field with its name and YAML's quotes, which a signature never sees. */
function messageOf({ object, field, text }: Evidence, graph: Graph): string {
  const said = (object ? text : readable(readLine(text, null)).message).replace(/^…|…$/g, '');
  const value = object && field ? textAt(graph.object(object)?.body, ...field) : '';
  return value === '' || value.includes(said) ? said : value;
}

function isMessage({ object, line, field }: Evidence): boolean {
  return object ? /message$|reason$/.test(String(field?.at(-1))) : line !== null;
}
