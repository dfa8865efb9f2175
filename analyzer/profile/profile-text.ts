import { describeManager } from '../objects/managers.ts';
import { shortKind } from '../objects/names.ts';
import { formatTime } from '../text/time.ts';
import { alignedRows, counted, shortened, withVisibleControls } from '../text/words.ts';
import { AREAS, type Customization } from './customization.ts';
import type { Profile } from './profile.ts';

export const NOT_COLLECTED = 'not collected';

/** `SCC builder`, `APIServer cluster`, `Config.samples cluster` */
export function subjectOf({ ref: { group, kind, namespace, name } }: Pick<Customization, 'ref'>): string {
  const hasNamesakes = /^(?:Config|Network|DNS|Console|Authentication)$/.test(kind);
  const noun = hasNamesakes ? `${kind}.${group.split('.')[0]}` : shortKind(kind);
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

const isNone = (texts: string[]): boolean => texts[0] === 'None';
const AT_A_GLANCE: [id: string, label: string, briefly: (texts: string[]) => string][] = [
  ['platform', 'Platform', ([text = '']) => text],
  ['nodes', 'Nodes', (texts) => texts.map((text) => text.replace(/,.*/, '')).join(', ')],
  ['network-plugin', 'Network', ([text = '']) => text.replace(/,.*/, '')],
  ['proxy', 'Proxy', (texts) => (isNone(texts) ? 'None' : 'Set')],
  ['mirrors', 'Mirrors', (texts) => (isNone(texts) ? 'None' : counted(texts.length, 'policy', 'policies'))],
];
const [LATEST_CHANGES, GLANCE_LENGTH] = [4, 60];

/** The few facts that colour most cases, and the objects that were changed last. */
export function glanceAt({ facts, changes }: Profile): { facts: [string, string][]; changes: Customization[] } {
  const time = ({ at, atInstallation }: Customization): number => (atInstallation ? 0 : (at ?? 1));
  const latest = changes.toSorted((a, b) => time(b) - time(a));
  return {
    facts: AT_A_GLANCE.flatMap(([wanted, label, briefly]) => {
      const texts = facts.find(({ id }) => id === wanted)?.values.map(({ text }) => text) ?? [];
      return texts.length > 0 ? [[label, shortened(briefly(texts), GLANCE_LENGTH)] as [string, string]] : [];
    }),
    changes: [...Map.groupBy(latest, subjectOf).values()].slice(0, LATEST_CHANGES).flatMap((each) => each.slice(0, 1)),
  };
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
