<script lang="ts">
  import { pictureAsList, textsOf } from '#analyzer/summary/document.ts';
  import type { Point } from '#analyzer/summary/picture/arrange.ts';
  import type { Box } from '#analyzer/summary/picture/boxes.ts';
  import { layOut, TEXT_SIZE } from '#analyzer/summary/picture/layout.ts';

  const { boxes: given }: { boxes: Box[] } = $props();

  const { width, height, boxes, edges } = $derived(layOut(given));
  const path = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');
</script>

<svg
  role="img"
  aria-label={textsOf([pictureAsList(given)]).join(' ')}
  {width}
  viewBox="0 0 {width} {height}"
  font-size={TEXT_SIZE}
>
  {#each edges as { to, points, head } (to)}
    <polyline points={path(points)} />
    <polygon points={path(head)} />
  {/each}
  {#each boxes as box, position (position)}
    <g data-health={box.health}>
      <rect x={box.x} y={box.y} width={box.width} height={box.height} rx="5" />
      {#each box.labels as { part, text, x, y } (y)}<text class={part} {x} y={y + TEXT_SIZE}>{text}</text>{/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
    margin: 8px auto;
    fill: var(--dim);
  }
  polyline {
    fill: none;
    stroke: var(--dim);
  }
  rect {
    fill: var(--tone-bg);
    stroke: var(--tone);
  }
  .line {
    fill: var(--text);
  }
  .state {
    fill: var(--tone);
  }
</style>
