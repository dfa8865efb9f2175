import { Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHECK_NAMES } from '#analyzer/diagnosis/checks/index.ts';
import { FACT_NAMES } from '#analyzer/diagnosis/facts.ts';
import { OUTAGES } from '#analyzer/diagnosis/gate/takes-down.ts';
import { LINK_CONDITIONS, parseSignature } from '#analyzer/diagnosis/signature.ts';
import { PLACES } from '#analyzer/diagnosis/statements/statement.ts';
import { INVENTORY_IDS } from '#analyzer/objects/inventory.ts';
import { COMMANDS, loadCommand } from '#electron/cli/command-table.ts';
import { BIN, CHECKOUT, commandLine } from '../support/cli.ts';
import { tempFolder, writeFolder } from '../support/files.ts';
import { blocksOf, exampleFiles, PAGES, readPage } from '../support/manual.ts';
import { SAMPLE } from '../support/sample.ts';

const prose = (page: string) => readPage(page).replace(/^```[^]*?^```/gm, '');
const quotedIn = (page: string) => [...prose(page).matchAll(/`([^`]+)`/g)].map(([, text]) => text.replace(/\s+/g, ' '));
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const withSample = commandLine();
beforeAll(() => expect(withSample.run(['import', SAMPLE, '--case', 'demo']).status).toBe(0));

test('every link between the pages leads somewhere', () => {
  const broken = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(CHECKOUT, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !readPage('README.md').includes(`(${page}`))).toEqual([]);
});

test('every source file and folder that a page names exists', () => {
  const missing = PAGES.flatMap((page) =>
    quotedIn(page)
      .filter((text) => /^(?:analyzer|db|electron|renderer|resources|scripts|test)\/[\w./-]*$/.test(text))
      .flatMap((path) => (existsSync(join(CHECKOUT, path)) ? [] : `${page}: ${path}`)),
  );
  expect(missing).toEqual([]);
});

test('every command and flag that the prose names exists', async () => {
  const program = new Command('casebook').helpCommand(true);
  for (const name of Object.keys(COMMANDS)) await loadCommand(program, name);
  const flagsOf = (command: Command): string[] => [
    ...command.options.map(({ long }) => long ?? ''),
    ...command.commands.flatMap(flagsOf),
  ];
  const isKnown = (command: Command, [word = '', ...rest]: string[]): boolean => {
    const named = command.commands.find((other) => other.name() === word);
    if (named) return isKnown(named, rest);
    if (command.commands.length > 0 && /^(?!help$)[a-z]/.test(word)) return false;
    return [word, ...rest].every((flag) => !flag.startsWith('--') || [...flagsOf(command), '--help'].includes(flag));
  };
  const unknown = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    quotedIn(page)
      .filter((text) => text.startsWith('casebook ') && !isKnown(program, text.split(' ').slice(1)))
      .map((text) => `${page}: ${text}`),
  );
  expect(unknown).toEqual([]);
});

test('the signature format is described in full', () => {
  const fields = Object.keys(parseSignature(blocksOf('docs/signatures.md', 'yaml')[0]));
  const words = [...fields, ...FACT_NAMES, ...CHECK_NAMES, ...PLACES, ...INVENTORY_IDS, ...LINK_CONDITIONS, ...OUTAGES];
  const described = quotedIn('docs/signatures.md').flatMap((text) => text.split(': '));
  expect(words.filter((word) => !described.includes(word))).toEqual([]);
});

test('every field of a finding in JSON is described', () => {
  const { findings, snapshots, ...rest } = withSample.json('analyze', '--case', 'demo', '--json');
  const fields = [rest, rest.cluster, snapshots[0], findings[0], findings[0].steps[0]].flatMap(Object.keys);
  expect(fields.filter((field) => !quotedIn('docs/json.md').includes(field))).toEqual([]);
});

describe('the commands run', () => {
  const commandsOf = (page: string) =>
    blocksOf(page, 'sh').flatMap((block) => block.match(/^(?:casebook|npm run -s casebook --) (?:.*\\\n)*.*/gm) ?? []);

  /** Runs them in order, with the sample case imported as `demo` unless the page does that itself. */
  function run(page: string) {
    const cwd = writeFolder(exampleFiles());
    symlinkSync(join(CHECKOUT, 'resources'), join(cwd, 'resources'));
    chmodSync(join(cwd, 'check-nodes.sh'), 0o755);
    const commands = commandsOf(page).map((command) => command.replace('npm run -s casebook --', 'casebook'));
    const dataFolder = tempFolder();
    if (!commands.includes('casebook import resources/sample-case --case demo'))
      cpSync(withSample.home, dataFolder, { recursive: true });
    const script = ['set -e', 'casebook() { echo "+ casebook $*" >&2; "$NODE" "$BIN" "$@"; }', ...commands].join('\n');
    const home = { HOME: tempFolder(), CASEBOOK_HOME: dataFolder, CASEBOOK_CASE: '', SHELL: '/bin/sh' };
    const env = { ...process.env, ...home, NODE: process.execPath, BIN };
    const before = readdirSync(cwd);
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    return { stdout, written: readdirSync(cwd).filter((name) => !before.includes(name)) };
  }

  const SHOWN: Record<string, { prints?: string[]; writes?: string[] }> = {
    'README.md': { prints: ['orders-db-0'] },
    'docs/walkthrough.md': { prints: ['orders-db has one replica'], writes: ['demo.casebook', 'rca.pdf', 'reply.pdf'] },
    'docs/cases.md': { prints: ['Cordoned since noon', '--replicas=2'], writes: ['demo.casebook'] },
    'docs/cli.md': { prints: ['machine-config', 'server: https://127.0.0.1:'] },
    'docs/compare.md': { prints: ['Remaining'] },
    'docs/config-diff.md': { prints: ['/etc/chrony.conf', '/etc/motd'] },
    'docs/logs.md': { prints: ['error when evicting'] },
    'docs/pasted-text.md': { prints: ['The whole ticket'] },
    'docs/resources.md': { prints: ['bond0'] },
    'docs/summary.md': { writes: ['collect.sh', 'reply.pdf'] },
    'docs/timeline.md': { prints: ['99-worker-database-tuning', 'deployer', 'poller'] },
    'docs/upgrades.md': { prints: ['SlowBoot'], writes: ['readiness.pdf'] },
  };

  test.each(PAGES.filter((page) => commandsOf(page).length > 0))('in %s', (page) => {
    const { stdout, written } = run(page);
    const { prints = [], writes = [] } = SHOWN[page] ?? {};
    expect(prints.filter((text) => !stdout.includes(text))).toEqual([]);
    expect(written.sort()).toEqual(writes);
  });
});
