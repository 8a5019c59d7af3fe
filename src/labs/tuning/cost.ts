import { quadraticForm, type Weights } from '../../core/gain/index.ts';

/** Eq. 3's J in its two parts, from the true errors and shares. */
export class Cost {
  state = 0;
  input = 0;
  private readonly weights: Weights;
  /** [e; eI] */
  private readonly x: Float64Array;

  constructor(weights: Weights) {
    this.weights = weights;
    this.x = new Float64Array(2 * weights.size);
  }

  observe(completionTime: Float64Array, meanTime: number, allocation: Float64Array, change: Float64Array): void {
    const { x } = this;
    const { Q, R, size, model } = this.weights;
    for (let i = 0; i < size; i++) {
      x[size + i] += x[i];
      x[i] = completionTime[i] - meanTime;
    }
    // Each weight reads as many entries as it has rows.
    this.state += quadraticForm(Q, x) / 2;
    this.input += quadraticForm(R, model === 'incremental' ? change : allocation) / 2;
  }
}
