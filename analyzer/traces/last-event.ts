import { Graph } from '../graph/graph.ts';
import type { KubeObject } from '../manifests/refs.ts';
import { citeField, type Citation } from '../objects/citation.ts';
import { EVENT_KINDS, isAbout, readEvent, type EventDetail } from '../objects/events.ts';
import { textAt } from '../text/json.ts';

/** The last event of such a reason about any of these objects of one namespace, and not about an earlier namesake. */
export function lastEventOf(
  objects: KubeObject[],
  reason: RegExp,
  graph: Graph,
): (EventDetail & { place: Citation }) | undefined {
  const mayMatter = (text: string): boolean => objects.some(({ ref }) => text.includes(ref.name));
  const isOf = (event: EventDetail, { ref, body }: KubeObject): boolean => {
    const uids = [event.uid, textAt(body, 'metadata', 'uid')];
    return isAbout(event.about, ref) && (uids.includes('') || uids[0] === uids[1]);
  };
  const [last] = (objects[0] ? EVENT_KINDS : [])
    .flatMap((kind) => graph.filtered(kind, mayMatter, objects[0]?.ref.namespace))
    .map(readEvent)
    .filter((event) => reason.test(event.reason) && objects.some((object) => isOf(event, object)))
    .sort((a, b) => (b.last ?? 0) - (a.last ?? 0));
  return last && { ...last, place: citeField(last, ...last.messageField) };
}
