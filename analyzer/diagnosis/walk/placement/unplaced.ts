import { formatSelector } from '#analyzer/objects/selectors.ts';
import { readReplicas } from '#analyzer/objects/workload.ts';
import { textAt, valueAt, type FieldPath } from '#analyzer/text/json.ts';
import { counted } from '#analyzer/text/words.ts';
import type { Evidence } from '../../finding.ts';
import type { Trouble } from '../../survey.ts';
import type { Answers, Cause, Mechanism, Walker } from '../answer.ts';
import { blamed, inWorkload, type Origin } from '../blame.ts';
import { namedInFull } from '../quoting.ts';
import type { Words } from '../words.ts';

export interface Unplaced {
  trouble: Trouble;
  walker: Walker;
  /** The scheduler's own account. */
  words: Words | undefined;
}

export function cause(
  mechanism: Mechanism,
  origin: Origin,
  claim: string,
  { trouble, walker, words }: Unplaced,
  more: Evidence[] = [],
): Cause {
  const { setting, ...blame } = blamed(origin, trouble, walker.graph);
  const evidence = [setting, ...(words ? [words.evidence] : []), ...more];
  return {
    ...blame,
    mechanism,
    title: `${namedInFull(origin.object.ref)} ${claim}`,
    evidence,
    proof: 'shown',
    isLasting: true,
  };
}

export function* neighbours(
  filter: 'affinity' | 'anti-affinity',
  field: FieldPath,
  nodes: number | null,
  unplaced: Unplaced,
): Answers {
  const { trouble, walker } = unplaced;
  const { graph } = walker;
  const [key, others] = [
    textAt(trouble.body, ...field, 'topologyKey'),
    formatSelector(valueAt(trouble.body, ...field, 'labelSelector')),
  ];
  const origin = inWorkload(trouble, field, graph);
  const { wanted } = readReplicas(origin.object);
  const room =
    nodes !== null && key === 'kubernetes.io/hostname' ? ` of the ${counted(nodes, 'node')} that it may use` : '';
  const claim =
    filter === 'affinity'
      ? `needs by pod affinity to run beside pods labelled ${others}, and there are none that it can join`
      : `${wanted && wanted > 1 ? `wants ${wanted} replicas, but its` : 'has a'} pod anti-affinity ${wanted && wanted > 1 ? '' : 'that '}keeps them from pods labelled ${others || 'alike'}, which take every ${key.replace(/.*\//, '').replace('hostname', 'one') || 'node'}${room}`;
  yield { ...cause('pod-spread-impossible', origin, claim, unplaced), isLasting: filter === 'affinity' };
}
