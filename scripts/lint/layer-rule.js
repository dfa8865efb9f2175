import { dirname, relative, resolve, sep } from 'node:path';
import { checkout } from '../setup/places.js';

/**
 * What each folder may import besides itself. `types` allows `import type` only.
 * @type {Record<string, { code: string[], types?: string[] }>}
 */
const LAYERS = {
  analyzer: { code: [] },
  db: { code: [], types: ['analyzer'] },
  'electron/workers': { code: ['db', 'analyzer'] },
  'electron/import': { code: ['electron/workers', 'db', 'analyzer'] },
  'electron/service': { code: ['electron/import', 'electron/workers', 'db', 'analyzer'] },
  'electron/app': { code: ['electron/service'] },
  'electron/cli': { code: ['electron/service', 'analyzer'] },
  renderer: { code: ['analyzer'], types: ['electron/service'] },
};

/** @param {string} file */
function layerOf(file) {
  const path = relative(checkout, file).split(sep).join('/');
  return Object.keys(LAYERS).find((layer) => path.startsWith(`${layer}/`));
}

/** @type {import('eslint').Rule.RuleModule} */
export const layerRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = layerOf(context.filename);
    const allowed = from === undefined ? undefined : LAYERS[from];

    /** @param {import('estree').Node & { source?: import('estree').Node | null, importKind?: string, exportKind?: string }} node */
    function check(node) {
      const target = node.source?.type === 'Literal' ? String(node.source.value) : '';
      if (!allowed || !target.startsWith('.')) return;
      const to = layerOf(resolve(dirname(context.filename), target));
      if (to === undefined || to === from || allowed.code.includes(to)) return;
      const typesAllowed = allowed.types?.includes(to) ?? false;
      if (typesAllowed && (node.importKind ?? node.exportKind) === 'type') return;
      context.report({ node, message: `${from} may ${typesAllowed ? 'import only types' : 'not import'} from ${to}.` });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
