<script lang="ts">
  import PinIcon from '@lucide/svelte/icons/pin';
  import type { PinTarget } from '#analyzer/casework/casework.ts';
  import { getCasework } from './casework.svelte.ts';
  import { pinning } from './pinning.svelte.ts';

  /** A function is called only on a click, for a target that is costly to make. */
  const { target }: { target: PinTarget | (() => PinTarget | Promise<PinTarget>) } = $props();

  const ACKNOWLEDGE_MS = 2000;
  const casework = getCasework();
  const pin = $derived(typeof target === 'function' ? undefined : casework.pinOf(target));
  let justPinned = $state(false);

  function onclick(event: MouseEvent): void {
    event.stopPropagation();
    const chosen = Promise.resolve(typeof target === 'function' ? target() : target);
    // The dialog tells of a failure.
    chosen.catch(() => {});
    pinning.request = { casework, target: chosen, pin, onpinned };
  }

  /** What a function gives may change at any time, so its button can only acknowledge. */
  function onpinned(): void {
    justPinned = typeof target === 'function';
    setTimeout(() => (justPinned = false), ACKNOWLEDGE_MS);
  }
</script>

<button
  class={['button', { pinned: pin || justPinned }]}
  title={pin ? 'Change its comment, or unpin it' : 'Keep it in the case notes, with a comment'}
  aria-haspopup="dialog"
  {onclick}
>
  <PinIcon size={14} />
  {pin || justPinned ? 'Pinned' : 'Pin'}
</button>

<style>
  .pinned {
    border-color: var(--accent);
    background: var(--accent-bg);
    color: var(--accent);
  }
</style>
