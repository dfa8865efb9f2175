import type { CaseStatus } from '#analyzer/casework/case-fields.ts';
import type { Health } from '#analyzer/objects/conditions.ts';

export type CaseAction = 'open' | 'hand-over' | 'rename' | 'delete';

export const STATUS_HEALTH: Record<CaseStatus, Health> = { open: 'busy', waiting: 'warn', closed: 'unknown' };
