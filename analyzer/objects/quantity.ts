const QUANTITY = /^\+?((?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)(m|[kMGTPE]|[KMGTPE]i)?$/;

/** The amount of a quantity such as `500Mi` or `250m`, in bytes or cores. */
export function parseQuantity(text: string): number | null {
  const [, amount, unit = ''] = QUANTITY.exec(text) ?? [];
  if (amount === undefined) return null;
  const power = unit === 'm' ? -1 : unit ? 'KMGTPE'.indexOf(unit.charAt(0).toUpperCase()) + 1 : 0;
  return Number(amount) * (unit.endsWith('i') ? 1024 : 1000) ** power;
}

/** `14.5Gi` for `15222808Ki`, and `3.5` for `3500m`. */
export function readableQuantity(text: string, resource: string): string {
  const amount = parseQuantity(text);
  if (amount === null) return text;
  const isBytes = /memory|storage|hugepages/.test(resource);
  const power = isBytes && amount > 0 ? Math.min(5, Math.floor(Math.log2(amount) / 10)) : 0;
  return `${Number((amount / 1024 ** power).toFixed(isBytes ? 1 : 3))}${power > 0 ? `${'KMGTP'.charAt(power - 1)}i` : ''}`;
}

/** "250m", "3.5 cores" */
export function formatCpu(millicores: number): string {
  if (millicores < 1000) return millicores === 0 ? '0' : `${millicores}m`;
  return `${Number((millicores / 1000).toFixed(2))} ${millicores === 1000 ? 'core' : 'cores'}`;
}

/** "14.5 GiB" */
export function formatMemory(bytes: number): string {
  return readableQuantity(String(bytes), 'memory').replace(/([KMGTP]i)$/, ' $1B');
}
