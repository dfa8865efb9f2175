import type { Request } from '../../diagnosis/finding.ts';
import { isPlatformNamespace } from '../../manifests/refs.ts';
import { isDown } from '../../objects/nodes.ts';
import { fillCommand } from '../../text/template.ts';
import { formatTime } from '../../text/time.ts';
import { listed, unique } from '../../text/words.ts';
import { reachOf } from '../letters/reach.ts';
import { givesAReason, type Story } from '../story.ts';

const MUST_GATHER = 'oc adm must-gather';
const MOST_OPERATORS = 6;
const MOST_OF_A_KIND = 2;

export const AFTER_THE_FIX: Request = { text: 'A new must-gather, taken after the fix', command: MUST_GATHER };

/** What to ask the customer for. Where the cause is not known, that is what would decide it. */
export function requestsOf(story: Story): Request[] {
  const { causes, report, causesElsewhere } = story;
  const asked = causes.flatMap(({ collect }) => collect);
  const open = causes.filter((cause) => !givesAReason(cause));
  const deciding = open.length > 0 ? decidingRequests({ ...story, causes: open }, asked) : [];
  const isScant = causes.length + causesElsewhere.length === 0 && !report.held.includes('pod-logs');
  const wanted = isScant ? [{ text: 'A must-gather', command: MUST_GATHER }] : [...asked, ...deciding];
  return wanted.filter(
    (request, at) =>
      at === wanted.findIndex((other) => (other.command ?? other.text) === (request.command ?? request.text)),
  );
}

function decidingRequests(story: Story, asked: Request[]): Request[] {
  const { operators, nodes, pods, workloads, since } = reachOf(story);
  const { held } = story.report;
  const isAsked = (word: string): boolean => asked.some(({ command }) => command?.includes(word));
  const wantsGather = asked.some(({ command }) => command === MUST_GATHER);
  // Operators only report a node that is down, or a failure whose signature knows where to look.
  const isNarrowed =
    nodes.some(isDown) || story.causes.some(({ kind, collect }) => kind === 'broad' && collect.length > 0);
  const names = operators.slice(0, isNarrowed ? 0 : MOST_OPERATORS).map(({ name }) => name);
  const namespaces = unique([...workloads.map(({ ref }) => ref), ...pods].map(({ namespace }) => namespace)).filter(
    (namespace) =>
      !isAsked(`ns/${namespace}`) && !(isPlatformNamespace(namespace) && (wantsGather || names.length > 0)),
  );
  const state = held.includes('pod-logs') ? 'The present state and logs' : 'The logs and settings';
  const moment = since === null ? 'the failure began' : formatTime(since);
  return [
    names.length > 0 &&
      !wantsGather && {
        text: `${state} of ${names.length > 1 ? 'operators' : 'operator'} ${listed(names)}, to find the reason`,
        command: ['oc adm inspect', ...names.map((name) => fillCommand('clusteroperator/{{name}}', { name }))].join(
          ' ',
        ),
      },
    ...namespaces.slice(0, MOST_OF_A_KIND).map((name) => ({
      text: `${state} of the failing pods in ${name}`,
      command: fillCommand('oc adm inspect ns/{{name}}', { name }),
    })),
    ...nodes
      .filter(({ name }) => !isAsked(name))
      .slice(0, MOST_OF_A_KIND)
      .map((node) => ({
        text: `The journal of ${node.name}, which shows what happened on the host`,
        command: fillCommand(
          isDown(node) ? 'ssh core@{{name}} sudo journalctl -b --no-pager' : 'oc adm node-logs {{name}} --tail=20000',
          { name: node.name },
        ),
      })),
    { text: `What was changed in the cluster, its network or its hosts shortly before ${moment}`, command: null },
  ].filter((request) => request !== false);
}

/** What would show the failure gone. Whoever pasted output may have no cluster from which to gather. */
export function freshData(causes: Story['causes']): string {
  return causes.some(({ pasted }) => pasted) ? 'the same output' : 'a new must-gather';
}
