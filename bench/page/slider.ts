import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';

export const FRAME_MS = 1000 / 60;
const KNOB = '.knob input[type=range]';

/** Tells the timer below when a worker's result has reached the page and each canvas that is drawn from it. */
export function watchDrawing(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    let arrived = false;
    addEventListener('input', () => (arrived = false), true);
    let workers = 0;
    const { Worker: Plain } = globalThis;
    globalThis.Worker = class extends Plain {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        // The first worker has the live run; the rest are the pool.
        if (workers++ > 0) return;
        this.addEventListener('message', ({ data }) => {
          arrived ||= data.value?.outcomes?.length > 0;
        });
      }
    };
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      if (arrived) dispatchEvent(new Event('drawn'));
      clearRect.apply(this, box);
    };
  });
}

/** A page with a slider that only changes a text node. */
export function showBareSlider(page: Page): Promise<void> {
  const script =
    "nextElementSibling.firstChild.data = value; requestAnimationFrame(() => window.dispatchEvent(new Event('drawn')))";
  return page.setContent(
    `<div class="knob"><input type="range" max="168" style="width:250px" oninput="${script}"><p>0</p></div>`,
  );
}

/** Holds the main slider and moves it to and fro, resting for `pauseMs` after each move. */
export async function dragKnob(page: Page, moves: number, pauseMs = 0): Promise<void> {
  const { x, y, width, height } = (await page.locator(KNOB).first().boundingBox()) as DOMRect;
  const moveTo = (turn: number) =>
    page.mouse.move(x + width * (0.3 + 0.025 * Math.abs((turn % 40) - 20)), y + height / 2);
  await moveTo(0);
  await page.mouse.down();
  await page.waitForTimeout(300);
  for (let turn = 1; turn <= moves; turn++) await moveTo(turn).then(() => setTimeout(pauseMs));
  await page.mouse.up();
}

/** From the slider's input event to the end of the frame that shows the last of its effect, in ms, for each move. */
export async function latency(page: Page, moves = 60): Promise<number[]> {
  // The page keeps the times, so that nothing else runs in it while they are taken.
  const times = await page.evaluateHandle(() => {
    const taken: number[] = [];
    let move: { start: number; index?: number } | undefined;
    // Moves that come before anything is drawn count as one, from the first of them.
    addEventListener(
      'input',
      () => (move = move && move.index === undefined ? move : { start: performance.now() }),
      true,
    );
    addEventListener('drawn', () => {
      if (!move) return;
      move.index ??= taken.push(0) - 1;
      const { start, index } = move;
      // Drawing is done in an animation frame, and a message posted from one is handled once it has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (taken[index] = performance.now() - start);
      port2.postMessage(null);
    });
    return taken;
  });
  await dragKnob(page, moves, 150);
  // Letting go redraws the charts on new axes, which is no part of the last move.
  return (await times.jsonValue()).slice(0, -1);
}
