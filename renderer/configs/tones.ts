import type { Action } from '#analyzer/machine-config/cost.ts';
import type { Health } from '#analyzer/objects/conditions.ts';

export const ACTION_HEALTH: Record<Action, Health> = {
  none: 'ok',
  reload: 'busy',
  restart: 'busy',
  drain: 'warn',
  reboot: 'warn',
  unreconcilable: 'bad',
  unknown: 'unknown',
};
