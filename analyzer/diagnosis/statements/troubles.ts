import { isEcho } from '../../graph/operators.ts';
import { isAnyKind, isKind, KINDS, type KubeObject } from '../../manifests/refs.ts';
import { readPod } from '../../objects/pod.ts';
import { holdsCollection } from '../paste/pasted.ts';
import { Survey, WATCHED_KINDS } from '../survey.ts';
import { valuesOfRef, type Statement } from './statement.ts';

const TOLD_WITH_THE_CLUSTER = [KINDS.node, KINDS.pool, KINDS.operator, KINDS.clusterVersion, KINDS.controllerConfig];

/** A pod's node is only where it happens to run, so it is not the subject. */
export function valuesOf(object: KubeObject): Record<string, string> {
  const node = isKind(object.ref, KINDS.pod) ? readPod(object).node : '';
  return { ...valuesOfRef(object.ref), ...(node ? { podNode: node } : {}) };
}

/** What pods and all other objects say is wrong with them. */
export function troubleStatements(survey: Survey): Statement[] {
  const isArchive = holdsCollection(survey.graph);
  return [...survey.troubles.values()].flatMap((trouble) => {
    const { ref, standing } = trouble;
    const isPod = isKind(ref, KINDS.pod);
    // In an archive these only repeat an operator, a node or a Deployment, or are history. A paste may hold nothing else.
    const isSecondHand = isEcho(ref) || isKind(ref, KINDS.replicaSet) || (isPod && standing.hasEnded);
    if (isAnyKind(ref, ...TOLD_WITH_THE_CLUSTER) || (isArchive && isSecondHand)) return [];
    const isOfOperator = ref.group.endsWith('operator.openshift.io') && (isEcho(ref) || !isArchive);
    return standing.complaints.map(({ field, text, since, container }): Statement => {
      const isWatched =
        isAnyKind(ref, ...WATCHED_KINDS) || isSecondHand || isOfOperator || text.startsWith('FailedCreate:');
      return {
        place: isPod && !standing.hasEnded ? 'pod' : isOfOperator ? 'operator' : 'resource',
        owner: trouble,
        field,
        text,
        since,
        values: {
          ...valuesOf(trouble),
          ...(container && { container }),
          state: isPod && container === undefined && !standing.hasEnded ? 'pending' : 'failing',
        },
        ceiling: 'warning',
        ...(isWatched ? {} : { isLeftToWalk: true }),
      };
    });
  });
}

export function eventStatements(survey: Survey): Statement[] {
  return survey.warnings.all().map((event) => {
    const trouble = survey.at(event.about);
    return {
      place: 'event',
      owner: event,
      about: event.about,
      field: event.messageField,
      text: event.text,
      since: (isKind(event.about, KINDS.pod) ? trouble?.since : null) ?? (event.about.name ? event.first : null),
      values: trouble ? valuesOf(trouble) : valuesOfRef(event.about),
      ceiling: isKind(event.about, KINDS.node) ? undefined : 'warning',
      sequel: event.sequel,
    };
  });
}
