import { availableParallelism, cpus } from 'node:os';
import { benchCommands, benchSearch, benchServe } from './commands.ts';
import { benchImport, benchMemory } from './imports.ts';
import { printRow, RUNS } from './measure.ts';
import { benchParsers } from './parsers.ts';
import { benchLibrary, benchScale } from './scale.ts';
import { benchClusterWindow, benchWindow } from './window.ts';

const USUAL = {
  import: benchImport,
  commands: benchCommands,
  search: benchSearch,
  serve: benchServe,
  scale: benchScale,
  memory: benchMemory,
  parsers: benchParsers,
  window: benchWindow,
};
/** The others run only when they are named. */
const PARTS = { ...USUAL, 'cluster-window': benchClusterWindow, library: benchLibrary };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);

console.log(`${availableParallelism()} × ${cpus()[0].model}, Node ${process.versions.node}, median of ${RUNS} runs\n`);
printRow('What', 'Casebook', 'Baseline', 'Target');
console.log('|---|---|---|---|---|');
for (const name of asked.length > 0 ? asked : Object.keys(USUAL)) await PARTS[name]();
