import type { KubeObject } from '../manifests/refs.ts';
import { listAt, textAt, type FieldPath } from '../text/json.ts';

export interface Taint {
  key: string;
  value: string;
  effect: string;
  field: FieldPath;
}

export function taintsOf({ body }: KubeObject): Taint[] {
  return listAt(body, 'spec', 'taints').map((taint, position) => ({
    key: textAt(taint, 'key'),
    value: textAt(taint, 'value'),
    effect: textAt(taint, 'effect'),
    field: ['spec', 'taints', position],
  }));
}

export function describeTaint({ key, value, effect }: Omit<Taint, 'field'>): string {
  return `${key}${value && `=${value}`}:${effect}`;
}
