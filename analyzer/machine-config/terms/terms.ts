import { MASK, maskSecrets } from '../../redaction/mask.ts';
import { textAt, textsAt } from '../../text/json.ts';
import { unique } from '../../text/words.ts';
import type { DiskFile, Entry } from '../entry.ts';
import { shownFile } from '../masking.ts';
import { certificateTerms } from './certificates.ts';
import { formatOf } from './formats.ts';
import { readKeys } from './keys.ts';
import { credentialTerms, readRegistrySettings } from './registry-terms.ts';
import { changedMembers, changedValues, detail, type Term, type Values } from './term.ts';

/** Larger files are data rather than settings, and are left to the line diff. */
const LARGEST_PARSED = 2_000_000;
const NO_PROXY = /no_?proxy(?:\]\.value)?$/i;

/** What changed between two states of an entry, in its own terms. Empty where it has none. */
export function termsOf(before: Entry | undefined, after: Entry | undefined, revealSecrets: boolean): Term[] {
  const entry = after ?? before;
  if (!entry || before?.text === null || after?.text === null) return [];
  const words = (side?: Entry): string[] => side?.text?.match(/(?:"[^"\n]*"|\S)+/g) ?? [];
  switch (entry.kind) {
    case 'kernelArguments':
      return argumentTerms(words(before), words(after), revealSecrets);
    case 'extensions':
      return changedMembers('extension', 'Extension', words(before), words(after));
    case 'user':
      return userTerms(before?.value, after?.value);
    default:
      return filePairs(before, after).flatMap(({ path, old, next }) => {
        const dropin = entry.kind === 'unit' ? /\.d\/([^/]+)$/.exec(path)?.[1] : undefined;
        if (dropin && before && after && !(old && next))
          return { ...detail(`Drop-in ${dropin}`), change: next ? 'added' : 'removed' };
        const terms = fileTerms(path, old, next, revealSecrets);
        return dropin ? terms.map((term) => ({ ...term, name: `${dropin}: ${term.name}` })) : terms;
      });
  }
}

export function filePairs(before?: Entry, after?: Entry): { path: string; old?: DiskFile; next?: DiskFile }[] {
  const at = (path: string, entry?: Entry): DiskFile | undefined => entry?.files.find((file) => file.path === path);
  return unique([after, before].flatMap((entry) => entry?.files.map(({ path }) => path) ?? [])).map((path) => ({
    path,
    old: at(path, before),
    next: at(path, after),
  }));
}

function fileTerms(path: string, old: DiskFile | undefined, next: DiskFile | undefined, reveal: boolean): Term[] {
  const [before, after] = [old?.text ?? '', next?.text ?? ''];
  if (old && next && before === after && old.bytes?.length !== next.bytes?.length) return [detail('Byte-order mark')];
  if (before === after || Math.max(before.length, after.length) > LARGEST_PARSED) return [];
  if (old && next && before.replaceAll('\r\n', '\n') === after.replaceAll('\r\n', '\n')) {
    const endings = (text: string): string => (text.includes('\r\n') ? 'CRLF' : 'LF');
    return [detail('Line endings', endings(before), endings(after))];
  }
  const format = formatOf(path, after || before);
  if (format === 'pem') return certificateTerms(before, after);
  const credentials = format === 'json' ? credentialTerms(before, after) : null;
  if (credentials) return credentials;

  const isRegistries = path.startsWith('/etc/containers/registries.conf');
  // Every key of a new file is new, which its text says better.
  if (!isRegistries && !(old && next)) return [];
  const read = (text: string): Values | null => (isRegistries ? readRegistrySettings(text) : readKeys(format, text));
  const [realOld, realNext] = [read(before), read(after)];
  const validity = (values: Values | null): string => (values ? 'valid' : 'invalid');
  if (!realOld !== !realNext) return [detail(`${format.toUpperCase()} syntax`, validity(realOld), validity(realNext))];
  // Values are taken from the masked text, so that a key never shows what the lines below it hide.
  const [shownOld, shownNext] = [old, next].map((file) => read(file ? shownFile(file, reveal) : ''));
  if (!realOld || !realNext || !shownOld || !shownNext) return [];
  return changedValues(isRegistries ? 'registry setting' : 'key', realOld, realNext).flatMap((term) => {
    const shown = (values: Values, real: string | null): string | null =>
      real === null ? null : (values.get(term.name) ?? MASK);
    const name = shownOld.has(term.name) || shownNext.has(term.name) ? term.name : MASK;
    const safe = { ...term, name, before: shown(shownOld, term.before), after: shown(shownNext, term.after) };
    const hosts = (list: string | null): string[] => list?.split(/[,\n]/).filter(Boolean) ?? [];
    const members = NO_PROXY.test(name) ? changedMembers('entry', name, hosts(safe.before), hosts(safe.after)) : [];
    return members.length > 0 ? members : safe;
  });
}

function argumentTerms(before: string[], after: string[], revealSecrets: boolean): Term[] {
  const nameOf = (word: string): string => word.replace(/=.*/, '');
  const byName = (words: string[]): Values =>
    new Map([...Map.groupBy(words, nameOf)].map(([name, all]) => [name, all.join(' ')]));
  const shown = (text: string): string => (revealSecrets ? text : maskSecrets(text));
  const terms = changedValues('argument', byName(before), byName(after)).map((term) => {
    // An argument that comes or goes is named whole. Only one whose value changes has a before and an after.
    if (term.before === null || term.after === null)
      return { ...term, name: shown(term.after ?? term.before ?? ''), before: null, after: null };
    return { ...term, name: shown(term.name), before: shown(term.before), after: shown(term.after) };
  });
  return terms.length > 0 ? terms : changedMembers('argument', 'Kernel arguments', before, after);
}

function userTerms(before: unknown, after: unknown): Term[] {
  const keys = (user: unknown): string[] => textsAt(user, 'sshAuthorizedKeys').flatMap((key) => key.split('\n'));
  const password = (user: unknown): Values =>
    new Map(textAt(user, 'passwordHash') ? [['Password', textAt(user, 'passwordHash')]] : []);
  // A private key pasted here by mistake must not show.
  const brief = (key: string | null): string | null =>
    key && (/^(?:ssh|ecdsa|sk)-/.test(key) ? maskSecrets(key.replace(/ \S{12,}(\S{8})/, ' …$1')) : MASK);
  return [
    ...changedMembers('SSH key', 'SSH key', keys(before), keys(after)).map((term) => ({
      ...term,
      before: brief(term.before),
      after: brief(term.after),
    })),
    ...changedValues('credential', password(before), password(after)).map((term) => ({
      ...term,
      before: null,
      after: null,
    })),
  ];
}
