<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { TimeRange } from '#analyzer/timeline/entry.ts';
  import { idAt } from '#analyzer/timeline/layout.ts';
  import { shifted, zoomed } from '#analyzer/timeline/scale.ts';
  import { LINE_HEIGHT, paint, readPalette, type Scene } from './paint.ts';

  interface Props {
    scene: Scene;
    onmove: (range: TimeRange) => void;
    onspan: (span: TimeRange | null) => void;
    onopen: (id: number | null) => void;
    /** The entry under the pointer, and where that is in the canvas. */
    onhover: (hover: { id: number; x: number; y: number } | null) => void;
  }

  const { scene, onmove, onspan, onopen, onhover }: Props = $props();

  /** Both in pixels. */
  const REACH = 7;
  const SHORTEST_DRAG = 4;
  const isDark = new MediaQuery('prefers-color-scheme: dark');
  let canvas = $state<HTMLCanvasElement>();
  let drag: { x: number; range: TimeRange; pans: boolean; hasMoved: boolean } | null = null;

  const palette = $derived((void isDark.current, canvas && readPalette(canvas)));
  const perPixel = $derived((scene.range.to - scene.range.from) / Math.max(1, scene.width));
  const timeAt = (x: number): number => scene.range.from + Math.min(Math.max(x, 0), scene.width) * perPixel;

  $effect(() => {
    const [pen, ratio] = [canvas?.getContext('2d'), devicePixelRatio.current ?? 1];
    const [shown, colours] = [scene, palette];
    if (!pen || !colours) return;
    const frame = requestAnimationFrame(() => {
      [pen.canvas.width, pen.canvas.height] = [shown.width * ratio, shown.height * ratio];
      pen.scale(ratio, ratio);
      paint(pen, shown, colours);
    });
    return () => cancelAnimationFrame(frame);
  });

  function idUnder({ offsetX, offsetY }: MouseEvent): number | null {
    const line = Math.floor((offsetY + scene.scrollTop) / LINE_HEIGHT);
    return idAt(scene.marks, scene.layout, line, timeAt(offsetX), REACH * perPixel);
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button > 1) return;
    canvas?.setPointerCapture(event.pointerId);
    drag = { x: event.offsetX, range: scene.range, pans: event.shiftKey || event.button === 1, hasMoved: false };
  }

  function onpointermove(event: PointerEvent): void {
    const { offsetX: x, offsetY: y } = event;
    const id = drag ? null : idUnder(event);
    onhover(id === null ? null : { id, x, y });
    if (!drag || !(drag.hasMoved ||= Math.abs(x - drag.x) >= SHORTEST_DRAG)) return;
    if (drag.pans) onmove(shifted(drag.range, (drag.x - x) * perPixel));
    else onspan({ from: timeAt(Math.min(x, drag.x)), to: timeAt(Math.max(x, drag.x)) });
  }

  function onpointerup(event: PointerEvent): void {
    if (drag && !drag.hasMoved) {
      const id = idUnder(event);
      onopen(id);
      if (id === null) onspan(null);
    }
    drag = null;
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    onhover(null);
    const { deltaX, deltaY, shiftKey, offsetX } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) onmove(shifted(scene.range, (deltaX || deltaY) * perPixel));
    else onmove(zoomed(scene.range, Math.exp(deltaY / 300), timeAt(offsetX)));
  }
</script>

<canvas
  bind:this={canvas}
  aria-hidden="true"
  style:width="{scene.width}px"
  style:height="{scene.height}px"
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  {onwheel}
  onpointercancel={() => (drag = null)}
  onpointerleave={() => onhover(null)}
></canvas>

<style>
  canvas {
    display: block;
    cursor: crosshair;
    touch-action: none;
  }
</style>
