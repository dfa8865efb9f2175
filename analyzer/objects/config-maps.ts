import { KINDS, refTo } from '../manifests/refs.ts';
import { ParseError, parseDocument } from '../manifests/yaml.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { textAt } from '../text/json.ts';
import { citeField, citeLine, type Citation } from './citation.ts';

interface ConfigValue {
  text: string;
  evidence: Citation;
}

/** One key of a ConfigMap. Insights keeps each key as a file, and no object. */
export function readConfigValue(
  reader: SnapshotReader,
  namespace: string,
  name: string,
  key: string,
): ConfigValue | null {
  const map = reader.object(refTo(KINDS.configMap, name, namespace));
  if (map && !map.partial) return { text: textAt(map.body, 'data', key), evidence: citeField(map, 'data', key) };
  const ending = `/config/configmaps/${namespace}/${name}/${key}`;
  const source = reader.files().find((file) => `/${file.source}`.endsWith(ending))?.source;
  return source === undefined ? null : { text: reader.readText(source) ?? '', evidence: citeLine(source) };
}

/** The YAML that a key holds; undefined if it is not valid. */
export function parseConfigValue({ text }: ConfigValue): unknown {
  try {
    return text.trim() ? (parseDocument(text) ?? null) : null;
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}
