export const constant = (...levels: number[]) => levels.map((level) => ({ load: { kind: 'constant', level } }));
export const step = (before: number, after: number, at: number) => ({ load: { kind: 'step', before, after, at } });
export const square = (low: number, high: number, hold: number) => ({ load: { kind: 'square', low, high, hold } });
export const poisson = (rate: number) => ({ load: { kind: 'poisson', rate } });

export const firstSeeds = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);
