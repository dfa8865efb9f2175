import type { Kind, KubeObject } from '../../manifests/refs.ts';
import { flagAt, listAt, numberAt, objectAt, textAt, textsAt } from '../../text/json.ts';
import { parseTime } from '../../text/time.ts';
import type { DefinedKind } from '../api-resources.ts';
import { AGE, type Printer, type PrinterColumn } from '../printers/printer.ts';
import { follow, formatValue, parseRelaxedPath, type JsonPath } from './jsonpath.ts';

export const DEFINITION: Kind = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' };

export function definedKind({ body }: KubeObject): DefinedKind {
  const names = objectAt(body, 'spec', 'names');
  const served = listAt(body, 'spec', 'versions').filter((version) => flagAt(version, 'served'));
  return {
    group: textAt(body, 'spec', 'group'),
    kind: textAt(names, 'kind'),
    plural: textAt(names, 'plural'),
    shortNames: [...textsAt(names, 'shortNames'), textAt(names, 'singular')].filter(Boolean),
    namespaced: textAt(body, 'spec', 'scope') !== 'Cluster',
    versions: served
      .toSorted((a, b) => Number(flagAt(b, 'storage')) - Number(flagAt(a, 'storage')))
      .map((version) => textAt(version, 'name')),
    categories: textsAt(names, 'categories'),
  };
}

/** The columns that a definition declares for one of its versions. */
export function definedPrinter({ body }: KubeObject, apiVersion: string): Printer {
  const versions = listAt(body, 'spec', 'versions');
  const version =
    versions.find((candidate) => apiVersion.endsWith(`/${textAt(candidate, 'name')}`)) ??
    versions.find((candidate) => flagAt(candidate, 'storage'));
  // apiextensions.k8s.io/v1beta1 declared them once for all versions.
  const declared = [
    ...listAt(version, 'additionalPrinterColumns'),
    ...listAt(body, 'spec', 'additionalPrinterColumns'),
  ];
  return { columns: declared.length > 0 ? declared.map(declaredColumn) : [AGE] };
}

function declaredColumn(declared: unknown): PrinterColumn {
  const path = pathOrNull(textAt(declared, 'jsonPath') || textAt(declared, 'JSONPath'));
  const isDate = textAt(declared, 'type') === 'date';
  return {
    title: textAt(declared, 'name').toUpperCase(),
    label: textAt(declared, 'name'),
    only: (numberAt(declared, 'priority') ?? 0) > 0 ? 'wide' : undefined,
    cell({ body }) {
      if (!path) return '<invalid>';
      // The API server shows only the first match.
      const text = formatValue(follow(path, body)[0] ?? '');
      return isDate ? (parseTime(text) ?? text) : text;
    },
  };
}

function pathOrNull(text: string): JsonPath | null {
  try {
    return text ? parseRelaxedPath(text) : null;
  } catch {
    return null;
  }
}
