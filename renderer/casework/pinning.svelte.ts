import type { Pin, PinTarget } from '#analyzer/casework/casework.ts';
import type { OpenCasework } from './casework.svelte.ts';

export interface PinRequest {
  casework: OpenCasework;
  target: Promise<PinTarget>;
  /** Set if it is pinned already. */
  pin?: Pin;
  onpinned(): void;
}

/** The dialog stands apart from its button, which may go with a selection or scroll out of a virtual list. */
class Pinning {
  request = $state.raw<PinRequest | null>(null);
}

export const pinning = new Pinning();
