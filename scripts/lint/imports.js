import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { checkout } from '../setup/places.js';

/** @typedef {import('estree').Node & { source?: import('estree').Node | null, importKind?: string, exportKind?: string }} ImportNode */

/** @param {string} file */
export const pathInCheckout = (file) => relative(checkout, file).split(sep).join('/');

/**
 * `#analyzer/a.ts` is that path in the checkout.
 * @param {string} specifier
 * @param {string} importer
 */
const fileOf = (specifier, importer) =>
  specifier.startsWith('#') ? resolve(checkout, specifier.slice(1)) : resolve(dirname(importer), specifier);

/**
 * Listens to each import of one of the project's own files.
 * @param {string} importer
 * @param {(target: string, node: ImportNode) => void} check
 * @returns {import('eslint').Rule.RuleListener}
 */
export function onImports(importer, check) {
  /** @param {ImportNode} node */
  function visit(node) {
    const target = node.source?.type === 'Literal' ? String(node.source.value) : '';
    if (/^[.#]/.test(target)) check(fileOf(target, importer), node);
  }
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportNamedDeclaration: visit,
    ExportAllDeclaration: visit,
  };
}

/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * The project's files that a file imports, as it is on the disk.
 * @param {string} file
 */
export function importsOf(file) {
  let targets = known.get(file);
  if (!targets) {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    targets = [...text.matchAll(/(?:from |import\()'([.#][^']+)'/g)].map(([, path = '']) => fileOf(path, file));
    known.set(file, targets);
  }
  return targets;
}
