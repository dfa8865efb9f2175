import { labelsOf, listedIn, selectorOf } from '../labels.ts';
import { cellsOf, type Cell } from '../lines.ts';
import type { Entry } from '../outline.ts';
import { stated, statedPort, type Fields, type Tree } from '../tree.ts';
import { child, orNothing } from './fields.ts';

const PEER_FIELDS: Record<string, string> = {
  PodSelector: 'podSelector',
  NamespaceSelector: 'namespaceSelector',
  CIDR: 'ipBlock',
};

/** The lines below a section, whatever became of them when they were taken for fields. */
function linesBelow({ children, more }: Entry): Cell[] {
  return [...more, ...children.flatMap((entry) => [entry.line, ...linesBelow(entry)])].sort(
    (a, b) => a.start - b.start,
  );
}

export function describedPolicy(roots: Entry[]): Fields {
  const spec = child(roots, 'spec')?.children;
  const selected = child(spec, 'podSelector')?.value;
  const types = child(spec, 'policyTypes')?.value;
  return {
    spec: {
      podSelector: selected && labelsOf(listedIn(selected)) ? selectorOf(selected) : {},
      policyTypes: types && listedIn(types).map(stated),
      ingress: rulesIn(child(spec, 'allowingIngressTraffic'), 'from'),
      egress: rulesIn(child(spec, 'allowingEgressTraffic'), 'to'),
    },
  };
}

function rulesIn(section: Entry | undefined, side: 'from' | 'to'): Tree {
  const rules: { ports: Fields[]; peers: Fields[] }[] = [];
  for (const line of section ? linesBelow(section) : []) {
    const { key, value } = cellsOf(/^(?<key>[\w ]+):\s*(?<value>.*)/d, line) ?? {};
    if (/^-{4}/.test(line.text) || (key && rules.length === 0)) rules.push({ ports: [], peers: [] });
    const { ports = [], peers = [] } = rules.at(-1) ?? {};
    const port = key?.text === 'To Port' && value && cellsOf(/^(?<port>[\w-]+)\/(?<protocol>\w+)/d, value);
    if (port) ports.push({ port: statedPort(port.port), protocol: stated(port.protocol) });
    if (/^(?:From|To):$/.test(line.text)) peers.push({});
    const field = PEER_FIELDS[key?.text ?? ''];
    if (field)
      Object.assign(peers.at(-1) ?? {}, {
        [field]: field === 'ipBlock' ? { cidr: stated(value) } : stated(value) ? selectorOf(value) : {},
      });
  }
  return orNothing(rules.map(({ ports, peers }) => ({ ports: ports, [side]: peers })));
}
