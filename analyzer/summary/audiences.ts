import { isForCustomer, type Audience, type Block, type Section } from './document.ts';
import { affectedBlocks, verifyBlocks } from './letters/affected.ts';
import { excludedBlocks, furtherBlocks, whyBlocks } from './letters/cause.ts';
import { greetingBlocks, scopeBlocks, subjectBlocks } from './letters/frame.ts';
import { outcomeBlocks } from './letters/outcome.ts';
import { pictureBlocks } from './letters/picture.ts';
import { preventionBlocks } from './letters/prevention.ts';
import { quoteBlocks } from './letters/quotes.ts';
import { headed } from './sections/blocks.ts';
import { causeBlocks, followUpBlocks, otherFindingBlocks, ruledOutBlocks } from './sections/causes.ts';
import { configBlocks } from './sections/config.ts';
import { factBlocks, gapBlocks, noteBlocks, otherStateBlocks, referenceList } from './sections/context.ts';
import { evidenceBlocks, pinBlocks } from './sections/evidence.ts';
import { impactBlocks, regressionBlocks, remediationBlocks, whoBlocks } from './sections/impact.ts';
import { remedyBlocks, requestBlocks } from './sections/remedies.ts';
import { timelineBlocks } from './sections/timeline.ts';
import type { Story } from './story.ts';

type Writer = (story: Story, audience: Audience, isAnonymized: boolean) => Block[];
type Definition = [name: string, writer: Writer, forCustomer?: Writer];

// Stored edits refer to these ids.
const SECTIONS = {
  subject: ['Subject', subjectBlocks],
  opening: ['Opening', greetingBlocks],
  facts: ['Cluster facts', factBlocks],
  affected: ['What is affected', affectedBlocks],
  cause: ['Cause and symptoms', causeBlocks, whyBlocks],
  evidence: ['Evidence', evidenceBlocks, quoteBlocks],
  picture: ['Picture', pictureBlocks],
  pins: ['Pins', pinBlocks],
  remedies: ['Remedies', remedyBlocks],
  verify: ['How to check', verifyBlocks],
  'follow-ups': ['Later data', followUpBlocks, outcomeBlocks],
  prevention: ['Prevention', preventionBlocks],
  collect: ['What to collect', requestBlocks],
  config: ['Config change', configBlocks],
  timeline: ['Timeline', timelineBlocks],
  others: ['Also found', otherFindingBlocks, furtherBlocks],
  'ruled-out': ['Ruled out', ruledOutBlocks, excludedBlocks],
  states: ['What this covers', otherStateBlocks, scopeBlocks],
  notes: ['Internal notes', noteBlocks],
  gaps: ['Not checked', gapBlocks],
  references: ['References', (story) => headed(2, 'References', referenceList(story))],
  who: ['Who is impacted', whoBlocks],
  impact: ['The impact', impactBlocks],
  remediation: ['Remediation', remediationBlocks],
  regression: ['Regression', regressionBlocks],
} satisfies Record<string, Definition>;

type SectionId = keyof typeof SECTIONS;

/** `optional` sections are left out until the user asks for them. */
const PLANS: Record<Audience, { sections: SectionId[]; optional: SectionId[] }> = {
  customer: {
    sections: [
      'subject',
      'opening',
      'states',
      'facts',
      'affected',
      'cause',
      'evidence',
      'pins',
      'ruled-out',
      'remedies',
      'verify',
      'others',
      'collect',
      'config',
      'timeline',
      'gaps',
      'references',
    ],
    optional: ['facts', 'pins', 'config', 'timeline', 'gaps', 'references'],
  },
  closing: {
    sections: ['subject', 'opening', 'states', 'cause', 'evidence', 'pins', 'remedies', 'follow-ups', 'prevention'],
    optional: ['evidence', 'pins', 'prevention'],
  },
  rca: {
    sections: [
      'facts',
      'states',
      'affected',
      'timeline',
      'cause',
      'evidence',
      'picture',
      'pins',
      'ruled-out',
      'remedies',
      'follow-ups',
      'prevention',
      'references',
    ],
    optional: ['pins', 'references'],
  },
  engineering: {
    sections: [
      'facts',
      'cause',
      'follow-ups',
      'evidence',
      'pins',
      'remedies',
      'collect',
      'config',
      'timeline',
      'others',
      'ruled-out',
      'states',
      'notes',
      'gaps',
      'references',
    ],
    optional: [],
  },
  impact: {
    sections: ['who', 'impact', 'remediation', 'regression', 'evidence', 'pins', 'timeline', 'states', 'gaps'],
    optional: ['evidence', 'pins', 'timeline'],
  },
};

export function writeSections(
  story: Story,
  audience: Audience,
  isAnonymized: boolean,
): (Section & { isOptional: boolean })[] {
  const { sections, optional } = PLANS[audience];
  return sections.map((id) => {
    const [name, forTeam, forCustomer = forTeam]: Definition = SECTIONS[id];
    const write = isForCustomer(audience) ? forCustomer : forTeam;
    return { id, name, blocks: write(story, audience, isAnonymized), isOptional: optional.includes(id) };
  });
}
