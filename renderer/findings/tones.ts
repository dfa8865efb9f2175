import type { Finding, Risk, Severity, Verdict } from '#analyzer/diagnosis/finding.ts';
import type { Health } from '#analyzer/objects/conditions.ts';

export const SEVERITY_HEALTH: Record<Severity, Health> = { critical: 'bad', warning: 'warn', info: 'unknown' };
export const RISK_HEALTH: Record<Risk, Health> = { 'read-only': 'ok', low: 'ok', high: 'warn', 'do-not': 'bad' };
export const VERDICT_HEALTH: Record<Verdict, Health> = { met: 'ok', 'not-met': 'bad', unknown: 'warn' };

/** Red is kept for causes, so that the eye goes to them first. */
export function healthOfFinding({ severity, role }: Finding): Health {
  return severity === 'critical' && role === 'symptom' ? 'warn' : SEVERITY_HEALTH[severity];
}
