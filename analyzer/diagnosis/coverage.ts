import { nounOfInventory, type InventoryId } from '../objects/inventory.ts';
import { unique } from '../text/words.ts';
import { CHECKS, type Check } from './checks/index.ts';
import type { Context } from './context.ts';
import type { Diagnosis } from './finding.ts';
import type { MatchRule, Signature } from './signature.ts';
import { INVENTORY_OF_PLACE } from './statements/statement.ts';

/** Which signatures could not run for lack of data, and what they lacked. */
export function readCoverage(
  signatures: Signature[],
  { reader }: Context,
  held: InventoryId[],
): Pick<Diagnosis, 'unchecked' | 'lacking'> {
  const programs = new Set(reader.files().flatMap(({ origin, size }) => (size > 0 ? (origin?.program ?? []) : [])));
  const isLogged = (program: string): boolean => programs.has(program) || (program === '*' && programs.size > 0);
  const inventoryOf = (rule: MatchRule): InventoryId[] =>
    rule.in.flatMap((place) => (place === 'paste' ? [] : place === '*' ? 'operators' : INVENTORY_OF_PLACE[place]));
  const missing = (needs: InventoryId[]): InventoryId[] => needs.filter((id) => !held.includes(id));

  const gapsOf = ({ check, match }: Signature): InventoryId[] => {
    const needs = check ? missing((CHECKS[check] as Check).needs) : [];
    const couldLook = match.some(
      (rule) => rule.logs.some(isLogged) || inventoryOf(rule).some((id) => held.includes(id)),
    );
    if (couldLook) return needs;
    const readsLogs = match.some(({ logs }) => logs.length > 0);
    return [...needs, ...match.flatMap(inventoryOf), ...(readsLogs ? missing(['pod-logs', 'journals']) : [])];
  };
  const gaps = signatures.map((signature) => ({ id: signature.id, gaps: gapsOf(signature) }));
  return {
    unchecked: gaps.filter(({ gaps }) => gaps.length > 0).map(({ id }) => id),
    lacking: unique(gaps.flatMap(({ gaps }) => gaps))
      .map(nounOfInventory)
      .sort(),
  };
}
