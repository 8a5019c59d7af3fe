import { LuDecomposition, Matrix } from 'ml-matrix';
import { multiplyInto, tooFarApart } from './dense-problem.ts';
import { columnByColumn, type Gain, type Loads } from './model.ts';

/** Writes Kz z into u. */
type Multiply = (z: Float64Array, u: Float64Array) => void;

/** The costly part of finding a gain, which depends only on the loads. */
export type Design = (loads: Loads) => Multiply;

/** A gain for full matrices, designed again only when the loads change. */
export function denseGain(design: Design, N: number, pace: number): Gain {
  let designedFor: number[] = [];
  let multiply: Multiply;
  let Kz: Matrix | undefined;
  let uses = 0;

  function designFor(loads: Loads): void {
    if (designedFor.length > 0 && designedFor.every((load, i) => load === loads[i])) return;
    multiply = design(loads);
    designedFor = Array.from(loads);
    Kz = undefined;
    uses = 0;
  }

  function formed(loads: Loads): Matrix {
    designFor(loads);
    Kz ??= new Matrix(columnByColumn(N, multiply));
    return Kz;
  }

  return {
    pace,
    apply(loads, z, u) {
      designFor(loads);
      // Forming Kz costs as much as N products, so it pays only once the loads have lasted that long.
      if (++uses > N) multiplyInto(formed(loads), z, u);
      else multiply(z, u);
    },
    invert(loads, u, z) {
      const factors = new LuDecomposition(formed(loads));
      if (factors.isSingular()) throw tooFarApart();
      z.set(factors.solve(Matrix.columnVector(u)).to1DArray());
    },
    matrix: (loads) => formed(loads).to2DArray(),
  };
}
