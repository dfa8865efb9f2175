<script lang="ts">
  import type { Link, Point } from '#analyzer/summary/picture/arrange.ts';
  import { boxAfterKey, fit, type DiagramBox } from './diagram.ts';

  interface Props {
    label: string;
    boxes: DiagramBox[];
    links: Link[];
    /** The box that the picture is about. */
    subject: number;
    selected: number;
  }

  let { label, boxes, links, subject, selected = $bindable() }: Props = $props();

  let room = $state(0);
  const buttons: HTMLElement[] = $state([]);
  const picture = $derived(fit(boxes, links, room));
  const path = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');
  const titleOf = (box?: DiagramBox): string => `${box?.heading} ${box?.name}`;

  function describe(box: DiagramBox, position: number): string {
    const before = links.filter(({ to }) => to === position).map(({ from }) => titleOf(boxes[from]));
    return [titleOf(box), box.state, before.length === 1 && `after ${before[0]}`].filter(Boolean).join(', ');
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = event.altKey || event.metaKey ? undefined : boxAfterKey(picture.boxes, selected, event.key);
    if (next === undefined) return;
    event.preventDefault();
    selected = next;
    buttons[next]?.focus();
  }
</script>

<div class="frame">
  <div class="room" bind:clientWidth={room}>
    <div
      class="picture"
      role="radiogroup"
      aria-label={label}
      style:width="{picture.width}px"
      style:height="{picture.height}px"
    >
      <svg width={picture.width} height={picture.height} aria-hidden="true">
        {#each picture.edges as { points, head }, position (position)}
          <polyline points={path(points)} />
          <polygon points={path(head)} />
        {/each}
      </svg>
      {#each picture.boxes as box, position (position)}
        <button
          bind:this={buttons[position]}
          class={{ subject: position === subject, flat: box.isOneLine }}
          role="radio"
          aria-checked={position === selected}
          aria-label={describe(box, position)}
          title={describe(box, -1)}
          tabindex={position === selected ? 0 : -1}
          data-health={box.health}
          style:left="{box.x}px"
          style:top="{box.y}px"
          style:width="{box.width}px"
          style:height="{box.height}px"
          onclick={() => (selected = position)}
          {onkeydown}
        >
          <span class="dim clip">{box.heading}</span>
          <strong style:-webkit-line-clamp={box.nameLines}>{box.name}</strong>
          {#if box.state}<span class="toned clip">{box.state}</span>{/if}
        </button>
      {/each}
    </div>
  </div>
</div>

<style>
  .frame {
    padding: 10px 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raise);
  }
  .room {
    overflow: auto hidden;
  }
  .picture {
    position: relative;
    margin: auto;
  }
  svg {
    display: block;
    fill: var(--dim);
  }
  polyline {
    fill: none;
    stroke: var(--dim);
    stroke-linejoin: round;
  }
  button {
    position: absolute;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 6px 0 8px;
    border: 1px solid var(--line);
    border-left: 3px solid var(--tone);
    border-radius: var(--radius);
    background: var(--bg);
    font-size: 11px;
    line-height: 17px;
  }
  .flat {
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 8px;
  }
  button:hover {
    border-color: var(--tone);
  }
  .subject {
    border-color: var(--tone);
    background: var(--tone-bg);
  }
  [aria-checked='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  button:focus-visible {
    outline-offset: -2px;
  }
  strong {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-size: 12px;
    font-weight: 600;
  }
</style>
