import { Graph } from '../../graph/graph.ts';
import { formatDuration, parseTime } from '../../text/time.ts';
import type { Trouble } from '../survey.ts';
import type { Answers, Cause } from './answer.ts';
import { settingEvidence } from './quoting.ts';
import type { Words } from './words.ts';

const NOT_YET_VALID = /not yet valid: current time (\S+) is before (\S+Z)/;

/** A certificate that others accept is "not yet valid" only to a host whose clock is late. */
export function* lateClock(trouble: Trouble, words: Words, graph: Graph): Answers<Cause> {
  const [read, issued] = (NOT_YET_VALID.exec(words.text)?.slice(1) ?? []).map(parseTime);
  const node = graph.from(trouble.ref, 'runs-on')[0]?.to;
  if (!node || !read || !issued || graph.now === null || issued > graph.now) return;
  yield {
    mechanism: 'node-clock-unsynchronised',
    culprit: node,
    title: `The clock of node ${node.name} is at least ${formatDuration(issued - read)} behind, so its pods refuse valid certificates`,
    evidence: [words.evidence, settingEvidence(trouble, ['spec', 'nodeName'])],
    values: { node: node.name },
    proof: 'shown',
  };
}
