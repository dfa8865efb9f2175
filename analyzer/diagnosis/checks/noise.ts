import { readLine } from '../../logs/line.ts';
import { mayBeNoise, noiseIn } from '../../logs/noise.ts';
import { quote } from '../../text/excerpt.ts';
import type { Context } from '../context.ts';
import { lineEvidence, type Sign } from '../sign.ts';

/** The last pasted line of each kind of noise. */
export function pastedNoise({ pastedLines }: Context): Sign[] {
  const noisy = pastedLines.filter(({ text }) => mayBeNoise(text));
  return [...Map.groupBy(noisy, ({ text }) => noiseIn(readLine(text, null)))].flatMap(([reason, lines]) => {
    const last = lines.at(-1);
    if (reason === null || !last) return [];
    return [
      { values: {}, evidence: [lineEvidence(last.source, last.line, quote(last.text), lines.length)], since: null },
    ];
  });
}
