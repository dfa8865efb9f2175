import { formatYaml } from '../manifests/yaml.ts';
import { isObject, type JsonObject } from '../text/json.ts';
import { capitalised } from '../text/words.ts';

export interface FieldSection {
  title: string;
  /** '' if it is empty. */
  yaml: string;
}

const TOLD_ELSEWHERE = ['apiVersion', 'kind', 'metadata'];
const OF_STATUS = ['conditions', 'containerStatuses', 'initContainerStatuses', 'relatedObjects', 'images'];
const OF_NODE_STATUS = [...OF_STATUS, 'allocatable', 'capacity'];

/** Spec, status, data and whatever else a kind has, without what an object's details tell in other ways. */
export function fieldSectionsOf(body: JsonObject): FieldSection[] {
  const { plain = [], nested = [] } = Object.groupBy(Object.entries(without(body, TOLD_ELSEWHERE)), ([, value]) =>
    typeof value === 'object' && value !== null ? 'nested' : 'plain',
  );
  const sections = nested.flatMap(([name, whole]): FieldSection[] => {
    const value =
      name === 'status' && isObject(whole)
        ? without(whole, body.kind === 'Node' ? OF_NODE_STATUS : OF_STATUS)
        : (whole as object);
    const words = name.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
    const title = capitalised(words.replace(/^se linux/, 'SELinux'));
    if (Object.keys(value).length > 0) return [{ title, yaml: formatYaml(value).trimEnd() }];
    return Object.keys(whole as object).length === 0 ? [{ title, yaml: '' }] : [];
  });
  const others = Object.fromEntries(plain);
  return plain.length > 0 ? [{ title: 'Fields', yaml: formatYaml(others).trimEnd() }, ...sections] : sections;
}

function without(fields: JsonObject, names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}
