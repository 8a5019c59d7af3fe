import type { MovePrices } from './plan.ts';
import { doubles } from './vectors.ts';

/** The work that moves in progress still need. Machines do their part at once; the wire follows. */
export interface Transfer {
  /** CPU seconds on each machine. */
  cpu: number[];
  /** Seconds. */
  wire: number;
}

/** One partitioned hash join. */
export class Join {
  readonly index: number;
  readonly prices: MovePrices;
  /** Each machine's share of the hash buckets. */
  readonly allocation: number[];
  /** CPU seconds waiting in each machine's exchange cache. */
  readonly backlog: number[];
  /** Tuples in the hash table. */
  stored = 0;
  /** Under replication, the share of the finished table that each machine has a copy of. */
  copied: number[] | undefined;
  /** When a hold-off as long as the last move would end, in seconds. */
  restUntil = 0;

  constructor(index: number, prices: MovePrices, machines: number, share: number) {
    this.index = index;
    this.prices = prices;
    this.allocation = doubles(machines, share);
    this.backlog = doubles(machines);
  }

  /** Adds the price of moving to `target` to `transfer`, and returns the tuples that would travel. */
  price(target: ArrayLike<number>, transfer: Transfer): number {
    const { allocation, copied, stored, prices } = this;
    let gained = 0;
    let received = 0;
    let busiestLink = 0;
    for (let i = 0; i < allocation.length; i++) {
      if (target[i] <= allocation[i]) continue;
      const needed = Math.max(0, target[i] - (copied ?? allocation)[i]);
      gained += target[i] - allocation[i];
      received += needed;
      transfer.cpu[i] += needed * stored * prices.receive;
      busiestLink = Math.max(busiestLink, needed);
    }
    if (received === 0) return 0;
    for (let i = 0; i < allocation.length; i++) {
      if (target[i] >= allocation[i]) continue;
      const sent = (allocation[i] - target[i]) * (received / gained);
      transfer.cpu[i] += sent * stored * prices.send;
      busiestLink = Math.max(busiestLink, sent);
    }
    transfer.wire += busiestLink * stored * prices.wire;
    return received * stored;
  }

  /** Adopts `target`. Queued tuples follow their buckets. */
  reassign(target: ArrayLike<number>): void {
    const { allocation, backlog, copied } = this;
    let released = 0;
    let gained = 0;
    for (let i = 0; i < allocation.length; i++) {
      const change = target[i] - allocation[i];
      if (change < 0) {
        const leaving = (backlog[i] * -change) / allocation[i];
        backlog[i] = Math.max(0, backlog[i] - leaving);
        released += leaving;
      } else gained += change;
    }
    for (let i = 0; i < allocation.length; i++) {
      const change = target[i] - allocation[i];
      if (change > 0) backlog[i] += (released * change) / gained;
      if (copied) copied[i] = Math.max(copied[i], target[i]);
      allocation[i] = target[i];
    }
  }
}
