import { isKind, KINDS, refKey, refTo, uniqueRefs, type ObjectRef } from '../../manifests/refs.ts';
import { templateField } from '../../objects/workload.ts';
import { givesItsReason, type Draft } from '../observation.ts';
import { isOneFailure, subjectsOf } from '../observe-walk.ts';
import { isCause } from '../walk/answer.ts';
import { Walk } from '../walk/walk.ts';

/** How much a finding says about why. */
const [SYMPTOM, UNRECOGNISED, BROAD, OWN_WORDS, SPECIFIC] = [0, 1, 2, 3, 4];
export const SHOWN = 5;

export function depthOf({ signature, observations }: Draft): number {
  const own = observations.find(({ found, isLed }) => found && !isLed)?.found;
  if (own) return own.proof === 'shown' ? SHOWN : OWN_WORDS;
  if (givesItsReason(signature)) return SPECIFIC;
  return signature.role === 'symptom' ? SYMPTOM : signature.check === 'unexplained' ? UNRECOGNISED : BROAD;
}

const MOST_FOLLOWED = 10;

/** Finds for each finding the one that lies next on the way that the walk took from its objects. */
export class WalkLinks {
  private readonly walk: Walk;
  private readonly at = new Map<string, Draft[]>();
  private readonly foundAt = new Map<string, Draft>();
  private readonly depths = new Map<Draft, number>();

  constructor(drafts: Draft[], walk: Walk) {
    this.walk = walk;
    for (const draft of drafts.filter(({ status }) => status === 'current')) {
      this.depths.set(draft, depthOf(draft));
      const updated = draft.signature.tags.includes('node-update-failure')
        ? draft.nodes.map((name) => refTo(KINDS.node, name))
        : [];
      for (const key of new Set([...draft.observations.flatMap(subjectsOf), ...updated].map(refKey)))
        this.at.set(key, [...(this.at.get(key) ?? []), draft]);
      for (const { about, found } of draft.observations) if (about && found) this.foundAt.set(refKey(about), draft);
    }
  }

  /** The finding that the walk made at one of this one's own objects. */
  beside(draft: Draft): Draft | undefined {
    const found = draft.observations.flatMap(subjectsOf).map((ref) => this.foundAt.get(refKey(ref)));
    return found.find((other) => other && other !== draft && this.outranks(other, draft));
  }

  /** An alert that gives no reason follows from any cause at the object that it is about. */
  alongside(draft: Draft): Draft | undefined {
    const others = draft.observations.flatMap(subjectsOf).flatMap((ref) => this.at.get(refKey(ref)) ?? []);
    const isOfAlert = draft.observations.every(({ place }) => place === 'alert');
    return isOfAlert && this.depth(draft) === SYMPTOM ? others.find((other) => this.depth(other) > SYMPTOM) : undefined;
  }

  /** An operator's own error may yet follow from a failure that only a signature knows of, so that link comes last. */
  isProvisional(cause: Draft): boolean {
    return (
      this.depth(cause) < SPECIFIC &&
      cause.observations.some(({ about, found }) => found && about && !templateField(about))
    );
  }

  below(draft: Draft): Draft['link'] {
    if (draft.observations.some(({ found }) => found)) return null;
    const subjects = uniqueRefs(draft.observations.flatMap(subjectsOf)).slice(0, MOST_FOLLOWED);
    const links = subjects.map((ref) => this.next(draft, ref));
    // One reason on many objects stays a cause unless all of them lead to the same deeper one.
    const isPartly =
      this.depth(draft) >= SPECIFIC &&
      links.some((link, at) => link?.cause !== links[0]?.cause && subjects[at]?.kind === subjects[0]?.kind);
    return isPartly ? null : (links.find(Boolean) ?? null);
  }

  private next(draft: Draft, start: ObjectRef): Draft['link'] {
    const step = this.walk.answerAt(start);
    if (!step || isCause(step)) return null;
    for (const ref of this.walk.pathFrom(start).slice(1)) {
      const candidates = (this.at.get(refKey(ref)) ?? []).filter(
        (other) =>
          other !== draft &&
          (this.depth(draft) < SPECIFIC ||
            (this.depth(other) >= (isKind(start, KINDS.pod) ? OWN_WORDS : SPECIFIC) &&
              isOneFailure(start, draft.since, other.since))),
      );
      // A node that is down is that before it is a node whose update failed.
      const weight = (other: Draft): number =>
        this.depth(other) - (other.signature.tags.includes('node-update-failure') && isKind(ref, KINDS.node) ? 10 : 0);
      const [cause] = candidates.sort((a, b) => weight(b) - weight(a));
      if (cause) return { cause, reason: step.reason };
    }
    return null;
  }

  private outranks(found: Draft, draft: Draft): boolean {
    return this.depth(draft) < SPECIFIC ? this.depth(found) >= this.depth(draft) : this.depth(found) > SPECIFIC;
  }

  private depth(draft: Draft): number {
    return this.depths.get(draft) ?? depthOf(draft);
  }
}
