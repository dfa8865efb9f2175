import type { Evidence, Finding } from '../diagnosis/finding.ts';
import type { ObjectRef } from '../manifests/refs.ts';
import type { KnownSecrets } from '../redaction/known-secrets.ts';

/** Its texts were masked when it was diagnosed, but not as strictly as text that leaves the app. */
export function maskFinding(finding: Finding, secrets: KnownSecrets): Finding {
  const mask = (text: string): string => secrets.mask(text);
  const { evidence, remedies, collect, linkReason, objects } = finding;
  const worded = <T extends { text: string; command: string | null }>(advice: T): T => ({
    ...advice,
    text: mask(advice.text),
    command: advice.command && mask(advice.command),
  });
  const named = (ref: ObjectRef): ObjectRef => ({ ...ref, name: mask(ref.name) });
  const quoted = (piece: Evidence): Evidence => {
    const text = mask(piece.text);
    if (text === piece.text || !piece.highlight) return { ...piece, text };
    const moved = (position: number): number => Math.min(text.length, mask(piece.text.slice(0, position)).length);
    const [start, end] = [moved(piece.highlight[0]), moved(piece.highlight[1])];
    return { ...piece, text, highlight: [Math.min(start, end), end] };
  };
  return {
    ...finding,
    title: mask(finding.title),
    meaning: mask(finding.meaning),
    linkReason: linkReason && mask(linkReason),
    objects: objects.map(named),
    evidence: evidence.map(quoted),
    chain: finding.chain.map((step) => ({
      ...step,
      objects: step.objects.map(named),
      state: mask(step.state),
      evidence: step.evidence && quoted(step.evidence),
    })),
    folded: finding.folded.map((each) => maskFinding(each, secrets)),
    remedies: remedies.map((remedy) => ({
      ...worded(remedy),
      recheck: remedy.recheck && mask(remedy.recheck),
      preconditions: remedy.preconditions.map((condition) => ({ ...condition, text: mask(condition.text) })),
    })),
    collect: collect.map(worded),
  };
}
