import type { Mistake } from './mistake.ts';
import type { Recipe } from './origin.ts';

/** Where a fragment and another one both give a file or unit its contents. */
export function collisions(fragment: string, { fragments, merged }: Recipe): Mistake[] {
  const position = fragments.findIndex(({ name }) => name === fragment);
  return [...(fragments[position]?.config?.entries ?? [])].flatMap(([key, entry]): Mistake[] => {
    if (entry.kind !== 'file' && entry.kind !== 'unit') return [];
    const texts = [...entry.fields.keys()].filter((field) => /^(?:contents|drop-in )/.test(field));
    const rival = fragments.findLast(
      ({ name, config }) => name !== fragment && texts.some((field) => config?.entries.get(key)?.fields.has(field)),
    );
    if (!rival) return [];
    if (fragments.indexOf(rival) > position) {
      const text = `${entry.name} is also set by ${rival.name}, which is merged later and wins.`;
      return [{ id: 'overridden', severity: 'error', fragment, text }];
    }
    if (merged.entries.get(key)?.fingerprint?.startsWith('raw:') && !entry.fingerprint?.startsWith('raw:')) {
      const text = `${entry.name} inherits gzip from the file that it overrides, and cannot be decoded. Set compression: "".`;
      return [{ id: 'contents', severity: 'error', fragment, text }];
    }
    const lasting = rival.config?.controllerVersion
      ? ' Updates to it, as in an upgrade, will no longer reach the nodes.'
      : '';
    return [
      {
        id: 'override',
        severity: 'warning',
        fragment,
        text: `${entry.name} replaces that of ${rival.name}.${lasting}`,
      },
    ];
  });
}
