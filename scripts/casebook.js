#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { endWithLauncher, nodeIsNewEnough, rerunOnNewerNode } from './setup/node.js';
import { reportingSetupErrors } from './setup/shell.js';

const cli = new URL('../out/node/cli.js', import.meta.url);

await reportingSetupErrors(async () => {
  if (!nodeIsNewEnough()) return rerunOnNewerNode();
  endWithLauncher();
  if (!existsSync(cli)) await (await import('./setup/build.js')).ensureBuild();
  await import(cli.href);
});
