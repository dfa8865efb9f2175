import { Graph } from '../graph/graph.ts';
import { givesReason } from '../logs/telling.ts';
import { isKind, isSameRef, KINDS, uniqueRefs, type ObjectRef } from '../manifests/refs.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { formatDuration } from '../text/time.ts';
import { capitalised, counted, listed, unique } from '../text/words.ts';
import type { Context } from './context.ts';
import type { Finding } from './finding.ts';
import type { Draft } from './observation.ts';
import { isAlert } from './walk/alerts.ts';
import { onlyRepeats } from './walk/answer.ts';
import { named, namedInFull, shortImage } from './walk/quoting.ts';

/** `filled` is the signature's own title, and `change` tells of an edit that came just before. */
export function titleOf(
  draft: Draft,
  status: Finding['status'],
  filled: string,
  change: string | undefined,
  { cluster, graph }: Context,
): string {
  const { signature, since, observations } = draft;
  // A title speaks in the present tense, which history must not.
  if (status === 'history') return `Earlier: ${signature.name}`;
  const found = observations.find((seen) => seen.found)?.found;
  const own = claimOf(draft, /^(?:operator|pool|pod)s? /.test(filled) ? capitalised(filled) : filled, graph);
  const stated = observations.find(({ detail }) => detail?.error)?.detail?.error;
  const claim = maskSecrets(
    stated && !givesReason(own.split(': ').slice(1).join())
      ? `${own}${own.includes(': ') ? '; ' : ': '}${stated}`
      : own,
  );
  const blame = maskSecrets(found?.blame ?? change ?? '');
  const [changed = '', how] = blame.split(/ was (?=edited|created|scaled)/);
  const isItsSubject =
    how !== undefined &&
    new RegExp(String.raw`^(?:Webhook \S+ of )?${changed.replace(/[^\w ]/g, '.')}[ ,]`).test(claim);
  const title = blame ? `${claim.replace(/\.$/, '')}; ${isItsSubject ? how : blame}` : claim;
  const isYoung = status === 'passing' || observations.every((seen) => seen.isYoung);
  return isYoung && since !== null && cluster.collected
    ? `${title} (for ${formatDuration(cluster.collected.at - since)})`
    : title;
}

/** The walk words its own findings, since it knows the thing to change. A signature that leads gains the particulars. */
function claimOf({ observations, signature }: Draft, filled: string, graph: Graph): string {
  const { found, isLed } = observations.find((seen) => seen.found) ?? {};
  const { subject, speaker, error } = observations[0]?.values ?? {};
  if (subject === 'paste')
    return error?.startsWith('Error from') ? error : `Error${speaker ? ` from ${speaker}` : ''}: ${error}`;
  if (!found || (isLed && onlyRepeats(found) && found.victims.every(({ ref }) => isKind(ref, KINDS.operator))))
    return filled;
  const workloads = uniqueRefs(found.victims.map(({ ref }) => graph.workloadOf(ref)));
  const nameOf = (ref: ObjectRef): string => {
    if (isKind(ref, KINDS.operator)) return `operator ${ref.name}`;
    const isPlaceTold = !isLed && !isSameRef(ref, found.culprit) && ref.namespace === found.culprit.namespace;
    return isPlaceTold ? named(ref) : namedInFull(ref);
  };
  const [kind = '', ...others] = unique(workloads.map((ref) => ref.kind));
  const subjects =
    workloads.length > 2
      ? counted(workloads.length, others.length === 0 ? kind : 'workload')
      : listed(workloads.map(nameOf));
  if (!isLed) return typeof found.title === 'string' ? found.title : found.title(subjects, workloads.length > 1);
  if (found.values?.image)
    return filled.includes(found.values.image) ? filled : `${filled} (${shortImage(found.values.image)})`;
  const where = signature.title.includes('{{') || workloads.every(isAlert) ? '' : ` (${subjects})`;
  return signature.title.includes('{{') && signature.kind === 'specific'
    ? filled
    : `${filled}${where}${found.error && !signature.quotesError ? `: ${found.error}` : ''}`;
}
