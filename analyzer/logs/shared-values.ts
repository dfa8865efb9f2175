import { WILDCARD, type Word } from './shape.ts';

/** Narrows the values of `known` to what they share with those of another message of the same shape. */
export function narrow(known: Word[], other: Word[]): void {
  known.forEach(({ word, value }, at) => {
    if (value === '' || value === other[at]?.value) return;
    const shared = sharedPart(value, other[at]?.value ?? '');
    if (shared !== value) known[at] = { word, value: shared };
  });
}

/** The folder and the file name, or the host and the port, as far as both have them: `/etc/certs/<*>/tls.crt`. */
export function sharedPart(a: string, b: string): string {
  if (a === b) return a;
  const [start, end] = [a.indexOf(WILDCARD), a.lastIndexOf(WILDCARD)];
  const [ownHead, ownTail] = start === -1 ? [a, a] : [a.slice(0, start), a.slice(end + WILDCARD.length)];
  let [same, sameAtEnd] = [0, 0];
  while (same < ownHead.length && ownHead[same] === b[same]) same++;
  const room = Math.min(a.length, b.length) - same;
  while (sameAtEnd < Math.min(ownTail.length, room) && ownTail.at(-1 - sameAtEnd) === b.at(-1 - sameAtEnd)) sameAtEnd++;
  const head = ownHead.slice(0, same).replace(/[^/: ]+$/, '');
  const tail = ownTail.slice(ownTail.length - sameAtEnd).replace(/^[^/: ]+/, '');
  return /\w/.test(head.replace(/^https?:/, '') + tail) ? head + WILDCARD + tail : '';
}
