import { gistOfError, givesReason, onlyRelays } from '../../logs/telling.ts';
import type { Evidence } from '../finding.ts';
import { detailOf, type Draft, type Observation } from '../observation.ts';
import { whereKey } from '../sign.ts';
import { isAlert } from '../walk/alerts.ts';
import { depthOf, SHOWN } from './by-walk.ts';

/** A shorter error, such as a timeout, may be that of any failure. */
const SHORTEST_TELLING = 50;
const MOST_COMPARED = 200;

const counterpartOf = (place: string): string =>
  place.replace(/^(found|seen) in /, (_, how) => `${how === 'seen' ? 'found' : 'seen'} in `);

function innerErrorOf({ text, highlight }: Evidence): string[] {
  const error = text.slice(highlight?.[0]).split('\n')[0]?.split(': ').at(-1) ?? '';
  return error.length >= SHORTEST_TELLING && /\d|\w[./-]\w/.test(error) ? [error] : [];
}

/** Two causes that rest on the same line or field are one failure, which the better informed tells. */
export function linkRetellings(roots: Draft[], link: (symptom: Draft, found: Draft['link']) => void): void {
  const placesOf = ({ observations }: Draft): string[] =>
    observations.slice(0, MOST_COMPARED).flatMap(({ spot, evidence, found, origin, about, signature, pasted }) => {
      const [first] = evidence;
      // One message of an operator may hold several failures, each on its own line.
      const fields = spot
        ? [spot.line]
        : found?.proof === 'shown' || !found
          ? evidence.filter(({ object }) => object).map(whereKey)
          : [];
      // A program that looks healthy has one log, which a signature and the walk may each have read.
      const log =
        first && !first.object && (found ? about && isAlert(about) : origin === 'log')
          ? [`${found ? 'found' : 'seen'} in ${first.source}`]
          : [];
      // A program may log one error from two places, each known to another signature.
      const error = (origin === 'log' && !pasted ? signature.match : []).flatMap(({ literal }) =>
        first?.text.includes(literal) ? [`${literal} in ${first.source}`] : [],
      );
      return [...error, ...fields, ...(first ? innerErrorOf(first) : []), ...log];
    });
  const first = new Map<string, Draft>();
  const causes = roots.filter(({ signature }) => signature.role === 'cause' && signature.severity !== 'info');
  for (const draft of causes.sort((a, b) => depthOf(b) - depthOf(a) || b.observations.length - a.observations.length)) {
    const places = placesOf(draft);
    const cause = places.map((place) => first.get(counterpartOf(place))).find(Boolean);
    // A pool's message quotes each of its nodes.
    const isOfSameNodes = draft.nodes.every((node) => cause?.nodes.includes(node));
    if (cause && isOfSameNodes && depthOf(draft) < SHOWN) {
      link(draft, { cause, reason: 'Both rest on the same message.' });
      lendReason(draft, cause);
    } else for (const place of places) first.set(place, draft);
  }
}

/** A signature may know a failure by a line that says little, where the walk has found the line that says why. */
function lendReason({ observations: [told] }: Draft, cause: Draft): void {
  const [host] = cause.observations;
  const [evidence] = told?.found?.evidence ?? [];
  if (host && evidence && told?.found?.error && !host.evidence.some(({ text }) => givesReason(text)))
    cause.observations.push(detailOf(host, evidence, told.found.error));
}

/** A symptom that the walk put into words adds nothing if a known failure already quotes its line. */
export function withoutRepeats(drafts: Draft[]): Draft[] {
  const causes = new Set(drafts.map(({ link }) => link?.cause));
  const known = drafts.flatMap(({ observations }) => observations.filter(({ found }) => !found));
  const quoted = new Set(known.flatMap(({ evidence }) => evidence.filter(({ object }) => !object).map(whereKey)));
  const repeats = ({ found, isLed, evidence: [first] }: Observation): boolean =>
    found !== undefined && !isLed && first !== undefined && quoted.has(whereKey(first));
  return drafts.filter((draft) => !draft.link || causes.has(draft) || !draft.observations.every(repeats));
}

/** In a paste, a failure that only says what fails may have its reason in the line of one of its symptoms. */
export function lendSymptomsReason({ link, observations }: Draft): void {
  const { cause } = link ?? {};
  const [host] = cause?.observations ?? [];
  if (!cause || !host?.pasted || cause.signature.kind !== 'broad') return;
  const saysWhy = ({ text }: Evidence): boolean => givesReason(text) && !onlyRelays(text);
  const reason = observations.flatMap(({ evidence, origin }) => (origin === 'log' ? evidence : [])).find(saysWhy);
  if (reason && !cause.observations.some(({ evidence }) => evidence.some(saysWhy)))
    cause.observations.push(detailOf(host, reason, gistOfError(reason.text.replace(/^Message: +/, ''))));
}
