import { describe, expect, test } from 'vitest';
import { stepsOfFix } from '#analyzer/casework/fix-steps.ts';
import { essenceOf } from '#analyzer/casework/grounds.ts';
import { ticketHeading } from '#analyzer/casework/ticket-heading.ts';
import { fieldAtLine } from '#analyzer/manifests/locate-field.ts';

describe('a fix', () => {
  const steps = (fix: string) =>
    stepsOfFix({ fix, risk: null }).map(({ risk, text, command }) => [risk, text, command]);

  test('is read as steps, each with the commands below it', () => {
    const fix =
      '1. Make the Secret,\n   with its key.\n$ oc create secret tls a \\\n  --cert=c\n2. Restart the pods.\n```sh\nfor p in a b; do\n\n  kick $p\ndone\n```\n\nDo not reboot the node.';
    expect(steps(fix)).toEqual([
      ['low', 'Make the Secret, with its key.', 'oc create secret tls a \\\n  --cert=c'],
      ['high', 'Restart the pods.', 'for p in a b; do\n\n  kick $p\ndone'],
      ['do-not', 'Reboot the node.', null],
    ]);
  });

  test('keeps a here-document whole', () => {
    const command = "oc apply -f - <<'EOF'\nkind: List\nitems:\n- a\nEOF";
    expect(steps(`${command}\nThen wait.`)).toEqual([
      ['low', 'Run this.', command],
      ['low', 'Then wait.', null],
    ]);
  });

  test.each(['oc delete pvc data', 'Drain worker-1.', 'Remove the old volume.', 'Do not wait, just reboot it.'])(
    '"%s" is of high risk unless the user says otherwise',
    (fix) => expect(steps(fix)[0][0]).toBe('high'),
  );
});

test('two reports of one failure have the same essence, and those of two differ', () => {
  const line = (time: string, pod: string, node: string) =>
    `E0312 ${time}.000000 1 main.go:1] pod web-${pod} on ${node} failed after 12.5s: dial 10.128.0.${time.length}:443`;
  expect(essenceOf(line('14:00:00', '7db6746b67-87llm', 'worker-1'))).toBe(
    essenceOf(line('15:10:00', 'bbcfc976b-xnpn7', 'worker-1')),
  );
  expect(essenceOf(line('14:00:00', '87llm', 'worker-1'))).not.toBe(essenceOf(line('14:00:00', '87llm', 'worker-2')));
});

test('a line of YAML belongs to its innermost field', () => {
  const yaml = 'spec:\n  list:\n  - name: a\n    text: |\n      one\n      two\n  - b\nstatus: {}\n';
  expect([0, 2, 5, 6, 7].map((line) => fieldAtLine(yaml, line).join('.'))).toEqual([
    'spec',
    'spec.list.0.name',
    'spec.list.0.text',
    'spec.list.1',
    'status',
  ]);
});

test.each([
  ['Bug 1234567\n\nSummary:\tupgrade hangs\nProduct:\tOpenShift', '1234567', 'upgrade hangs'],
  ['\ufeffBug 1234567 - Pool is stuck\r\n', '1234567', 'Pool is stuck'],
  ['From: ops@example.com\nSubject: RE: FW: [Case 04211873] Console is down\n', '04211873', 'Console is down'],
  ['Case Number:\u00a004211873\nTitle: No logins', '04211873', 'No logins'],
  ['Case 04211873\r\x1b[1mSubject: No logins\x1b[0m\0\rHi', '04211873', 'No logins'],
  ['# OCPBUGS-4711: Routers pending', 'OCPBUGS-4711', 'Routers pending'],
  ['件名：ノードが起動しない', '', 'ノードが起動しない'],
  [
    'Description of problem: Upgrade is stuck Version-Release number of selected component: 4.6',
    '',
    'Upgrade is stuck',
  ],
  ['Subject: login with password=hunter22 fails', '', 'login with password=<masked> fails'],
  ['Subject: CN=api.example.com\nCVE-2024-1234 is fixed\nrequest 12345 timed out\n  summary: Disk is full', '', ''],
])('the ticket %j has the number "%s" and the title "%s"', (text, number, title) => {
  expect(ticketHeading(text)).toEqual({ number, title });
});
