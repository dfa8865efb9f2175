import { describe, expect, test } from 'vitest';
import { carryVerdicts } from '#analyzer/casework/carry.ts';
import { caseHeading, validFields } from '#analyzer/casework/case-fields.ts';
import { caseSearch } from '#analyzer/casework/case-search.ts';
import { digestOf, judgedHeadline } from '#analyzer/casework/digest.ts';
import { judge, judgedLabel, leadingFinding } from '#analyzer/casework/judge.ts';
import { cutOf, PIN_LIMITS, quotation } from '#analyzer/casework/pins.ts';
import { findPrecedents } from '#analyzer/casework/precedents.ts';
import { markdownTree } from '#renderer/casework/markdown-tree.ts';

const finding = (id, more = {}) => ({
  id,
  signature: id,
  title: id,
  severity: 'critical',
  role: more.explainedBy ? 'symptom' : 'cause',
  status: 'current',
  explainedBy: null,
  ...more,
});
const FINDINGS = [
  finding('dns'),
  finding('disk'),
  finding('pool', { explainedBy: 'dns' }),
  finding('operator', { explainedBy: 'pool' }),
  finding('old', { severity: 'info', status: 'history' }),
];
const verdictOn = (id, verdict) => ({
  findingId: id,
  verdict,
  reason: '',
  finding: FINDINGS.find((other) => other.id === id) ?? finding(id),
});
const headlineUnder = (...verdicts) =>
  judgedHeadline(digestOf({ stamp: '', headline: {}, findings: FINDINGS }), verdicts);

test('verdicts that library 2 stored for two snapshots each stand in their own', () => {
  const stored = [
    { ...verdictOn('dns', 'confirmed'), snapshotId: 'first' },
    { ...verdictOn('dns', 'dismissed'), snapshotId: 'second' },
  ];
  const standingIn = (id) => carryVerdicts(id, FINDINGS, stored).verdicts.map(({ verdict }) => verdict);
  expect(['first', 'second', 'third'].flatMap(standingIn)).toEqual(['confirmed', 'dismissed', 'dismissed']);
});

describe('verdicts', () => {
  const labelsUnder = (...verdicts) => {
    const judgement = judge(FINDINGS, verdicts);
    return judgement.findings.map(
      (judged) => `${judged.id}: ${judgedLabel(judged, judged === leadingFinding(judgement))}`,
    );
  };

  test('a dismissed cause explains nothing, and the next is only likely', () => {
    expect(labelsUnder(verdictOn('dns', 'dismissed'))).toEqual([
      'disk: Likely root cause',
      'pool: Symptom, cause not found',
      'operator: Symptom',
      'old: History',
    ]);
    expect(headlineUnder(verdictOn('dns', 'dismissed')).finding).toMatchObject({ title: 'disk', isConfirmed: false });
  });

  test.each(['disk', 'old'])('the confirmed cause %s leads', (id) => {
    expect(labelsUnder(verdictOn(id, 'confirmed')).slice(0, 2)).toEqual([
      `${id}: Confirmed root cause`,
      'dns: Separate cause',
    ]);
    expect(headlineUnder(verdictOn(id, 'confirmed')).causes).toEqual([
      { signature: id, likeness: id, title: id, isConfirmed: true },
    ]);
  });

  test('a confirmed symptom confirms no cause', () => {
    expect(labelsUnder(verdictOn('pool', 'confirmed')).slice(0, 3)).toEqual([
      'dns: Likely root cause',
      'disk: Separate cause',
      'pool: Confirmed symptom',
    ]);
  });

  test('a confirmed cause that the diagnosis lacks still outranks the likely one', () => {
    expect(labelsUnder(verdictOn('theirs', 'confirmed'))[0]).toBe('dns: Separate cause');
    expect(headlineUnder(verdictOn('theirs', 'confirmed')).finding).toMatchObject({
      title: 'theirs',
      isConfirmed: true,
    });
  });
});

const caseOf = (id, more = {}, ...verdicts) => ({
  id,
  name: `case-${id}`,
  ...{ number: '', title: '', customer: '', status: 'open', tags: [], resolution: '', notes: '', updatedAt: id },
  snapshots: [{ id: `s${id}`, label: 'gather', headline: { ...headlineUnder(...verdicts), version: '4.16.20' } }],
  ...more,
});

test('"seen before" leads with cases that say how they ended, and heeds their verdicts', () => {
  const cases = [
    caseOf(1, { resolution: 'Opened port 53' }),
    caseOf(2, {}, verdictOn('dns', 'confirmed')),
    caseOf(3),
    caseOf(4, {}, verdictOn('dns', 'dismissed')),
    caseOf(5, { snapshots: [...caseOf(5).snapshots, ...caseOf(6, {}, verdictOn('disk', 'confirmed')).snapshots] }),
  ];
  expect(findPrecedents(cases, ['dns']).map(({ caseId }) => caseId)).toEqual([1, 2, 3]);
});

test('the search wants every word, from any field, and quotes the notes', () => {
  const search = caseSearch([
    caseOf(1, { number: '04211873', customer: 'Acme', tags: ['vSphere'], notes: 'First\nThe Firewall drops port 53' }),
    caseOf(2, { title: 'Upgrade stuck', status: 'closed' }, verdictOn('dns', 'dismissed')),
  ]);
  const ids = (query) => search(query).map(({ record }) => record.id);
  expect(['', '4.16', '4211 acme VSPHERE', 'stuck closed', 'dns', 'disk', 'acme stuck'].map(ids)).toEqual([
    [1, 2],
    [1, 2],
    [1],
    [2],
    [1],
    [2],
    [],
  ]);
  expect(search('acme firewall')[0].excerpt).toBe('The Firewall drops port 53');
});

test('fields are tidied, and the heading says the number once', () => {
  const fields = { ...caseOf(1), number: ' 042 ', title: 'a\nb', tags: [' x', 'x', '', 'y, z'] };
  expect(validFields(fields)).toMatchObject({ number: '042', title: 'a b', tags: ['x', 'y', 'z'] });
  expect(() => validFields({ ...fields, title: 'x'.repeat(501) })).toThrow(
    'The title may have up to 500 characters, not 501.',
  );
  expect([caseHeading(validFields(fields)), caseHeading({ name: '042-gather', number: '042', title: '' })]).toEqual([
    '042 · a b',
    '042-gather',
  ]);
});

test('a long quotation is cut, and says so', () => {
  const text = quotation(Array(400).fill('x'.repeat(5000)));
  expect(text.length).toBeLessThanOrEqual(PIN_LIMITS.text);
  expect(cutOf({ text })).toMatch(/leaves out 381 more lines\.$/);
  expect(cutOf({ text: quotation(['x'.repeat(60_000)], 3) })).toMatch(/2 more lines and the end of 1 long line\.$/);
  expect(cutOf({ text: quotation(['whole…']) })).toBeNull();
});

test('markup in notes stays text, and images are not loaded', () => {
  expect(
    markdownTree('<img src=x onerror=alert(1)> **b** ![plan](https://example.com/a.png) [x](javascript:alert(1))'),
  ).toEqual([
    {
      tag: 'p',
      children: [
        '<img src=x onerror=alert(1)> ',
        { tag: 'strong', children: ['b'] },
        ' ',
        '[image: plan]',
        ' [x](javascript:alert(1))',
      ],
    },
  ]);
});
