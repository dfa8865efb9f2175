import type { Fate } from '#analyzer/compare/findings.ts';
import type { ObjectChange } from '#analyzer/compare/objects.ts';
import type { Trend } from '#analyzer/compare/rows.ts';
import type { Health } from '#analyzer/objects/conditions.ts';

export const FATE_HEALTH: Record<Fate, Health> = { new: 'bad', remaining: 'warn', unknown: 'unknown', gone: 'ok' };

export function healthOfChange(change: Trend | ObjectChange): Health {
  const healths: Partial<Record<typeof change, Health>> = {
    worse: 'bad',
    better: 'ok',
    changed: 'busy',
    'only-before': 'warn',
    'only-after': 'warn',
  };
  return healths[change] ?? 'unknown';
}
