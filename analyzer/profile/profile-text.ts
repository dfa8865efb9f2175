import { describeManager } from '../objects/managers.ts';
import { formatTime } from '../text/time.ts';
import { alignedRows, counted, withVisibleControls } from '../text/words.ts';
import { AREAS, type Customization } from './customization.ts';
import type { Profile } from './profile.ts';

export const NOT_COLLECTED = 'not collected';

const SHORT_KINDS = new Map([
  ['SecurityContextConstraints', 'SCC'],
  ['ValidatingWebhookConfiguration', 'Validating webhook'],
  ['MutatingWebhookConfiguration', 'Mutating webhook'],
]);

/** `SCC builder`, `APIServer cluster`, `Config.samples cluster` */
export function subjectOf({ ref: { group, kind, namespace, name } }: Pick<Customization, 'ref'>): string {
  const hasNamesakes = /^(?:Config|Network|DNS|Console|Authentication)$/.test(kind);
  const noun = SHORT_KINDS.get(kind) ?? (hasNamesakes ? `${kind}.${group.split('.')[0]}` : kind);
  return `${noun} ${namespace && `${namespace}/`}${name}`;
}

export function describeChange({ setting, text }: Customization): string {
  return setting ? `${setting}: ${text}` : text;
}

/** "Added by helm", "Set at installation" */
export function describeAuthor({ action, by, atInstallation, isCertain }: Customization): string {
  const verb = isCertain ? { added: 'Added', set: 'Set', edited: 'Edited' }[action] : 'Probably added';
  return [verb, atInstallation && 'at installation', by && `by ${describeManager(by)}`].filter(Boolean).join(' ');
}

export function describeChangeCount({ changes, notCollected }: Profile): string {
  const scope = notCollected.length > 0 ? ' in what was collected' : '';
  if (changes.length === 0) return `Nothing was found to differ from the defaults${scope}.`;
  return `${counted(changes.length, 'thing is', 'things are')} not default${scope}.`;
}

export function profileLines(profile: Profile): string[] {
  const { facts, changes, notCollected } = profile;
  const rows = facts.flatMap(({ label, values }) =>
    (values.length > 0 ? values : [{ text: NOT_COLLECTED }]).map(({ text }, at) => [at === 0 ? label : '', text]),
  );
  const areas = [...Map.groupBy(changes, ({ area }) => area)].flatMap(([area, ofArea]) => [
    '',
    AREAS[area],
    ...ofArea.flatMap((change) => {
      const when = change.at === null || change.atInstallation ? '' : `, ${formatTime(change.at)}`;
      const what = describeChange(change);
      return [`  ${subjectOf(change)} · ${describeAuthor(change)}${when}`, ...(what ? [`    ${what}`] : [])];
    }),
  ]);
  const told = ['', describeChangeCount(profile), ...notCollected, ...areas];
  return [...alignedRows(rows), ...told.map((line) => withVisibleControls(line.replaceAll('\n', ' ')))];
}
