import { ESLint } from 'eslint';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { nodeIsNewEnough } from '../../scripts/setup/node.js';
import { CHECKOUT } from '../support/cli.ts';

test('Node is new enough from 22.20', () => {
  expect(['20.20.2', '22.19.0', '22.20.0', '23.11.0', '24.0.0'].filter((version) => nodeIsNewEnough(version))).toEqual([
    '22.20.0',
    '24.0.0',
  ]);
});

test.skipIf(process.platform !== 'linux')('npm start without a display points to the command line', () => {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const { status, stderr } = spawnSync(process.execPath, [join(CHECKOUT, 'scripts/run.js'), 'start'], {
    env,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no display[^]*npm run casebook -- analyze/)]);
});

const eslint = new ESLint({ cwd: CHECKOUT, overrideConfig: ts.configs.disableTypeChecked });

test.each([
  ['analyzer/x.ts', "export { readFileSync } from 'node:fs';", 1],
  ['analyzer/x.ts', "export type { Store } from '#db/store/store.ts';", 1],
  ['db/x.ts', "export { KINDS } from '#analyzer/cluster/objects.ts';", 1],
  ['db/x.ts', "export type { Kind } from '#analyzer/cluster/objects.ts';", 0],
  ['electron/service/x.ts', "export { app } from 'electron';", 1],
  ['electron/service/x.ts', "export { default } from 'better-sqlite3';", 1],
  ['electron/service/x.ts', "export { get } from 'node:https';", 1],
  ['electron/cli/x.ts', "export { Store } from '#db/store/store.ts';", 1],
  ['electron/cli/x.ts', "export { findFile } from '../service/files.ts';", 1],
  ['electron/cli/x.ts', "await import('../service/local/selection.ts');", 1],
  ['electron/cli/x.ts', "export type { Core } from '../service/core.ts';", 1],
  ['electron/cli/x.ts', "export type { SnapshotData } from '../workers/snapshot-data.ts';", 1],
  ['electron/cli/x.ts', "export { LocalService } from '../service/local-service.ts';", 0],
  ['electron/cli/x.ts', "export { createServer } from 'node:https';", 1],
  ['electron/serve/x.ts', "export { createServer } from 'node:https';", 1],
  ['electron/serve/x.ts', "export { select } from '../service/resources/selection.ts';", 1],
  ['electron/serve/listen.ts', "export { createServer } from 'node:https';", 0],
  ['electron/serve/listen.ts', "export { request } from 'node:https';", 1],
  ['electron/serve/listen.ts', "export { connect } from 'node:net';", 1],
  ['renderer/x.ts', "export { Core } from '#electron/service/core.ts';", 1],
  ['renderer/x.ts', "export type { Api } from '#electron/service/service.ts';", 0],
  ['db/x.ts', "export type { Kind } from '../analyzer/manifests/refs.ts';", 1],
])('in %s the linter finds for `%s` %i fault', async (path, code, faults) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(CHECKOUT, path) });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    Array(faults).fill(expect.stringMatching(/layers|restricted-imports/)),
  );
});
