import { isConclusion } from '../../casework/conclusion.ts';
import type { Judged } from '../../casework/judge.ts';
import { symptomsOf } from '../../diagnosis/finding.ts';
import { shortened } from '../../text/words.ts';
import type { Block } from '../document.ts';
import { boxesOf, type Box } from '../picture/boxes.ts';
import { headed } from '../sections/blocks.ts';
import { givesAReason, type Story } from '../story.ts';

const LONGEST_SENTENCE = 160;
const MOST_SYMPTOMS = 8;

export function pictureBlocks(story: Story): Block[] {
  const pictures = story.causes.map((cause) => boxesFor(cause, story)).filter((boxes) => boxes.length > 1);
  return headed(
    2,
    'From cause to impact',
    pictures.map((boxes) => ({ type: 'picture', boxes })),
  );
}

/** The objects between a cause and its impact. Where the data has too few of them, its symptoms. */
function boxesFor(cause: Judged, { judgement }: Story): Box[] {
  const worded = (heading: string, title: string, after: number | null): Box => ({
    heading,
    lines: [shortened(title, LONGEST_SENTENCE)],
    state: '',
    health: after === null ? 'bad' : 'warn',
    after,
  });
  const head = worded(givesAReason(cause) ? 'Cause' : 'Failure', cause.title, null);
  const symptoms = symptomsOf(cause, judgement.findings)
    .map(({ finding }) => finding)
    .slice(0, MOST_SYMPTOMS);
  const objects = boxesOf(cause.chain);
  const isTelling =
    objects.length > (isConclusion(cause) ? 0 : 1) && !cause.pasted && cause.chain.some(({ isHeld }) => isHeld);
  if (!isTelling && symptoms.length > 0)
    return [
      head,
      ...symptoms.map(({ title, explainedBy }) =>
        worded('Symptom', title, symptoms.findIndex(({ id }) => id === explainedBy) + 1),
      ),
    ];
  return [
    head,
    ...objects.map(({ heading, lines, state, health, after }) => ({
      heading,
      lines,
      state,
      health,
      after: (after ?? -1) + 1,
    })),
  ];
}
