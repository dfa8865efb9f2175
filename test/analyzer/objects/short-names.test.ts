import { expect, test } from 'vitest';
import { sharedNodePrefix } from '#analyzer/objects/short-names.ts';

test.each([
  ['shop-prod-x7k2p-', ['shop-prod-x7k2p-master-0', 'shop-prod-x7k2p-worker-a']],
  ['shop-x7k2p-', ['shop-x7k2p-gpu-worker-a', 'shop-x7k2p-m-0.example.com']],
  ['', ['shop-x7k2p-1', 'shop-x7k2p-2']],
  ['', ['shop-store-a', 'shop-store-b']],
  ['', ['ip-10-0-1-2.ec2.internal', 'ip-10-0-1-3.ec2.internal']],
  ['', ['shop-x7k2p-master-0', 'spare']],
])('leaves out "%s" of %j', (prefix, names) => {
  expect(sharedNodePrefix(names)).toBe(prefix);
});
