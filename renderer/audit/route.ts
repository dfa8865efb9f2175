import type { AuditFilter } from '#analyzer/audit/query.ts';

export interface AuditRoute {
  view: 'audit';
  filter?: AuditFilter;
}
