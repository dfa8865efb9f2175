import type { KubeObject } from '../manifests/refs.ts';
import { listAt, textAt, textMapAt, textsAt } from '../text/json.ts';

export interface Requirement {
  key: string;
  /** `In`, `NotIn`, `Exists` or `DoesNotExist` */
  operator: string;
  values: string[];
}

export function readSelector(selector: unknown): Requirement[] {
  return [
    ...Object.entries(textMapAt(selector, 'matchLabels')).map(([key, value]) => ({
      key,
      operator: 'In',
      values: [value],
    })),
    ...listAt(selector, 'matchExpressions').map((term) => ({
      key: textAt(term, 'key'),
      operator: textAt(term, 'operator'),
      values: textsAt(term, 'values'),
    })),
  ];
}

/** Reads the syntax of `oc get -l`. */
export function parseSelector(text: string): Requirement[] {
  return (text.match(/(?:[^,(]|\([^)]*\)?)+/g) ?? []).map((term) => {
    const parts = /^\s*(!?)\s*([\w./-]+)(?:\s*(==?|!=)\s*([\w.-]*)|\s+(in|notin)\s*\(([^)]*)\))?\s*$/.exec(term);
    const [, negated, key, comparison, value = '', membership, values = ''] = parts ?? [];
    if (!key || (negated && (comparison || membership))) throw new Error(`"${term.trim()}" is not a label selector`);
    if (comparison) return { key, operator: comparison === '!=' ? 'NotIn' : 'In', values: [value] };
    if (membership) {
      return {
        key,
        operator: membership === 'in' ? 'In' : 'NotIn',
        values: values.split(',').map((item) => item.trim()),
      };
    }
    return { key, operator: negated ? 'DoesNotExist' : 'Exists', values: [] };
  });
}

export interface FieldTerm {
  path: string;
  value: string;
  equal: boolean;
}

/** Reads the syntax of `--field-selector`. Unlike the API server, it takes any field. */
export function parseFieldSelector(text: string): FieldTerm[] {
  return (text.match(/(?:\\.|[^,])+/gs) ?? []).map((term) => {
    const [, path, operator, value = ''] = /^\s*([\w.-]+)\s*(!=|==?)(.*)$/.exec(term) ?? [];
    if (!path) throw new Error(`"${term}" is not a field selector`);
    return { path, value: value.trim().replace(/\\([\\,=])/g, '$1'), equal: operator !== '!=' };
  });
}

export function matchesField({ value, equal }: FieldTerm, found: unknown): boolean {
  // The API server reads an absent switch as false.
  return (textAt(found) === value || (found === undefined && value === 'false')) === equal;
}

export function matchesSelector(requirements: Requirement[], labels: Record<string, string>): boolean {
  return requirements.every(({ key, operator, values }) => {
    const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
    const isListed = value !== undefined && values.includes(value);
    if (operator === 'In') return isListed;
    if (operator === 'NotIn') return !isListed;
    if (operator === 'Gt' || operator === 'Lt')
      return Math.sign(Number(value) - Number(values[0])) === (operator === 'Gt' ? 1 : -1);
    return operator === 'Exists' ? value !== undefined : operator === 'DoesNotExist' && value === undefined;
  });
}

/** `a=b,c=d` */
export function formatLabels(labels: Record<string, string>): string {
  return Object.keys(labels)
    .sort()
    .map((key) => `${key}=${labels[key]}`)
    .join(',');
}

/** A selector of `matchLabels` and `matchExpressions`, in the syntax of `oc get -l`. */
export function formatSelector(selector: unknown): string {
  const expressions = readSelector({ matchExpressions: listAt(selector, 'matchExpressions') }).map(
    ({ key, operator, values }) => {
      if (operator === 'In' || operator === 'NotIn') return `${key} ${operator.toLowerCase()} (${values.join(',')})`;
      return operator === 'Exists' ? key : `!${key}`;
    },
  );
  return [formatLabels(textMapAt(selector, 'matchLabels')), ...expressions].filter(Boolean).join(',');
}

export function describeRequirement({ key, operator, values }: Requirement): string {
  if (operator === 'Exists' || operator === 'DoesNotExist') return operator === 'Exists' ? key : `!${key}`;
  if (operator === 'In' && values.length === 1) return values[0] ? `${key}=${values[0]}` : key;
  return `${key} ${operator.toLowerCase()} (${values.join(', ')})`;
}

export function labelsOf({ body }: KubeObject): Record<string, string> {
  return textMapAt(body, 'metadata', 'labels');
}
