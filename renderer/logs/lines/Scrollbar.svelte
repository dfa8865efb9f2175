<script lang="ts">
  interface Props {
    /** The id of what it scrolls. */
    controls: string;
    count: number;
    top: number;
    visible: number;
    onmove: (top: number) => void;
  }

  const { controls, count, top, visible, onmove }: Props = $props();

  const SHORTEST_THUMB = 28;

  let height = $state(0);
  /** While dragging: where the thumb was taken hold of, and the share of the way that it has come. */
  let drag = $state<{ grip: number; share: number }>();

  const lastTop = $derived(Math.max(1, count - visible));
  const thumb = $derived(Math.max(SHORTEST_THUMB, (height * visible) / Math.max(1, count)));
  const share = $derived(drag?.share ?? Math.min(1, top / lastTop));
  const thumbTop = $derived(share * (height - thumb));

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const grip = event.clientY - event.currentTarget.getBoundingClientRect().top - thumbTop;
    event.currentTarget.setPointerCapture(event.pointerId);
    event.preventDefault();
    drag = { grip: grip >= 0 && grip <= thumb ? grip : thumb / 2, share };
    if (drag.grip !== grip) onpointermove(event);
  }

  function onpointermove({ clientY, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!drag) return;
    const y = clientY - currentTarget.getBoundingClientRect().top - drag.grip;
    drag.share = Math.max(0, Math.min(1, y / Math.max(1, height - thumb)));
    onmove(drag.share === 1 ? count - 1 : Math.round(drag.share * lastTop));
  }
</script>

<div
  class="track"
  role="scrollbar"
  aria-label="Position in the log"
  aria-controls={controls}
  aria-valuenow={Math.round(share * 100)}
  tabindex="-1"
  bind:clientHeight={height}
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (drag = undefined)}
>
  {#if visible < count}<div class="thumb" style:top="{thumbTop}px" style:height="{thumb}px"></div>{/if}
</div>

<style>
  .track {
    position: relative;
    flex: none;
    width: 14px;
    touch-action: none;
  }
  .thumb {
    position: absolute;
    inset-inline: 3px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--dim) 40%, transparent);
  }
  .track:hover .thumb {
    background: var(--dim);
  }
</style>
