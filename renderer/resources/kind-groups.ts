import { isKind, type Kind } from '#analyzer/manifests/refs.ts';
import { COMMON_KINDS, qualified } from '#analyzer/objects/names.ts';
import { compareText } from '#analyzer/text/words.ts';
import type { ListedKind } from '#electron/service/resources/inventory.ts';

export interface KindGroup {
  title: string;
  kinds: ListedKind[];
}

export const UNHEALTHY_TITLE = 'Unhealthy now';

export const kindKey = (kind: Kind): string => qualified(kind.kind, kind);

/** The common kinds, then the others by API group. `text` may be part of any name, or a whole short name. */
export function groupKinds(held: ListedKind[], text = ''): KindGroup[] {
  const wanted = text.trim().toLowerCase();
  const found = held.filter((kind) =>
    `${kindKey(kind)} ${qualified(kind.plural, kind)}`.toLowerCase().includes(wanted),
  );
  const byShortName = held.filter(({ shortNames }) => shortNames.includes(wanted));
  const others = found.filter((kind) => !byShortName.some((other) => isKind(other, kind)));
  const common = COMMON_KINDS.flatMap((key) => others.filter((kind) => kindKey(kind) === key));
  const rest = others.filter((kind) => !common.includes(kind));
  return [
    { title: 'Short name', kinds: byShortName },
    { title: 'Common', kinds: common },
    ...[...Map.groupBy(rest, ({ group }) => group)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([group, kinds]) => ({ title: group || 'core', kinds })),
  ].filter(({ kinds }) => kinds.length > 0);
}
