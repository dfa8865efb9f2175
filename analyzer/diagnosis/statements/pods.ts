import type { TroubledPod } from '../../objects/pod-trouble.ts';
import type { FieldPath } from '../../text/json.ts';
import { conditionField, valuesOfRef, type Statement } from './statement.ts';

/** A pod's node is only where it happens to run, so it is not the subject. */
export function valuesOfPod({ ref, node }: TroubledPod): Record<string, string> {
  return { ...valuesOfRef(ref), ...(node ? { podNode: node } : {}) };
}

export function podStatements(pod: TroubledPod): Statement[] {
  const stated = (field: FieldPath, text: string, values: Record<string, string>): Statement => ({
    place: 'pod',
    owner: pod,
    field,
    text,
    since: pod.since,
    values: { ...valuesOfPod(pod), ...values },
    ceiling: 'warning',
  });
  const scheduling = pod.unscheduled && conditionField(pod.unscheduled);
  return [
    ...(scheduling ? [stated(scheduling.field, scheduling.text, { state: 'pending' })] : []),
    ...pod.containers.flatMap(({ name, field, waiting, ended }) => {
      const values = { container: name, state: 'failing' };
      const isStarting = /^(?:ContainerCreating|PodInitializing|)$/.test(waiting.reason);
      const said = [waiting.reason, waiting.message].filter(Boolean).join(': ');
      return [
        ...(isStarting ? [] : [stated([...field, 'state', 'waiting', 'reason'], said, values)]),
        ...(ended.message && waiting.reason === 'CrashLoopBackOff'
          ? [stated([...field, ended.state, 'terminated', 'message'], ended.message, values)]
          : []),
      ];
    }),
  ];
}
