import type { Health } from '../../objects/conditions.ts';

/** The colours of a summary on paper, which HTML and PDF share. */
export const INK = {
  text: '#1b1f27',
  dim: '#5d6675',
  line: '#d9dde4',
  shade: '#f6f7f9',
  accent: '#2f5fd0',
  ok: '#1c7a46',
  warn: '#935c00',
  bad: '#c0272d',
  callout: '#fdf6e4',
  added: '#e2f5e9',
  removed: '#fde9e9',
};

export function inkOfBox(health: Health): Record<'fill' | 'border' | 'heading' | 'line' | 'state', string> {
  const [fill, tone] =
    health === 'bad' ? [INK.removed, INK.bad] : health === 'warn' ? [INK.callout, INK.warn] : [INK.shade, INK.dim];
  return { fill, border: tone, heading: INK.dim, line: INK.text, state: tone };
}
