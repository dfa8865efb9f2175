import { expect, test } from 'vitest';
import { boxAfterKey, fit } from '#renderer/ui/diagram.ts';

const boxes = (count: number) => Array(count).fill({ heading: 'Pod', name: 'web', state: 'Failed', health: 'bad' });
const inLine = (count: number) => Array.from({ length: count - 1 }, (_, from) => ({ from, to: from + 1 }));

test('a chain runs to the right where it fits, and downwards where it does not', () => {
  for (const room of [300, 500, 900, 3000]) {
    const picture = fit(boxes(6), inLine(6), room);
    expect(picture.width).toBeLessThanOrEqual(room);
    expect(picture.boxes[1].x > picture.boxes[0].x).toBe(room >= 900);
  }
});

test('the arrow keys lead to the nearest box that way, and stop at the edge', () => {
  const fork = fit(boxes(4), [...inLine(3), { from: 1, to: 3 }], 900).boxes;
  const [upper, lower] = fork[2].y < fork[3].y ? [2, 3] : [3, 2];
  const moves = [
    [0, 'ArrowRight'],
    [0, 'ArrowLeft'],
    [upper, 'ArrowDown'],
    [lower, 'ArrowUp'],
    [lower, 'ArrowLeft'],
    [2, 'Home'],
    [0, 'a'],
  ];
  expect(moves.map(([at, key]) => boxAfterKey(fork, at, key))).toEqual([1, 0, lower, upper, 1, 0, undefined]);
});

test('boxes keep their order on both sides, so that the worst stay on top', () => {
  const links = [1, 2, 3].map((from) => ({ from, to: 0 })).concat([4, 5, 6].map((to) => ({ from: 0, to })));
  const tops = fit(boxes(7), links, 900).boxes.map(({ y }) => y);
  for (const side of [tops.slice(1, 4), tops.slice(4)]) expect(side).toEqual(side.toSorted((a, b) => a - b));
});
