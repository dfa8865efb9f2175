import { allActs, describeAct, type Act } from '../audit/trail.ts';
import { refKey } from '../manifests/refs.ts';
import { counted } from '../text/words.ts';
import { moment, type NewEntry } from './entry.ts';
import type { TimelineSource } from './source.ts';

/** Of a service account's writes to one object, only the last are news. */
const OF_A_PROGRAM = 2;

/** What audit logs tell and the objects do not: deletions, and all edits but a client's last. `told` are left out. */
export function auditEntries({ graph }: TimelineSource, told: Set<Act>): NewEntry[] {
  const byWriter = Map.groupBy(
    allActs(graph).filter(({ isMachinery }) => !isMachinery),
    (act) => `${refKey(act.ref)} ${act.user} ${act.action}`,
  );
  return [...byWriter.values()].flatMap((acts) => {
    const hidden = acts[0]?.user.startsWith('system:serviceaccount:') ? acts.splice(0, acts.length - OF_A_PROGRAM) : [];
    const unlisted = hidden.reduce((sum, act) => sum + act.earlier + 1, 0);
    return acts.flatMap((act, position): NewEntry[] => {
      const { ref, at, user, tool, source, line } = act;
      const earlier = act.earlier + (position === 0 ? unlisted : 0);
      const isAll = ref.name === '';
      const subject = isAll
        ? `${ref.kind} objects${ref.namespace && ` in ${ref.namespace}`}`
        : `${ref.kind} ${ref.namespace && `${ref.namespace}/`}${ref.name}`;
      const entry: NewEntry = {
        lane: 'changes',
        row: ref.kind,
        ...moment(at),
        health: 'busy',
        ...(isAll ? {} : { object: ref }),
        title: `${subject} ${describeAct(act).replace(/^edited/, 'changed')}`,
        detail: earlier > 0 ? `${counted(earlier, 'earlier write')} by this user to it are not listed.` : '',
        change: { by: tool || null, user, fields: [], paths: [] },
        request: { source, line },
      };
      return told.has(act) ? [] : [entry];
    });
  });
}
