import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, linksOf } from '#analyzer/summary/picture/arrange.ts';
import { boxesOf } from '#analyzer/summary/picture/boxes.ts';
import { layOut } from '#analyzer/summary/picture/layout.ts';
import { stagesOf } from '#analyzer/summary/picture/stages.ts';

const layOutChain = (chain) => layOut(boxesOf(chain));

const step = (kind: string, names: string[], after: number | null, more = {}) => ({
  objects: names.map((name) => ({ group: '', kind, namespace: 'shop', name })),
  count: names.length,
  state: 'Failing',
  health: 'bad',
  isHeld: true,
  evidence: null,
  after,
  ...more,
});

test('like objects share a box, and what follows from any of them follows from that box', () => {
  const { boxes, edges } = layOutChain([
    step('NetworkPolicy', ['deny-all', 'deny-more'], null),
    step('Pod', ['web-1', 'web-2'], 0, { count: 150 }),
    step('Pod', ['api-1'], 0, { count: 50 }),
    step('Pod', ['db-1'], 0, { state: 'Pending' }),
    step('Deployment', ['api'], 2),
  ]);
  expect(boxes.map(({ labels }) => labels.map(({ text }) => text).join('|'))).toEqual([
    '2 NetworkPolicies|deny-all|deny-more|Failing',
    '200 Pods|web-1|web-2|and 198 more|Failing',
    'Deployment|api|Failing',
    'Pod|db-1|Pending',
  ]);
  expect(edges.map(({ from, to }) => [from, to])).toEqual([
    [0, 1],
    [1, 2],
    [0, 3],
  ]);
  expect(layOutChain([])).toEqual({ width: 0, height: 0, boxes: [], edges: [] });
});

test('boxes lie within the picture, never overlap, and come after their cause', async () => {
  const steps = fc.array(fc.tuple(fc.nat(16), fc.nat(120)), { minLength: 1, maxLength: 16 });
  await fc.assert(
    fc.property(steps, fc.constantFrom('down', 'right'), (shapes, direction) => {
      const chain = shapes.map(([after, length], at) =>
        step(`Kind${at}`, ['n'.repeat(length + 1)], after < at ? after : null),
      );
      const measured = layOutChain(chain).boxes;
      const { width, height, boxes, edges } = arrange(measured, linksOf(measured), direction);
      expect(boxes).toHaveLength(chain.length);
      for (const a of boxes) {
        expect(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height).toBe(true);
        const touched = boxes.filter(
          (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
        );
        expect(touched).toEqual([a]);
      }
      const [place, size] = direction === 'down' ? ['y', 'height'] : ['x', 'width'];
      for (const { from, to } of edges)
        expect(boxes[to][place]).toBeGreaterThan(boxes[from][place] + boxes[from][size]);
    }),
    { numRuns: 40 },
  );
});

const line = (source: string) => ({
  source,
  line: 3,
  object: null,
  field: null,
  text: 'no',
  highlight: null,
  count: 1,
});
const finding = (id: string, more = {}) => ({
  id,
  title: id,
  role: 'cause',
  explainedBy: null,
  objects: [],
  evidence: [],
  chain: [],
  ...more,
});

test('in the window, each piece of evidence stands with its step, and the rest with the cause', () => {
  const [ofPod, ofOther] = [line('namespaces/shop/pods/web-5d-b/web/web/logs/current.log'), line('notes.txt')];
  const chain = [
    step('SecurityContextConstraints', ['strict'], null),
    step('Pod', ['web-5d-a', 'web-5d-b'], 0, { count: 200 }),
  ];
  const cause = finding('cause', { objects: chain[0].objects, chain, evidence: [ofPod, ofOther] });
  expect(stagesOf(cause, [cause])).toMatchObject([
    { heading: 'SCC', name: 'strict', after: null, evidence: [ofOther] },
    { heading: '200 Pods', name: 'web-5d-…', after: 0, evidence: [ofPod] },
  ]);
});

test('a cause that names no object has a box of its own, and without objects its symptoms are drawn', () => {
  const evidence = [line('controller.log')];
  const cause = finding('A PDB refuses', {
    evidence,
    chain: [step('Node', ['w1'], null), step('Pool', ['worker'], 0)],
  });
  expect(stagesOf(cause, [cause])).toMatchObject([
    { heading: 'Cause', name: 'A PDB refuses', after: null, evidence },
    { name: 'w1', after: 0, evidence: [] },
    { name: 'worker', after: 1 },
  ]);
  const [bare, symptom] = [finding('DNS fails'), finding('No login', { role: 'symptom', explainedBy: 'DNS fails' })];
  expect(stagesOf(bare, [bare])).toEqual([]);
  expect(stagesOf(bare, [bare, symptom])).toMatchObject([{ name: 'DNS fails' }, { heading: 'Symptom', after: 0 }]);
});
