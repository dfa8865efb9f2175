import type { PinTarget } from '#analyzer/casework/casework.ts';
import type { CaseworkApi } from '../service/casework/api.ts';
import { tell } from './terminal.ts';

export const PIN_OPTION = ['--pin [comment]', 'keep the answer with the case, for its summary'] as const;

export interface PinOptions {
  pin?: string | true;
}

export async function pinIfAsked(
  api: CaseworkApi,
  id: string,
  { pin }: PinOptions,
  target: () => PinTarget,
): Promise<void> {
  if (pin === undefined) return;
  const made = await api.addPin(id, target(), pin === true ? '' : pin);
  tell(`Pinned as ${made.id.slice(0, 8)}: ${made.title}`);
}
