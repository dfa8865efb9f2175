import { textAt } from '../text/json.ts';
import type { ObjectRef } from './refs.ts';

/** What an object says about itself. */
export interface Identity extends ObjectRef {
  apiVersion: string;
  resourceVersion: string;
}

/** The type of objects that do not state theirs, as in a `NodeList` straight from the API. */
export interface ImpliedType {
  apiVersion: string;
  kind: string;
}

export function identityOf(value: unknown, implied: ImpliedType | null): Identity | null {
  return complete(
    (field) => textAt(value, ...(field === 'kind' || field === 'apiVersion' ? [] : ['metadata']), field),
    implied,
  );
}

/** The identity in fields as they are written in YAML. Null if one of them needs a parser. */
export function identityFromSource(fields: Map<string, string>, implied: ImpliedType | null): Identity | null {
  const values = new Map<string, string>();
  for (const [field, source] of fields) {
    const match = /^(?:"([^"\\]*)"|'([^']*)'|(?!(?:null|true|false)$)([a-z][\w.:@/-]*|\d[\w.]*-[\w.-]+))$/i.exec(
      source,
    );
    if (!match) return null;
    values.set(field, match[1] ?? match[2] ?? match[3] ?? '');
  }
  return complete((field) => values.get(field) ?? '', implied);
}

export function typeImpliedByList(apiVersion: string, listKind: string): ImpliedType | null {
  return /.List$/.test(listKind) ? { apiVersion, kind: listKind.slice(0, -'List'.length) } : null;
}

function complete(read: (field: string) => string, implied: ImpliedType | null): Identity | null {
  const kind = read('kind') || implied?.kind;
  const apiVersion = read('apiVersion') || implied?.apiVersion || '';
  const name = read('name');
  if (!kind || !name) return null;
  const group = apiVersion.includes('/') ? apiVersion.slice(0, apiVersion.indexOf('/')) : '';
  return { group, kind, namespace: read('namespace'), name, apiVersion, resourceVersion: read('resourceVersion') };
}
