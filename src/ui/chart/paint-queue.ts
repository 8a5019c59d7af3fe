/** Canvases are painted for about this long before the browser gets a turn to show them and to hear the pointer. */
const BUDGET_MS = 10;

const waiting = new Map<HTMLCanvasElement, () => void>();
let spent = 0;
let resuming = false;

function drain(budget = BUDGET_MS): void {
  for (const [canvas, paint] of waiting) {
    if (spent >= budget) break;
    const started = performance.now();
    waiting.delete(canvas);
    if (canvas.isConnected) paint();
    spent += performance.now() - started;
  }
  if (resuming || spent === 0) return;
  resuming = true;
  // The timer puts the rest in a task of its own, after the frame.
  requestAnimationFrame(() => {
    spent = 0;
    resuming = false;
    setTimeout(() => drain());
  });
}

/** Paints at once if this frame has time left, and otherwise in a later one. Only a canvas's newest painting is kept. */
export function paintInTurn(canvas: HTMLCanvasElement, paint: () => void): void {
  waiting.set(canvas, paint);
  drain();
}

export function finishPainting(): void {
  drain(Infinity);
}
