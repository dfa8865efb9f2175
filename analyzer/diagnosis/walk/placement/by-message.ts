import { gistOfError } from '#analyzer/logs/telling.ts';
import { readPod } from '#analyzer/objects/pod.ts';
import { readSelector } from '#analyzer/objects/selectors.ts';
import { fieldsAt, textAt, valueAt, type FieldPath } from '#analyzer/text/json.ts';
import { listed } from '#analyzer/text/words.ts';
import type { Answers, Cause } from '../answer.ts';
import { inWorkload, traceValue } from '../blame.ts';
import { fewNames, selectorText, settingEvidence } from '../quoting.ts';
import { whyNoRoom } from '../shortage.ts';
import { cause, neighbours, type Unplaced } from './unplaced.ts';

/** Signatures know these, or the claim's own fields tell more. */
const KNOWN_OBJECTION = /node affinity|node selector|taint|free ports|volume zone|ReadWriteOncePod|persistent volumes/;
const OF_NODES_IN_TROUBLE = /unschedulable|node\.kubernetes\.io\//;

/** What depends on all the other pods of the cluster, or on nodes that were not collected. */
export function* byMessage(said: string, unplaced: Unplaced): Answers {
  const { trouble, walker } = unplaced;
  const { graph } = walker;
  const { containers } = readPod(trouble);
  const has = (...field: FieldPath): boolean => valueAt(trouble.body, ...field) !== undefined;
  const passing = (found: Cause): Cause => ({ ...found, isLasting: false });
  if (unplaced.words) yield* whyNoRoom(trouble, { ...unplaced.words, text: said }, walker);
  const exposed = containers.find(({ ports }) => ports.some(({ hostPort }) => hostPort));
  if (exposed && said.includes('free ports')) {
    const ports = exposed.ports.flatMap(({ hostPort }) => hostPort || []);
    yield passing(
      cause(
        'pod-host-port-conflict',
        inWorkload(trouble, [...exposed.specField, 'ports'], graph),
        `needs hostPort ${listed(ports)}, which is taken on every node that it may use`,
        unplaced,
      ),
    );
  }
  const spread = fieldsAt(trouble.body, ['spec'], 'topologySpreadConstraints.*').find(
    (field) => textAt(trouble.body, ...field, 'whenUnsatisfiable') === 'DoNotSchedule',
  );
  if (spread && said.includes('topology spread')) {
    const key = textAt(trouble.body, ...spread, 'topologyKey');
    const isUnlabelled = said.includes('missing required label');
    const claim = `has a topology spread constraint over ${key}, ${isUnlabelled ? 'a label that its nodes lack' : 'which no further pod can meet'}`;
    yield {
      ...cause('pod-spread-impossible', inWorkload(trouble, spread, graph), claim, unplaced),
      isLasting: isUnlabelled,
    };
  }
  for (const [filter, key] of [
    ['anti-affinity', 'podAntiAffinity'],
    ['affinity', 'podAffinity'],
  ] as const) {
    const field = ['spec', 'affinity', key, 'requiredDuringSchedulingIgnoredDuringExecution', 0];
    if (said.includes(`pod ${filter}`) && has(...field) && !OF_NODES_IN_TROUBLE.test(said))
      yield* neighbours(filter, field, null, unplaced);
  }
  const selector = readSelector({ matchLabels: valueAt(trouble.body, 'spec', 'nodeSelector') }).filter(
    ({ key }) => key !== 'kubernetes.io/os',
  );
  const onlySelector =
    /node (?:affinity|selector)/.test(said) &&
    !/Insufficient|unschedulable|ports|volume|pod (?:anti-)?affinity|taint (?!\{node-role\.kubernetes\.io\/(?:master|control-plane))/.test(
      said,
    );
  if (onlySelector && selector[0])
    yield cause(
      'pod-placement-impossible',
      traceValue(trouble, ['spec', 'nodeSelector'], selector[0].key, graph),
      `asks for nodes labelled ${selectorText(selector)}, and the scheduler finds none`,
      unplaced,
    );
  const cordoned = graph.cluster.nodes.filter((node) => node.cordoned && node.ready && node.update.state !== 'Working');
  const [node] = cordoned.flatMap(({ ref }) => graph.object(ref) ?? []);
  if (node?.partial && unplaced.words && said.includes('unschedulable') && graph.cluster.pools.length === 0)
    yield {
      mechanism: 'nodes-cordoned',
      culprit: node.ref,
      title: (subjects) =>
        `${subjects} can run nowhere while ${fewNames(
          cordoned.map(({ name }) => name),
          'node',
        )} ${cordoned.length > 1 ? 'are' : 'is'} cordoned`,
      evidence: [settingEvidence(node, ['spec', 'unschedulable']), unplaced.words.evidence],
      values: { withheld: node.ref.name },
      proof: 'logged',
    };
  // Whatever else the scheduler holds against the nodes that are not set aside for the control plane.
  const objection = said
    .replace(/^.*?available: /, '')
    .replace(
      /(?:, )?\d+ node\(s\) had (?:untolerated )?taint \{node-role[^}]*\}(?:, that the pod didn't tolerate)?/g,
      '',
    );
  const isOfSpread = /pod (?:anti-)?affinity|topology spread/.test(objection);
  if (
    unplaced.words &&
    /node\(s\)/.test(objection) &&
    !OF_NODES_IN_TROUBLE.test(said) &&
    (isOfSpread || !KNOWN_OBJECTION.test(objection))
  )
    yield {
      mechanism: isOfSpread ? 'pod-spread-impossible' : 'unrecognised',
      culprit: graph.workloadOf(trouble.ref),
      title: (subjects) => `${subjects} cannot be scheduled: ${gistOfError(objection.replace(/^, /, ''))}`,
      evidence: [unplaced.words.evidence],
      proof: 'logged',
    };
}
