export interface Flow {
  from: number;
  to: number;
  amount: number;
}

/** Pairs the machines that give work up with those that gain it, in order. */
export function flowsBetween(before: number[], after: number[]): Flow[] {
  const surplus = before.map((share, machine) => share - after[machine]);
  const flows: Flow[] = [];
  for (let from = 0, to = 0; from < surplus.length && to < surplus.length;) {
    if (surplus[from] <= 0) from++;
    else if (surplus[to] >= 0) to++;
    else {
      const amount = Math.min(surplus[from], -surplus[to]);
      flows.push({ from, to, amount });
      surplus[from] -= amount;
      surplus[to] += amount;
    }
  }
  return flows;
}
