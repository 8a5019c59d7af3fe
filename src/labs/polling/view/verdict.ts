import { formatPercent } from '../../../ui/format.ts';
import type { Verdict } from '../../../workbench/view.ts';
import { isModelBased, sampleCount } from '../scenario.ts';
import { REJECTIONS } from './rejections.ts';
import { duration, type PollingRun } from './series.ts';

/** A timer's own result moves by about this much with its starting phase, on 10,000 s. */
const TIE = 0.05;
/** Below this infidelity, ratios rest on a handful of samples. */
const NEGLIGIBLE = 0.002;

export function verdict({ scenario, result: { metrics, fits } }: PollingRun): Verdict {
  const { controller } = scenario;
  const { infidelity, timerRatio } = metrics;
  const [wrong, overhead, timer] = [infidelity, metrics.overhead, metrics.timerInfidelity ?? 0].map((share) =>
    formatPercent(share),
  );
  const comparison = `Wrong ${wrong} of the time at ${overhead} overhead. A timer that polls as often is wrong ${timer} of the time.`;
  const left = sampleCount(scenario.trace) - metrics.samples;

  if (controller.kind === 'manual' && left > 0)
    return {
      tone: 'warn',
      headline: 'Your move',
      detail: `Choose the next wait; ${duration(scenario, left)} to go. So far you are wrong ${wrong} of the time, and a timer ${timer}.`,
    };
  if (controller.kind === 'clairvoyant')
    return {
      tone: 'good',
      headline: 'Never wrong',
      detail: `Seeing the source without asking takes ${overhead} overhead. No real poller can do that, so treat it as a yardstick.`,
    };
  if (isModelBased(controller) && metrics.fitsAccepted === 0) {
    const rejection = fits.at(-1)?.rejection;
    const reason = rejection ? REJECTIONS[rejection] : 'the trace ends before the first fit';
    return { tone: 'bad', headline: 'No usable model', detail: `It never stopped probing: ${reason}.` };
  }
  if (infidelity < NEGLIGIBLE)
    return {
      tone: metrics.overhead > 0.5 ? 'warn' : 'good',
      headline: metrics.overhead > 0.5 ? 'Polls almost every time' : 'Hardly ever wrong',
      detail: comparison,
    };
  if (controller.kind === 'timer' || (controller.kind === 'volatility' && controller.exponent === 0))
    return {
      tone: 'warn',
      headline: 'A plain timer',
      detail: `Wrong ${wrong} of the time at ${overhead} overhead. The frontier, which averages over every starting phase, gives ${timer}.`,
    };
  if (timerRatio === null || timerRatio > 1 + TIE)
    return { tone: 'bad', headline: 'A timer does better', detail: comparison };
  if (timerRatio < 1 - TIE) return { tone: 'good', headline: 'Beats the timer', detail: comparison };
  return { tone: 'warn', headline: 'Ties with a timer', detail: comparison };
}
