import { importsOf, onImports, pathInCheckout } from './imports.js';

/**
 * The shortest run of imports that leads from one file to another.
 * @param {string} start
 * @param {string} goal
 */
function wayBetween(start, goal) {
  const ways = new Map([[start, [start]]]);
  for (const [file, way] of ways) {
    if (file === goal) return way;
    for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return null;
}

/**
 * Imports of types count too: they tie files together for a reader just the same.
 * @type {import('eslint').Rule.RuleModule}
 */
export const cycleRule = {
  meta: { type: 'problem', schema: [] },
  create: (context) =>
    onImports(context.filename, (target, node) => {
      const way = wayBetween(target, context.filename);
      if (way) context.report({ node, message: `This import closes a cycle: ${way.map(pathInCheckout).join(' → ')}.` });
    }),
};
