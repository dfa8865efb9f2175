import { expect, test } from 'vitest';
import { plainOwnText, plainProse, plainTitle } from '#analyzer/summary/plain-words.ts';
import { fillText } from '#analyzer/text/template.ts';
import { resourcePath } from '#electron/service/resource-path.ts';
import { SignatureFiles } from '#electron/service/signature-files.ts';

const OWN_WORDS = /\b(?:signatures?|snapshots?|findings?|casebook)\b|\b(?:spec|status|metadata)\.[a-z]|namespaces\//i;
/** These are about the signature of a release or an image, or a snapshot of etcd. */
const IN_OPENSHIFTS_SENSE = [
  'api-encryption-key-missing',
  'cvo-signature-unverified',
  'cvo-upgradeable-false',
  'image-rejected-by-policy',
];

test('no built-in signature gives a customer a word of Casebook’s or the path of a field', async () => {
  const signatures = await new SignatureFiles(resourcePath('signatures')).load();
  const offenders = signatures.filter(({ title, meaning, remedies, collect }) => {
    const prose = [
      meaning,
      ...[...remedies, ...remedies.flatMap((remedy) => remedy.preconditions), ...collect].map(({ text }) => text),
    ];
    const filled = (text: string) => fillText(text, {}, false);
    return [plainTitle(filled(title))[0], ...prose.map((text) => plainProse(filled(text)))].some((text) =>
      OWN_WORDS.test(text),
    );
  });
  expect(offenders.map(({ id }) => id).sort()).toEqual(IN_OPENSHIFTS_SENSE);
});

test.each([
  ['No signature knows this error.', 'No known failure matches this error.'],
  ['This snapshot does not show why. See the other findings.', 'The data does not show why. See the other failures.'],
  ['This finding comes from our signature for Ceph.', 'This failure comes from our check for Ceph.'],
  ['Send a new snapshot, and open it in Casebook.', 'Send new data, and open it in our analysis.'],
  ['Empty spec.template.spec.containers[0].args and metadata.annotations["a/b"].', 'Empty args and a/b.'],
  ['See namespaces/shop/pods/db-0/db/db/logs/current.log:12.', 'See the log of pod db-0 in shop.'],
])('a user’s own "%s" reads "%s"', (text, plain) => {
  expect(plainProse(text)).toBe(plain);
});

test.each([
  'Restore the etcd snapshot.',
  'The signature of the release is missing.',
  'Finding the disk takes a minute.',
  'Ask status.example.com, or metadata.google.internal.',
  "Run oc patch mcp/worker -p '{}' to set spec.paused, or `oc get x -o jsonpath={.spec.a}`.",
])('"%s" stays as it is', (text) => {
  expect(plainProse(text)).toBe(text);
});

test('an engineer’s field paths stay, and so does the error that a title quotes', () => {
  expect(plainOwnText('Remove spec.nodePlacement.')).toBe('Remove spec.nodePlacement.');
  expect(plainTitle('Pod a fails: error finding pools: no signature exists for the snapshot (for 3 min)')).toEqual([
    'Pod a fails: error finding pools: no signature exists for the snapshot',
  ]);
  expect(plainTitle('Route web names no Service; edited with kubectl 2 min before (name: x)')).toEqual([
    'Route web names no Service',
    'Route web was edited with kubectl 2 min before the failure began (name: x)',
  ]);
});
