import { MCO } from '../manifests/refs.ts';
import { flagAt, isObject, listAt, objectAt, textAt, textsAt, type JsonObject } from '../text/json.ts';
import { compareText, unique } from '../text/words.ts';
import { parsedIgnition } from './ignition.ts';
import { RENDERED_DEFAULTS } from './spelling.ts';

export interface MergeRules {
  /** The release whose controller merges; see `minorOf`. Null takes the newest rules. */
  minor: number | null;
  /** The release's images, which fragments can override from 4.12. */
  osImage: string;
  extensionsImage: string;
}

const PATH_LISTS = ['files', 'directories', 'links'];

export const nameOf = (config: JsonObject): string => textAt(config, 'metadata', 'name');
export const roleOf = (config: JsonObject): string => textAt(config, 'metadata', 'labels', `${MCO}/role`);
export const isGenerated = (config: unknown): boolean =>
  textAt(config, 'metadata', 'annotations', `${MCO}/generated-by-controller-version`) !== '';

/** Later ones win. From 4.15 a custom pool's own fragments follow all those that it inherits from the workers. */
export function inMergeOrder(fragments: JsonObject[], minor: number | null): JsonObject[] {
  const rank = (fragment: JsonObject): number => Number((minor ?? Infinity) >= 15 && roleOf(fragment) !== 'worker');
  return fragments.toSorted((a, b) => rank(a) - rank(b) || compareText(nameOf(a), nameOf(b)));
}

/** The `spec` that the controller renders from fragments, which must be in merge order. */
export function mergeSpecs(fragments: JsonObject[], rules: MergeRules): JsonObject {
  const minor = rules.minor ?? Infinity;
  const specs = fragments.map((fragment) => objectAt(fragment, 'spec'));
  // From 4.21 the images that generated fragments repeat no longer count.
  const imageSpecs = specs.filter((_, at) => minor < 21 || !isGenerated(fragments[at]));
  const last = (field: string, among = specs): string | undefined =>
    among.map((spec) => textAt(spec, field).replace(/^default$/, '')).findLast(Boolean);
  const all = (...path: string[]): string[] => specs.flatMap((spec) => textsAt(spec, ...path));
  const configs = specs.map((spec) => objectAt(spec, 'config'));
  const config =
    minor <= 5
      ? configs.reduce((earlier, later) => mergeObjects(earlier, later, (a, b) => [...a, ...b]), {})
      : mergeConfigs(configs.map(parsedIgnition), minor);
  // 4.13 alone moves Ignition's own kernel arguments into the MachineConfig's.
  const kernelArguments = [
    ...all('kernelArguments'),
    ...(minor === 13 ? all('config', 'kernelArguments', 'shouldExist') : []),
  ];
  return {
    config: minor === 13 ? { ...config, kernelArguments: null } : config,
    kernelArguments: minor === 12 || minor === 13 ? unique(kernelArguments) : kernelArguments,
    extensions: all('extensions'),
    fips: specs.some((spec) => flagAt(spec, 'fips')),
    kernelType: last('kernelType') ?? 'default',
    osImageURL: (minor >= 12 && last('osImageURL', imageSpecs)) || rules.osImage,
    baseOSExtensionsContainerImage:
      minor >= 12 ? (last('baseOSExtensionsContainerImage', imageSpecs) ?? rules.extensionsImage) : '',
  };
}

function mergeConfigs(configs: JsonObject[], minor: number): JsonObject {
  // Before 4.20 a file that does not name its compression inherits that of the file that it overrides.
  const resetsCompression = minor >= RENDERED_DEFAULTS.compression;
  const withOwnCompression = (file: JsonObject): JsonObject =>
    resetsCompression ? { ...file, contents: { compression: '', ...objectAt(file, 'contents') } } : file;
  const merged = configs.map((config) => mapFiles(config, withOwnCompression)).reduce(mergeIgnition, {});
  return mapFiles(merged, (file) => {
    const { compression, ...contents } = objectAt(file, 'contents');
    return {
      ...(minor >= RENDERED_DEFAULTS.overwrite ? { overwrite: true } : {}),
      ...file,
      ...(resetsCompression && compression === '' ? { contents } : {}),
    };
  });
}

function mapFiles(config: JsonObject, change: (file: JsonObject) => JsonObject): JsonObject {
  const files = listAt(config, 'storage', 'files').map((file) => change(objectAt(file)));
  return { ...config, storage: { ...objectAt(config, 'storage'), files } };
}

function mergeIgnition(earlier: JsonObject, later: JsonObject): JsonObject {
  // Files, directories and links share their paths: one replaces another of a different kind.
  const kept = PATH_LISTS.map((list): [string, unknown[]] => {
    const others = PATH_LISTS.filter((other) => other !== list).flatMap((other) => listAt(later, 'storage', other));
    const taken = new Set(others.map((node) => textAt(node, 'path')));
    return [list, listAt(earlier, 'storage', list).filter((node) => !taken.has(textAt(node, 'path')))];
  });
  const storage = { ...objectAt(earlier, 'storage'), ...Object.fromEntries(kept) };
  return mergeObjects({ ...earlier, storage }, later, mergeByKey);
}

type ListMerger = (earlier: unknown[], later: unknown[], field: string) => unknown[];

function mergeObjects(earlier: JsonObject, later: JsonObject, mergeLists: ListMerger): JsonObject {
  const merged = new Map(Object.entries(earlier));
  for (const [field, value] of Object.entries(later)) {
    if (Array.isArray(value)) merged.set(field, mergeLists(listAt(earlier, field), value, field));
    else if (isObject(value)) merged.set(field, mergeObjects(objectAt(earlier, field), value, mergeLists));
    else if (value !== null && value !== undefined) merged.set(field, value);
  }
  return Object.fromEntries(merged);
}

/** An item keeps the position at which its key first appeared, and inherits the fields that it leaves out. */
function mergeByKey(earlier: unknown[], later: unknown[], field: string): unknown[] {
  if (field === 'append' || field === 'options' || field === 'mountOptions') return [...earlier, ...later];
  const keyFields =
    field === 'filesystems' ? ['device'] : ['path', 'name', 'device', 'source', 'url', 'number', 'label'];
  const keyOf = (item: unknown): string =>
    keyFields.map((key) => textAt(item, key).replace(/^0$/, '')).find(Boolean) ?? JSON.stringify(item);
  const merged = new Map(earlier.map((item) => [keyOf(item), item]));
  for (const item of later) {
    const key = keyOf(item);
    merged.set(key, isObject(item) ? mergeObjects(objectAt(merged.get(key)), item, mergeByKey) : item);
  }
  return [...merged.values()];
}
