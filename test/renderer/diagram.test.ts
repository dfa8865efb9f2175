import { expect, test } from 'vitest';
import { boxAfterKey, fit } from '../../renderer/ui/diagram.ts';

const boxes = (count: number) => Array(count).fill({ heading: 'Pod', name: 'web', state: 'Failed', health: 'bad' });
const inLine = (count: number) => Array.from({ length: count - 1 }, (_, from) => ({ from, to: from + 1 }));

test('a chain runs to the right where it fits, and downwards where it does not', () => {
  for (const room of [300, 500, 900, 3000]) {
    const picture = fit(boxes(6), inLine(6), room);
    expect(picture.width).toBeLessThanOrEqual(room);
    expect(picture.width > picture.height).toBe(room >= 900);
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
