import { gistOfError, givesReason, onlyRelays } from '../../logs/telling.ts';
import { isKind, isSameRef, KINDS, refKey, type KubeObject } from '../../manifests/refs.ts';
import { textAt } from '../../text/json.ts';
import { capitalised, slugOf } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import { fieldEvidence } from '../sign.ts';
import type { Trouble } from '../survey.ts';
import type { Answers, Cause, Mechanism, Walker } from './answer.ts';
import { describeChange } from './blame.ts';
import { fieldName, namedInFull, settingText, valueText } from './quoting.ts';
import { differencesOf, type Difference } from './revisions.ts';
import { describeSuspect, settingOf, suspectEvidence, suspectOf } from './suspects.ts';
import type { Words } from './words.ts';

/** Two objects may give a shorter message for different reasons. */
const SHORTEST_SHARED = 60;
const RUN_OF_A_CRON_JOB = /-\d{8,}$/;

/** The same for one error in any pod, at any time. */
function generalised(text: string, { ref, body }: Trouble): string {
  const own = [ref.name, textAt(body, 'status', 'podIP')].filter(Boolean);
  const general = own.reduce(
    (rest, word) => rest.replaceAll(word, ''),
    gistOfError(text.replace(/ \((?:get|list|put|post|patch) [^)]*\)|\b\d+(?:\.\d+){3}:\d+->/g, ''), 110),
  );
  return general.replace(/(?<![\w.:])[\d.:]+[a-zµ]{0,2}(?![\w.:])|\b[\da-f-]{12,}\b|\d{4}-\d\d-\d\d\S*/g, '');
}

export interface Failure {
  mechanism: Mechanism;
  /** What its subjects do, as "crashes" and "crash". */
  verb: [singular: string, plural: string];
  words: Words[];
  /** What to say if there are no words. */
  detail?: string;
  /** More that shows it. */
  evidence?: Evidence[];
  changed?: KubeObject[];
  values?: Record<string, string>;
  isLasting?: boolean;
}

/** The end of the walk where no object shows a mechanism: what the failing thing says, and what changed just before. */
export function* inItsOwnWords(trouble: Trouble, failure: Failure, { survey, graph }: Walker): Answers<Cause> {
  const { words, verb, detail, values, evidence: more = [] } = failure;
  const [first] = words;
  const differences = isKind(trouble.ref, KINDS.pod) ? differencesOf(trouble, survey) : [];
  const suspect = suspectOf(
    trouble,
    words
      .slice(0, 3)
      .map(({ text }) => text)
      .join('\n'),
    graph,
    failure.changed,
    differences,
  );
  const [difference] = differences;
  if (!first && !detail && !suspect && !difference) return;

  const workload = graph.workloadOf(trouble.ref);
  const changed = suspect?.change.object.ref;
  const does = (subjects: string, plural: boolean): string => `${subjects} ${verb[Number(plural)]}`;
  const revision = difference ? [differenceEvidence(difference, differences)] : [];
  const isRevised = !changed || (difference !== undefined && isSameRef(changed, difference.object.ref));
  const further = words
    .slice(1)
    .filter(({ text }) => text !== first?.text)
    .map(({ evidence }) => evidence);
  const evidence = [
    ...(first ? [first.evidence] : []),
    ...(isRevised || !suspect ? revision : [suspectEvidence(suspect)]),
    ...further.slice(0, first?.from === 'log' ? 1 : 0),
    ...more.slice(0, 1),
    ...further,
    ...more,
    ...revision,
  ];
  if (suspect?.word && changed && first) {
    return yield {
      mechanism: 'setting-causes-error',
      culprit: changed,
      change: changed,
      title: (subjects, plural) =>
        `${namedInFull(changed)} sets ${settingOf(suspect)}, and ${isSameRef(changed, workload) ? `it ${verb[0]}` : does(subjects, plural)}: ${gistOfError(first.text, 130)}`,
      error: gistOfError(first.text),
      blame: describeChange(suspect.change, trouble.since, graph),
      evidence,
      values,
      proof: 'logged',
    };
  }
  const error = first ? gistOfError(first.text) : (detail ?? '');
  const likeness = first ? generalised(first.text, trouble) : error;
  const isTelling =
    first !== undefined &&
    (first.from === 'log'
      ? givesReason(first.text) || (onlyRelays(first.text) && /[a-z]\.[\w.-]+:\d/.test(likeness))
      : likeness.length >= SHORTEST_SHARED && !isKind(trouble.ref, KINDS.pod));
  yield {
    mechanism: failure.mechanism,
    culprit: changed ?? workload,
    change: changed,
    key: isTelling ? likeness : refKey({ ...workload, name: workload.name.replace(RUN_OF_A_CRON_JOB, '') }),
    title: (subjects, plural) => `${capitalised(does(subjects, plural))}${error && `: ${error}`}`,
    error,
    blame: suspect
      ? describeSuspect(suspect, trouble.since, graph)
      : difference && `its last rollout set ${settingText(difference.object, difference.field)}`,
    evidence,
    values: { ...values, says: `says/${slugOf(likeness)}` },
    isLasting: failure.isLasting ?? false,
    proof: first?.from === 'log' || suspect ? 'logged' : 'stated',
  };
}

function differenceEvidence({ object, field }: Difference, all: Difference[]): Evidence {
  const lines = all.map(
    (each) => `${fieldName(each.object, each.field)}: ${valueText(each.object, each.field)} (was ${each.before})`,
  );
  return fieldEvidence(object, field, lines.join('\n'), valueText(object, field));
}
