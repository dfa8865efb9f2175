/** One change in a file's own terms: a key, a certificate, a mirror. */
export interface Term {
  noun:
    | 'key'
    | 'entry'
    | 'certificate'
    | 'credential'
    | 'registry setting'
    | 'argument'
    | 'extension'
    | 'SSH key'
    | 'detail';
  name: string;
  change: 'added' | 'removed' | 'modified';
  /** Null where that side lacks it, or where the value is not for showing. */
  before: string | null;
  after: string | null;
}

export type Values = Map<string, string>;

export function changedValues(noun: Term['noun'], before: Values, after: Values): Term[] {
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((name): Term[] => {
    const [old = null, next = null] = [before.get(name), after.get(name)];
    const change = old === null ? 'added' : next === null ? 'removed' : 'modified';
    return old === next ? [] : [{ noun, name, change, before: old, after: next }];
  });
}

/** The members that only one list has. Lists that differ in nothing else still differ to the controller. */
export function changedMembers(noun: Term['noun'], name: string, before: string[], after: string[]): Term[] {
  const only = (list: string[], other: string[]): string[] => {
    const known = new Set(other);
    return [...new Set(list)].filter((member) => !known.has(member));
  };
  const terms = [
    ...only(after, before).map((member): Term => ({ noun, name, change: 'added', before: null, after: member })),
    ...only(before, after).map((member): Term => ({ noun, name, change: 'removed', before: member, after: null })),
  ];
  if (terms.length > 0 || before.join('\n') === after.join('\n')) return terms;
  return [
    detail(`${name}: the same entries, ${before.length === after.length ? 'in another order' : 'some repeated'}`),
  ];
}

export function detail(name: string, before: string | null = null, after: string | null = null): Term {
  return { noun: 'detail', name, change: 'modified', before, after };
}
