import { expect, test } from 'vitest';
import { ObjectIndex } from '#analyzer/graph/object-index.ts';
import { KINDS, refTo } from '#analyzer/manifests/refs.ts';

test('the pods of namespaces that were left behind are forgotten, and none is parsed more than twice', () => {
  const parsed: string[] = [];
  const filteredObjects = (kind, mayMatter, namespace) =>
    Array.from({ length: 600 }, (_, number) => refTo(kind, `pod-${number}`, namespace))
      .filter((ref) => mayMatter('', ref) && parsed.push(namespace))
      .map((ref) => ({ ref, source: '', body: {} }));
  const index = new ObjectIndex({ filteredObjects }, {});
  for (const namespace of 'abcde'.repeat(4)) expect(index.objects(KINDS.pod, namespace)).toHaveLength(600);
  const timesRead = [...'abcde'].map((namespace) => parsed.filter((each) => each === namespace).length / 600);
  expect(timesRead).toEqual([2, 2, 2, 2, 1]);
});
