/** Replaces `shares` with the nearest vector that has no negative entry and sums to 1 (Michelot, 1986). */
export function projectOntoSimplex(shares: Float64Array): void {
  // Shifting every entry changes nothing, and keeps a huge request from swallowing the 1 in rounding.
  let largest = -Infinity;
  for (let i = 0; i < shares.length; i++) largest = Math.max(largest, shares[i]);
  for (let i = 0; i < shares.length; i++) shares[i] -= largest;

  // The answer is max(0, share - level). Each pass raises the level and drops the entries that it covers.
  let level = -1;
  for (let before = Infinity; ;) {
    let sum = 0;
    let count = 0;
    for (let i = 0; i < shares.length; i++) {
      if (shares[i] < level) continue;
      sum += shares[i];
      count++;
    }
    if (count >= before) break;
    before = count;
    level = (sum - 1) / count;
  }
  for (let i = 0; i < shares.length; i++) shares[i] = Math.max(0, shares[i] - level);
}
