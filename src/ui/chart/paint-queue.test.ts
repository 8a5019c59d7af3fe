import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { finishPainting, paintInTurn } from './paint-queue.ts';

let painted = [];
let clock = 0;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  [painted, clock] = [[], 0];
});

afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const newCanvas = () => ({ isConnected: true });
const nextFrame = () => vi.advanceTimersByTime(18);

function request(canvas, name, ms) {
  paintInTurn(canvas, () => {
    painted.push(name);
    clock += ms;
  });
}

test('light charts are all painted in the coming frame', () => {
  for (const name of 'abc') request(newCanvas(), name, 2);
  expect(painted).toEqual([]);
  nextFrame();
  expect(painted).toEqual(['a', 'b', 'c']);
});

test('heavy charts take turns, and a steady drag starves none of them', () => {
  const canvases = [newCanvas(), newCanvas(), newCanvas()];
  for (const edit of [1, 2, 3]) {
    for (const [index, canvas] of canvases.entries()) request(canvas, `${'abc'[index]}${edit}`, 30);
    nextFrame();
  }
  vi.runAllTimers();
  expect(painted.slice(0, 3)).toEqual(['a1', 'b2', 'c3']);
  expect(painted.slice(-3).sort()).toEqual(['a3', 'b3', 'c3']);
});

test('an export gets every chart that is still on the page', () => {
  const gone = newCanvas();
  request(newCanvas(), 'a', 30);
  request(gone, 'b', 30);
  request(newCanvas(), 'c', 30);
  gone.isConnected = false;
  finishPainting();
  expect(painted).toEqual(['a', 'c']);
});
