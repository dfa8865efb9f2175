import { expect, test } from 'vitest';
import { gistOfError, lastingErrors, lastWords } from '#analyzer/logs/telling.ts';
import { repeated } from '../../support/application.ts';
import { ago, COLLECTED } from '../../support/cluster.ts';

const numbered = (lines: string[]) => lines.map((text, at) => ({ line: at + 1, text }));

test.each([
  [
    'a fatal line, not an early warning',
    ['WARN config file not found, using defaults', 'FATAL unknown flag: --fast'],
    2,
  ],
  ['the reason, not the summary', ['ERROR open /data/db: permission denied', 'FATAL startup failed, exit status 1'], 1],
  [
    'the error before a panic',
    ['ERROR invalid URL "x"', 'panic: runtime error: nil pointer dereference', 'goroutine 1 [running]:', 'main.main()'],
    1,
  ],
  [
    'the end of a traceback',
    ['Traceback (most recent call last):', '  File "app.py", line 3, in <module>', "KeyError: 'DB_HOST'"],
    3,
  ],
  [
    'the innermost cause',
    [
      'ERROR Application run failed',
      'BeanException: no bean',
      '\tat a.B.c(B.java:1)',
      'Caused by: java.net.BindException: Address already in use',
      '\tat a.B.d(B.java:2)',
    ],
    4,
  ],
  ['nothing in a quiet log', ['INFO listening on :8080', 'INFO 0 jobs'], undefined],
])('the last words of a run are %s', (_, lines, line) => {
  expect(lastWords(numbered(lines), COLLECTED)[0]?.line).toBe(line);
});

test('an error counts if it began with the trouble and lasts', () => {
  const lines = [
    ...repeated('ERROR always there', 200),
    ...repeated('ERROR long over', 70, 50),
    ...repeated('ERROR came later', 10),
    ...repeated('ERROR came with it', 62),
  ].sort((a, b) => b[0] - a[0]);
  const errors = lastingErrors(
    numbered(lines.map(([minutes, text]) => `${ago(minutes)} ${text}`)),
    COLLECTED,
    Date.parse(ago(60)),
  );
  expect(errors.map(({ message, count }) => [message, count])).toEqual([['came with it', 63]]);
});

test('the gist of a long error keeps its reason, and splits no quote', () => {
  const message = `${'failed to sync the cluster: '.repeat(8)}reading "a: b": permission denied: will retry`;
  expect(gistOfError(message, 60)).toBe('reading "a: b": permission denied: will retry');
});

test('of an operator’s joined messages, the gist is the one that tells of a failure', () => {
  expect(gistOfError('ADegraded: all is well\nBDegraded: open a: permission denied\nCDegraded: it is deployed')).toBe(
    'open a: permission denied',
  );
});
