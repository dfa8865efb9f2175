import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { checkout } from '../setup/places.js';

const MODULE_ID = 'virtual:api-checks';
const WRITER = 'scripts/bundle/api-schemas.js';
const keptFile = join(checkout, 'out/.api-checks.json');

/** @param {string} path */
const read = (path) => (existsSync(join(checkout, path)) ? readFileSync(join(checkout, path), 'utf8') : '');

/**
 * Provides the checks on the window's calls to the service.
 * @returns {import('vite').Plugin}
 */
export function apiChecks() {
  return {
    name: 'api-checks',
    resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : null),
    load: (id) => (id === `\0${MODULE_ID}` ? (keptCode() ?? freshCode()) : null),
  };
}

/** The compiler takes seconds, so its result stands until a statement that it follows from has changed. */
function keptCode() {
  try {
    /** @type {{ code: string, basis: [file: string, text: string][] }} */
    const { code, basis } = JSON.parse(readFileSync(keptFile, 'utf8'));
    return basis.every(([file, text]) => read(file).includes(text)) ? code : undefined;
  } catch {
    return undefined;
  }
}

async function freshCode() {
  const { writeSchemas } = await import('./api-schemas.js');
  const { code, basis } = writeSchemas(join(checkout, 'electron/service/window-service.ts'), 'WindowApi');
  const portable = [[WRITER, read(WRITER)], ...basis.map(([file, text]) => [relative(checkout, file), text])];
  mkdirSync(dirname(keptFile), { recursive: true });
  writeFileSync(keptFile, JSON.stringify({ code, basis: portable }));
  return code;
}
