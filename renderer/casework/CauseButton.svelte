<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { PinTarget } from '#analyzer/casework/casework.ts';
  import { getSnapshot } from '../state/context.ts';
  import { getCasework } from './casework.svelte.ts';
  import { concluding } from './concluding.svelte.ts';

  interface Props {
    /** A function is called only on a click. */
    target?: PinTarget | (() => PinTarget | Promise<PinTarget>);
    label?: string;
  }

  const { target, label = 'This is the cause' }: Props = $props();

  const { report } = getSnapshot();
  const casework = getCasework();

  function onclick(event: MouseEvent): void {
    event.stopPropagation();
    const targets = Promise.all(target ? [typeof target === 'function' ? target() : target] : []);
    // The dialog tells of a failure.
    targets.catch(() => {});
    concluding.request = { casework, report, targets };
  }
</script>

<button class="button" aria-haspopup="dialog" {onclick}>
  {#if target}<Crosshair size={14} />{/if}
  {label}
</button>
