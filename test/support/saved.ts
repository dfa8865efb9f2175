import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './cli.ts';

/** Made-up tickets and journals, in the forms in which people save them. */
export const saved = (name: string) => join(CHECKOUT, 'test/fixtures/saved', name);
export const savedText = (name: string) => readFileSync(saved(name), 'utf8');

/** All that must not depend on how a text was saved. */
export const outcomeOf = ({ cluster, findings, problems }) => ({
  objects: [cluster.nodes, cluster.pools, cluster.operators].flat().map(({ name, health }) => `${name} ${health}`),
  findings: findings.map(({ signature, severity, role, title }) => ({ signature, severity, role, title })),
  problems,
});

/** As a terminal of that width breaks it. */
export const cutAt = (width: number, text: string) => text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n');

/** As a mail client breaks it. */
export const foldAt = (width: number, text: string) =>
  text.replace(new RegExp(`^.{${width + 1},}`, 'gm'), (line) =>
    line.replace(new RegExp(`(.{0,${width - 1}}\\S|\\S+)(?: +|$)`, 'g'), '$1\n').trimEnd(),
  );
