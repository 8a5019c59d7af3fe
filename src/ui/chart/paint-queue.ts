/** Canvases are painted for about this long before the browser gets a turn to show them and to hear the pointer. */
const BUDGET_MS = 12;

const waiting = new Map<HTMLCanvasElement, () => void>();

function drain(budget: number): void {
  const deadline = performance.now() + budget;
  for (const [canvas, paint] of waiting) {
    if (performance.now() >= deadline) break;
    waiting.delete(canvas);
    if (canvas.isConnected) paint();
  }
}

let asked = false;

function askForFrame(): void {
  if (asked || waiting.size === 0) return;
  asked = true;
  requestAnimationFrame(() => {
    asked = false;
    drain(BUDGET_MS);
    askForFrame();
  });
}

/**
 * Paints in the coming frame if that has time left, and otherwise in a later one. Only a canvas's newest painting is kept.
 * This keeps painting out of the task that rendered the chart, and shows it no later.
 */
export function paintInTurn(canvas: HTMLCanvasElement, paint: () => void): void {
  waiting.set(canvas, paint);
  askForFrame();
}

export function finishPainting(): void {
  drain(Infinity);
}
