// Apart from the schema, so that the worker can use these without loading it.

export const MIN_MACHINES = 2;
export const MAX_MACHINES = 1024;
/** The limit for full matrices, and for showing poles, gains and the arithmetic of a step. */
export const MAX_DETAILED_MACHINES = 64;
/** Three series of this many doubles take 98 MB, which leaves room for the copies that reach the page. */
export const MAX_MACHINE_STEPS = 4_096_000;
export const MAX_DELAY = 20;
/** Poles may be placed outside the unit circle, to see what happens. */
export const MAX_POLE = 1.5;

/** How far a share may be from its ideal and count as balanced: 0.02, or a tenth of an even share if that is less. */
export const balanceBand = (machines: number): number => Math.min(0.02, 0.1 / machines);
