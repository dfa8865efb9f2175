import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, onTestFinished } from 'vitest';
import { parseDocument } from '#analyzer/manifests/yaml.ts';
import { findClient } from '../../scripts/setup/clients.js';
import { BIN } from './cli.ts';
import { tempFolder } from './files.ts';

/** A real program's path. Without it, the tests that need it are skipped with a notice. */
export async function client(name: Parameters<typeof findClient>[0]) {
  const path = await findClient(name);
  if (!path) console.warn(`\nNOTICE: ${name} could not be installed, so the tests that use it are skipped.\n`);
  return path;
}

const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((stop) => stop())));

/** Starts `casebook serve`, and waits until it says that it is ready. */
export async function startServer(home: string, args: string[], kubeconfig = join(tempFolder(), 'kubeconfig')) {
  const child = spawn(process.execPath, [BIN, 'serve', ...args, '--kubeconfig', kubeconfig], {
    env: { ...process.env, CASEBOOK_HOME: home },
  });
  const ended = once(child, 'close').then(([status]) => status);
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (running.delete(stop), child.kill(signal), ended);
  running.add(stop);
  let said = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (said += chunk).includes('Ctrl+C') && resolve(null));
    void ended.then(() => reject(new Error(said)));
  });

  const { clusters, users } = parseDocument(readFileSync(kubeconfig, 'utf8'));
  const [{ server: url, 'certificate-authority-data': authority }, { token }] = [clusters[0].cluster, users[0].user];
  const open = async (path: string, { method = 'GET', headers = {}, body = undefined } = {}) => {
    const options = {
      method,
      ca: atob(authority),
      agent: false,
      headers: { authorization: `Bearer ${token}`, ...headers },
    };
    return (await once(request(url + path, options).end(body), 'response'))[0];
  };
  const ask = async (path: string, options?: Parameters<typeof open>[1]) => {
    const response = await open(path, options);
    const body = await text(response);
    const isJson = response.headers['content-type'] === 'application/json';
    return { code: response.statusCode, warning: response.headers.warning, body: isJson ? JSON.parse(body) : body };
  };
  return { kubeconfig, url, token, said, open, ask, stop };
}

/** An environment with a home of its own, and `casebook` on its PATH. */
export function userEnvironment(home: string) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'casebook'), `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`, { mode: 0o755 });
  return { HOME: folder, PATH: folder + delimiter + process.env.PATH, CASEBOOK_HOME: home, LANG: 'C.UTF-8' };
}

/** Runs a program in a real terminal, for the length of a test. */
export function inTerminal(tmux: string, command: string[], env: Record<string, string>) {
  const socket = join(tempFolder(), 'tmux');
  const run = (...args: string[]) =>
    execFileSync(tmux, ['-u', '-f', '/dev/null', '-S', socket, ...args], { env, cwd: env.HOME, encoding: 'utf8' });
  // tmux sets SHELL for what it starts.
  const start = ['env', `SHELL=${env.SHELL ?? '/bin/sh'}`, ...command];
  run('set', '-g', 'remain-on-exit', 'on', ';', 'new-session', '-d', '-x', '200', '-y', '50', ...start);
  onTestFinished(() => void run('kill-server'));
  return {
    type: (typed: string) => void run('send-keys', '-l', '--', typed),
    shows: (wanted: string | RegExp) =>
      expect.poll(() => run('capture-pane', '-p', '-J', '-S', '-'), { timeout: 60_000, interval: 100 }).toMatch(wanted),
  };
}
