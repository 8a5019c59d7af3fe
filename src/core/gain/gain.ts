import { LuDecomposition, Matrix } from 'ml-matrix';
import { tooFarApart } from './check-weights.ts';
import { columnByColumn, type Loads, type Method } from './model.ts';

/** Above this size a product with Kz is no quicker than the diagonal method. */
const LARGEST_KEPT = 64;

/** An LQR for any loads. Its K is [Kz, Kz], since the next state depends on e and eI only through their sum z. */
export class Gain {
  /** Roughly how many calls of `apply`, on new loads, fit in a millisecond. */
  readonly pace: number;
  private readonly method: Method;
  private readonly size: number;
  private readonly loads: Float64Array;
  /** The calls of `apply` since the loads changed. */
  private uses = 0;
  private Kz: number[][] | null = null;

  constructor(method: Method, machines: number, size: number) {
    this.pace = method.pace;
    this.method = method;
    this.size = size;
    this.loads = new Float64Array(machines);
  }

  /** Writes Kz z into `u`. The controller asks for minus that. */
  apply(loads: Loads, z: Float64Array, u: Float64Array): void {
    this.designFor(loads);
    // Forming Kz costs as much as N products, so it pays only once the loads have lasted longer than that.
    if (++this.uses <= this.size + 4 || this.size > LARGEST_KEPT) {
      this.method.multiply(z, u);
      return;
    }
    const Kz = this.formed();
    for (let i = 0; i < Kz.length; i++) {
      const row = Kz[i];
      let total = 0;
      for (let j = 0; j < row.length; j++) total += row[j] * z[j];
      u[i] = total;
    }
  }

  /** Writes the z with Kz z = u. For `paper` and `exact` only: the other gains are singular. */
  invert(loads: Loads, u: Float64Array, z: Float64Array): void {
    this.designFor(loads);
    if (this.method.invert) {
      this.method.invert(this.loads, u, z);
      return;
    }
    const factors = new LuDecomposition(this.formed());
    if (factors.isSingular()) throw tooFarApart();
    z.set(factors.solve(Matrix.columnVector(u)).to1DArray());
  }

  /** Kz as rows. */
  matrix(loads: Loads): number[][] {
    this.designFor(loads);
    return this.formed().map((row) => row.slice());
  }

  private formed(): number[][] {
    this.Kz ??= columnByColumn(this.size, (z, u) => this.method.multiply(z, u));
    return this.Kz;
  }

  private designFor(loads: Loads): void {
    const held = this.loads;
    let changed = false;
    for (let i = 0; i < held.length; i++) {
      if (held[i] !== loads[i]) changed = true;
      held[i] = loads[i];
    }
    if (!changed) return;
    this.uses = 0;
    this.Kz = null;
    this.method.design(held);
  }
}
