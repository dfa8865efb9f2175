import {
  isKind,
  isPlatformNamespace,
  isSameRef,
  KINDS,
  refKey,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { createdAtOf } from '../../objects/changes.ts';
import { workloadInName } from '../../paste/log-command.ts';
import { flagAt, listAt } from '../../text/json.ts';
import { earliest, HOUR } from '../../text/time.ts';
import type { Survey, Trouble } from '../survey.ts';

/** A failed run that is older is only a record. */
const RECENT_RUN = 3 * HOUR;

/** The runs that are over, of the same owner or else of the same generated name. The newest comes first. */
function runsBeside({ ref }: Trouble, { graph }: Survey): KubeObject[] {
  const owner = graph.from(ref, 'owned-by')[0]?.to;
  const stem = workloadInName(ref.name);
  const isOver = (run: KubeObject): boolean =>
    graph.standing(run).health === 'ok' || graph.standing(run).hasEnded === true;
  const all = (): ObjectRef[] =>
    owner
      ? graph.to(owner, 'owned-by', [ref]).map(({ from }) => from)
      : graph.refs(ref, ref.namespace).filter(({ name }) => name.startsWith(stem) && workloadInName(name) === stem);
  return graph.once(`runs ${ref.kind} ${refKey(owner ?? { ...ref, name: stem })}`, () =>
    all()
      .flatMap((run) => graph.object(run) ?? [])
      .filter(isOver)
      .sort((a, b) => (createdAtOf(b) ?? 0) - (createdAtOf(a) ?? 0)),
  );
}

/** What has failed for good counts only if it is recent, is no pod of something else, and has not succeeded since. */
export function stillCounts(trouble: Trouble, survey: Survey): boolean {
  const { ref, body, standing, since } = trouble;
  const owner = survey.graph.from(ref, 'owned-by')[0]?.to;
  const isRecent = (survey.ageOf(since) ?? 0) < RECENT_RUN;
  if (isKind(ref, KINDS.pod))
    return (
      !owner &&
      !isPlatformNamespace(ref.namespace) &&
      isRecent &&
      standing.state !== 'Evicted' &&
      // A shell that someone opened ends with the status of their last command.
      !listAt(body, 'spec', 'containers').some((container) => flagAt(container, 'stdin'))
    );
  const [last] = runsBeside(trouble, survey);
  if (!owner) return isRecent && (last === undefined || survey.at(last.ref) !== undefined);
  return last !== undefined && isSameRef(last.ref, ref) && (isRecent || isKind(owner, KINDS.cronJob));
}

/** A CronJob that runs often has always only just failed, so its failure dates from the first run of the series. */
export function dateFailingSeries(survey: Survey): void {
  for (const job of survey.ofKind(KINDS.job).filter(({ standing }) => standing.hasEnded)) {
    const runs = runsBeside(job, survey);
    if (!runs[0] || !isSameRef(runs[0].ref, job.ref)) continue;
    const success = runs.findIndex((run) => !survey.at(run.ref));
    const series = success === -1 ? runs : runs.slice(0, success);
    job.since = earliest(series.map((run) => survey.at(run.ref)?.since ?? null));
  }
}
