import { isNamedBy, type JudgedObservation, type Observation } from './observation.ts';
import { unnamedSubjects } from './paste/rules.ts';
import { whereKey } from './sign.ts';

/** When a node names its own failure, other failures that logs and reports ascribe to its update are older ones. */
export function withoutOutdatedReports(observations: JudgedObservation[]): JudgedObservation[] {
  const isUpdateFailure = ({ signature }: Observation): boolean => signature.tags.includes('node-update-failure');
  const ownWord = Map.groupBy(
    observations.filter((observation) => observation.origin === 'object' && isUpdateFailure(observation)),
    ({ values }) => values.node,
  );
  return observations.map((observation) => {
    const own = observation.values.node === undefined ? [] : (ownWord.get(observation.values.node) ?? []);
    const contradicted =
      isUpdateFailure(observation) &&
      !observation.pasted &&
      !own.some(({ signature }) => signature === observation.signature) &&
      own.some(({ signature }) => signature.kind === 'specific');
    return contradicted ? { ...observation, status: 'history' } : observation;
  });
}

/**
 * A general signature gives way to those that it names, about the same node or message. With `any` it gives way to
 * every specific cause on the same line.
 */
export function withoutSuperseded(observations: JudgedObservation[]): JudgedObservation[] {
  const subjectsOf = (seen: Observation): string[] => [
    ...unnamedSubjects(seen),
    ...(seen.values.node ? [`node ${seen.values.node}`] : []),
    ...seen.evidence.map((piece) => (piece.object ? `${whereKey(piece)} ${seen.values.node}` : whereKey(piece))),
  ];
  const bySubject = Map.groupBy(
    observations.flatMap((observation) => subjectsOf(observation).map((subject) => ({ subject, observation }))),
    ({ subject }) => subject,
  );
  const yields = (general: JudgedObservation, specific: JudgedObservation): boolean => {
    const { signature, spot } = specific;
    if (signature === general.signature) return false;
    const isSameLine = spot !== undefined && spot.line === general.spot?.line;
    if (specific.status === 'history' && general.status !== 'history' && !isSameLine) return false;
    // Of two that both give way to any other, the inner error stays, unless the outer one is named as replacing it.
    const isInner =
      (spot?.column ?? 0) > (general.spot?.column ?? 0) && !isNamedBy(general.signature, signature.yieldsTo);
    const isSpecific =
      signature.role === 'cause' && signature.kind !== 'broad' && (isInner || !signature.yieldsTo.includes('any'));
    return (
      isNamedBy(signature, general.signature.yieldsTo) ||
      (general.signature.yieldsTo.includes('any') && isSameLine && isSpecific)
    );
  };
  return observations.filter(
    (general) =>
      general.signature.yieldsTo.length === 0 ||
      !subjectsOf(general).some((subject) =>
        bySubject.get(subject)?.some(({ observation }) => yields(general, observation)),
      ),
  );
}
