import { citeField } from '../../objects/citation.ts';
import { conditionOf } from '../../objects/conditions.ts';
import { compareReleases, nameOfMinor } from '../../objects/version.ts';
import { listAt, textAt } from '../../text/json.ts';
import type { Risk } from '../risks.ts';
import { describeNoRisks } from '../wording.ts';
import { detailOf, gapOf, type Detail, type Outcome, type Subject } from './check.ts';

/** Where the cluster lists the target among the updates that it recommends; -1 if it does not. */
function offerOf({ graph, step }: Subject): number {
  const { version } = graph.cluster;
  const offers = listAt(version && graph.object(version.ref)?.body, 'status', 'availableUpdates');
  return offers.findIndex((offer) => step.to !== null && textAt(offer, 'version') === step.to);
}

export function updatePath(subject: Subject): Outcome {
  const { graph, step, status } = subject;
  const { version } = graph.cluster;
  const { from, to, fromMinor, toMinor } = step;
  const details: Detail[] = [];
  const add = (result: Detail['result'], text: string, ...field: string[]): number =>
    details.push({ result, text, evidence: version && citeField(version, ...field) });

  if (version && version.activity !== 'settled') {
    const what = version.activity === 'installing' ? 'The installation of' : 'The upgrade to';
    add('block', `${what} ${version.version} has not finished.`, 'status', 'history');
  }
  for (const [type, bad] of [
    ['Failing', 'True'],
    ['ReleaseAccepted', 'False'],
    ['Invalid', 'True'],
  ] as const) {
    const condition = version && conditionOf(version, type);
    if (version && condition?.status === bad) details.push(detailOf('block', `${type}=${bad}`, version, condition));
  }
  const isBackwards =
    fromMinor !== null && toMinor !== null && (toMinor < fromMinor || (from && to && compareReleases(to, from) < 0));
  const isListed = offerOf(subject) >= 0 || status.conditionalUpdates.some((update) => update.version === to);
  const retrieval = version && conditionOf(version, 'RetrievedUpdates');
  if (isBackwards) add('block', `The target is older than ${from}, and a cluster cannot go back.`, 'status', 'history');
  else if (fromMinor !== null && toMinor !== null && toMinor > fromMinor + 1) {
    const text = `No update goes straight from ${from} to ${to ?? nameOfMinor(toMinor)}. The control plane takes ${nameOfMinor(fromMinor + 1)} first, also between EUS versions.`;
    add('block', text, 'status', 'history');
  } else if (to !== null && to === version?.version) {
    if (version.activity === 'settled') add('warn', `The control plane is at ${to} already.`, 'status', 'history');
  } else if (version && retrieval?.status === 'False')
    details.push(detailOf('warn', 'The cluster cannot look up its updates', version, retrieval));
  else if (to !== null && retrieval?.status === 'True' && !isListed)
    add('warn', `Channel ${version?.channel} does not offer ${to} to this cluster.`, 'spec', 'channel');

  const isShown = version !== null && from !== null && !graph.object(version.ref)?.partial;
  return {
    details,
    fine: `The cluster has settled at ${from}${isListed ? `, and is offered ${to}` : ''}.`,
    evidence: version && citeField(version, 'status', 'history'),
    gap: isShown
      ? gapOf(
          to !== null && !isListed && retrieval?.status !== 'True',
          `Nothing shows that an update to ${to} is offered.`,
          'oc adm upgrade',
        )
      : { text: 'The ClusterVersion was not collected whole.', command: 'oc get clusterversion -o yaml' },
  };
}

/** The cluster has run the risks' queries itself, so its word counts before that of the loaded data. */
export function knownRisks(subject: Subject): Outcome {
  const { graph, step, status, known } = subject;
  const { version } = graph.cluster;
  const { to } = step;
  const position = status.conditionalUpdates.findIndex((update) => update.version === to);
  const [judged, offer] = [status.conditionalUpdates[position], offerOf(subject)];
  const place = judged ? ['conditionalUpdates', position] : ['availableUpdates', offer];
  const evidence = version && (judged || offer >= 0) ? citeField(version, 'status', ...place) : null;
  const own = judged?.risks ?? [];
  const loaded = (known?.risks ?? []).filter(({ name }) => !own.some((risk) => risk.name === name));
  const told = ({ name, applies, message, url }: Risk, isOwn: boolean): Detail => {
    const verb = { yes: 'applies', no: 'does not apply', undecided: 'may apply, which only the cluster can tell' };
    return {
      result: ({ yes: 'block', no: 'pass', undecided: 'warn' } as const)[applies],
      text: `${name} ${verb[applies]}: ${message.trim()} ${url}`.trim(),
      evidence: isOwn ? evidence : null,
    };
  };
  const isOneStep = step.toMinor !== null && step.fromMinor !== null && step.toMinor - step.fromMinor <= 1;
  const lacking = (): string | null => {
    if (to === null) return 'Risks belong to single versions, and no whole target version was given.';
    if (evidence) return null;
    if (!isOneStep) return 'Risks belong to single steps, from one known version to the next.';
    if (!known) return `The cluster has not judged ${to}, and no risk data is loaded.`;
    return known.coversTarget ? null : describeNoRisks(to, known);
  };
  const gap = lacking();
  return {
    details: [...own.map((risk) => told(risk, true)), ...loaded.map((risk) => told(risk, false))],
    fine:
      evidence || !known ? `The cluster finds that no known risk of ${to} applies.` : describeNoRisks(`${to}`, known),
    evidence,
    gap: gap === null ? null : { text: gap, command: null },
  };
}
