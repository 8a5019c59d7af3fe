import type { Page } from '@playwright/test';
import { quantile } from 'd3-array';

export const FRAME_MS = 1000 / 60;
export const KNOB = '.knob input[type=range]';

/** Tells the timer below when a worker's result has reached the page and a canvas has been drawn from it. */
export function watchDrawing(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    let arrived = false;
    const { Worker: Plain } = globalThis;
    globalThis.Worker = class extends Plain {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener('message', ({ data }) => {
          arrived ||= data.value?.outcomes?.length > 0;
        });
      }
    };
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      if (arrived) dispatchEvent(new Event('drawn'));
      arrived = false;
      clearRect.apply(this, box);
    };
  });
}

/** A page with a slider that only changes a text node. */
export function showBareSlider(page: Page): Promise<void> {
  const script = "nextElementSibling.firstChild.data = value; dispatchEvent(new Event('drawn', { bubbles: true }))";
  return page.setContent(
    `<div class="knob"><input type="range" max="168" style="width:250px" oninput="${script}"><p>0</p></div>`,
  );
}

/** Holds the main slider and moves it to and fro, calling `around` to make each move. */
export async function dragKnob(
  page: Page,
  moves: number,
  around = (move: () => Promise<void>) => move(),
): Promise<void> {
  const { x, y, width, height } = (await page.locator(KNOB).first().boundingBox()) as DOMRect;
  const moveTo = (turn: number) =>
    page.mouse.move(x + width * (0.3 + 0.025 * Math.abs((turn % 40) - 20)), y + height / 2);
  await moveTo(0);
  await page.mouse.down();
  await page.waitForTimeout(300);
  for (let turn = 1; turn <= moves; turn++) await around(() => moveTo(turn));
  await page.mouse.up();
}

/** From the slider's input event to the end of the frame that shows its effect: the 95th percentile, in ms. */
export async function latency(page: Page, moves = 80): Promise<number> {
  const times: number[] = [];
  await dragKnob(page, moves, async (move) => {
    const timer = await page.evaluateHandle(() => ({
      elapsed: new Promise<number>((resolve) => {
        let start = 0;
        addEventListener('input', () => (start = performance.now()), { once: true, capture: true });
        // A message posted from an animation frame is handled once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        addEventListener('drawn', () => requestAnimationFrame(() => port2.postMessage(null)), { once: true });
      }),
    }));
    await move();
    times.push(await timer.evaluate(({ elapsed }) => elapsed));
  });
  return quantile(times, 0.95) as number;
}
