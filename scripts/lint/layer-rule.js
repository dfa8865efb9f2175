import { onImports, pathInCheckout } from './imports.js';

const LOCAL_SERVICE = 'electron/service/local-service.ts';
/** These would give away the library and the cache. */
const SERVICE_INSIDES = ['electron/service/core.ts', 'electron/service/home.ts'];

/**
 * What each folder may import besides itself: folders, or single files. `types` allows `import type` only.
 * @type {Record<string, { code: string[], types?: string[] }>}
 */
const LAYERS = {
  analyzer: { code: [] },
  db: { code: [], types: ['analyzer'] },
  'electron/workers': { code: ['db', 'analyzer'] },
  'electron/import': { code: ['electron/workers', 'db', 'analyzer'] },
  'electron/service': { code: ['electron/import', 'electron/workers', 'db', 'analyzer'] },
  'electron/app': { code: ['electron/service'] },
  'electron/serve': { code: [LOCAL_SERVICE, 'analyzer'], types: ['electron/service'] },
  'electron/cli': { code: ['electron/serve', LOCAL_SERVICE, 'analyzer'], types: ['electron/service'] },
  renderer: { code: ['analyzer'], types: ['electron/service'] },
};

/** The folders of `analyzer/`, from the bottom up. Each may import those beside it and below it. */
const ANALYZER_LAYERS = [
  ['text', 'redaction'],
  ['manifests', 'snapshot'],
  ['objects'],
  ['logs', 'audit', 'hosts', 'machine-config', 'graph', 'paste', 'diff'],
  ['health', 'timeline', 'upgrade', 'profile', 'search', 'traces'],
  ['diagnosis'],
  ['summary', 'compare', 'casework', 'authoring'],
];

/** @param {string} path */
const layerOf = (path) => Object.keys(LAYERS).find((layer) => path.startsWith(`${layer}/`));

/**
 * @param {string} importer
 * @param {string} target
 */
function faultWithinAnalyzer(importer, target) {
  const [from = '', to = ''] = [importer, target].map((path) => path.split('/')[1]);
  const heightOf = (/** @type {string} */ folder) => ANALYZER_LAYERS.findIndex((layer) => layer.includes(folder));
  const unplaced = [from, to].find((folder) => heightOf(folder) < 0);
  if (unplaced) return `analyzer/${unplaced} has no place among the layers.`;
  return heightOf(to) > heightOf(from)
    ? `analyzer/${from} lies below analyzer/${to}, and may not import from it.`
    : null;
}

/**
 * @param {string} importer
 * @param {string} target
 * @param {boolean} isOfTypes
 */
function faultOf(importer, target, isOfTypes) {
  const [from, to] = [layerOf(importer), layerOf(target)];
  const allowed = from === undefined ? undefined : LAYERS[from];
  if (from === 'analyzer' && to === from) return faultWithinAnalyzer(importer, target);
  if (!allowed || to === undefined || to === from || allowed.code.includes(to) || allowed.code.includes(target))
    return null;
  if (SERVICE_INSIDES.includes(target)) return `${from} goes through the service's API.`;
  const typesAllowed = allowed.types?.includes(to) ?? false;
  return typesAllowed && isOfTypes
    ? null
    : `${from} may ${typesAllowed ? 'import only types' : 'not import'} from ${to}.`;
}

/**
 * @param {string} specifier
 * @param {string} importer
 * @param {string} target
 */
function faultOfSpelling(specifier, importer, target) {
  const isFar = specifier.startsWith('../../../') || importer.split('/')[0] !== target.split('/')[0];
  return specifier.startsWith('.') && isFar && layerOf(target) ? `Import it as #${target}.` : null;
}

/** @type {import('eslint').Rule.RuleModule} */
export const layerRule = {
  meta: { type: 'problem', schema: [] },
  create: (context) =>
    onImports(context.filename, (target, node) => {
      const isOfTypes = (node.importKind ?? node.exportKind) === 'type';
      const [importer, imported] = [pathInCheckout(context.filename), pathInCheckout(target)];
      const specifier = node.source?.type === 'Literal' ? String(node.source.value) : '';
      const message = faultOf(importer, imported, isOfTypes) ?? faultOfSpelling(specifier, importer, imported);
      if (message) context.report({ node, message });
    }),
};
