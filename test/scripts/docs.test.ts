import { spawnSync } from 'node:child_process';
import { existsSync, globSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, CHECKOUT } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';

const pages = ['README.md', ...globSync('docs/**/*.md', { cwd: CHECKOUT })];
const read = (page: string) => readFileSync(join(CHECKOUT, page), 'utf8');
const prose = (page: string) => read(page).replace(/^```[^]*?^```/gm, '');
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link between the pages leads somewhere', () => {
  const broken = pages.flatMap((page) =>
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
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`(${page}`))).toEqual([]);
});

test('the commands of the walk-through run', () => {
  const cwd = tempFolder();
  symlinkSync(join(CHECKOUT, 'resources'), join(cwd, 'resources'));
  const commands = read('docs/walkthrough.md').match(/^casebook .*/gm);
  const script = ['set -e', 'casebook() { "$NODE" "$BIN" "$@"; }', ...commands].join('\n');
  const env = { ...process.env, NODE: process.execPath, BIN, CASEBOOK_HOME: tempFolder() };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  expect(stdout).toContain('orders-db has one replica');
  expect(readdirSync(cwd).sort()).toEqual(['demo.casebook', 'rca.pdf', 'reply.pdf', 'resources']);
});
