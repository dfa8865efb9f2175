import { describe, expect, test } from 'vitest';
import { parseSignature } from '#analyzer/diagnosis/signature.ts';
import { findMatches } from '#analyzer/text/match.ts';
import { fillCommand, fillText } from '#analyzer/text/template.ts';
import { resourcePath } from '#electron/service/resource-path.ts';
import { SignatureFiles } from '#electron/service/signature-files.ts';

const signatures = await new SignatureFiles(resourcePath('signatures')).load();
const matches = (signature, text) => signature.match.some((rule) => findMatches(rule, text).length > 0);

describe('the built-in signatures', () => {
  test.each(signatures.filter(({ match }) => match.length > 0))('$id agrees with its examples', (signature) => {
    expect(signature.examples.match).not.toEqual([]);
    expect(signature.examples.match.filter((text) => !matches(signature, text))).toEqual([]);
    expect(signature.examples.noMatch.filter((text) => matches(signature, text))).toEqual([]);
  });

  test('have distinct ids, and refer only to ids and tags that exist', () => {
    const ids = signatures.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const known = new Set(['any', ...ids, ...signatures.flatMap(({ tags }) => tags)]);
    const named = signatures.flatMap(({ yieldsTo, explainedBy }) => [
      ...yieldsTo,
      ...explainedBy.flatMap(({ causes }) => causes),
    ]);
    expect(named.filter((name) => !known.has(name))).toEqual([]);
  });

  test('never offer a command for something that must not be done', () => {
    expect(
      signatures.flatMap(({ remedies }) => remedies).filter(({ risk, command }) => risk === 'do-not' && command),
    ).toEqual([]);
  });
});

describe('a bad signature file', () => {
  const head = 'id: mine\nname: Mine\ntitle: Mine\narea: nodes\nseverity: warning\nrole: cause\nmeaning: It broke.\n';

  test.each([
    ['match:\n  - in: [node]\n    literal: long enough\n    pattern: "(open"\n', 11, /match\.0\.pattern/],
    ['match:\n  - in: [node]\n    literal: short\n', 10, /literal/],
    ['check: node-not-ready\nserverity: high\n', 9, /serverity/],
  ])('is refused with its line', (rest, line, message) => {
    expect(() => parseSignature(head + rest)).toThrow(
      expect.objectContaining({ line, message: expect.stringMatching(message) }),
    );
  });
});

describe('templates', () => {
  test('choose words by number, and fall back when a value is missing', () => {
    expect(fillText('{{nodes}} {{is/are}} in {{pool ?? no pool}}', { nodes: 'a and b' }, true)).toBe(
      'a and b are in no pool',
    );
  });

  test.each([
    ['worker-1', 'stat worker-1'],
    [`/etc/x'; rm -rf / #`, `stat '/etc/x'\\''; rm -rf / #'`],
    ['$(reboot)', `stat '$(reboot)'`],
    ['--all', 'stat <file>'],
    ['a\nb', 'stat <file>'],
    [undefined, 'stat <file>'],
  ])('keep %j one harmless word of a command', (file, command) => {
    expect(fillCommand('stat {{file}}', { file })).toBe(command);
  });

  test.each([
    'ssh core@host stat {{file}}',
    `ssh core@host 'stat {{file}}'`,
    `sh -c 'stat {{file}}'`,
    'echo "it is {{file}}"',
  ])('put only a plain word where quotes would not hold, as in %s', (template) => {
    expect(fillCommand(template, { file: '/a;$(id)' })).toBe(template.replace('{{file}}', '<file>'));
    expect(fillCommand(template, { file: '/etc/a' })).toBe(template.replace('{{file}}', '/etc/a'));
  });
});
