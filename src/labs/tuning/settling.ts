/**
 * Times each wait for balance. A wait begins at the start or at a change of load, and ends when the shares are balanced
 * and stay so until the next change. A change that comes during a wait does not restart it.
 */
export class Settling {
  private steps = 0;
  private waitingSince = 0;
  /** The step after the last unbalanced one. */
  private balancedSince = 0;
  private longestWait = 0;
  private hasSettled = false;
  /** Whether, after the first wait, the load has changed again before balance came back. */
  private overtaken = false;

  observe(loadChanged: boolean, balanced: boolean): void {
    const step = this.steps++;
    if (loadChanged && step > 0) {
      if (this.balancedSince < step) {
        this.longestWait = Math.max(this.longestWait, this.balancedSince - this.waitingSince);
        this.waitingSince = step;
        this.hasSettled = true;
      } else if (this.hasSettled) this.overtaken = true;
    }
    if (!balanced) this.balancedSince = step + 1;
  }

  /** The longest wait, or null. `steady` says that the loop has been left in peace by the end of the run. */
  time(steady: boolean): number | null {
    const { steps, longestWait } = this;
    const longest = Math.max(longestWait, this.balancedSince - this.waitingSince);
    const stillWaiting = this.balancedSince === steps;
    if (steady) return stillWaiting ? null : longest;
    // The end of the run may cut a wait short; but balance that comes late, or only at times, is luck.
    if (stillWaiting && longest > longestWait) return null;
    return this.overtaken || longest > steps / 2 ? null : longest;
  }
}
