import type { Command } from 'commander';
import { pinOfProfile } from '#analyzer/casework/answers.ts';
import { profileLines } from '#analyzer/profile/profile-text.ts';
import type { Profile } from '#analyzer/profile/profile.ts';
import { isoTime } from '#analyzer/text/time.ts';
import { citationJson } from '../citation-json.ts';
import { PIN_OPTION, pinIfAsked, type PinOptions } from '../pinning.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { printJson, printLines } from '../terminal.ts';

export function addProfileCommand(program: Command): void {
  addSnapshotOptions(program.command('profile'))
    .description('show what the cluster is, and all that is not default about it')
    .option('--json', 'print JSON')
    .option(...PIN_OPTION)
    .action((options: SnapshotOptions & PinOptions & { json?: boolean }) =>
      withSnapshotParts(['health', 'casework'], options, async (id, { api }) => {
        const profile = await api.clusterProfile(id);
        await pinIfAsked(api, id, options, () => pinOfProfile(profile));
        if (options.json) printJson(profileJson(profile));
        else printLines(profileLines(profile));
      }),
    );
}

/** Programs rely on this: fields may be added, but never renamed or removed. */
function profileJson({ facts, changes, notCollected }: Profile): object {
  return {
    schema: 1,
    facts: facts.map(({ id, label, values }) => ({
      id,
      label,
      collected: values.length > 0,
      values: values.map(({ text, evidence }) => ({ text, evidence: citationJson(evidence) })),
    })),
    changes: changes.map(({ ref: { group, kind, namespace, name }, at, isCertain, evidence, ...change }) => ({
      group,
      kind,
      namespace,
      name,
      ...change,
      at: at === null ? null : isoTime(at),
      certain: isCertain,
      evidence: citationJson(evidence),
    })),
    notCollected,
  };
}
