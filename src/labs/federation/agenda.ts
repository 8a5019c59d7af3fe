interface Appointment {
  time: number;
  order: number;
  action: (subject: never) => void;
  subject: unknown;
}

const precedes = (a: Appointment, b: Appointment): boolean =>
  a.time < b.time || (a.time === b.time && a.order < b.order);

/** The simulation's clock and its binary heap of things to do. Ties run in the order they were booked. */
export class Agenda {
  now = 0;
  private readonly heap: Appointment[] = [];
  private booked = 0;

  get nextTime(): number {
    return this.heap.length > 0 ? this.heap[0].time : Number.POSITIVE_INFINITY;
  }

  /** Passing a `subject` spares busy callers a closure for each appointment. */
  after<T>(delay: number, action: (subject: T) => void, subject?: T): void {
    const { heap } = this;
    const appointment = { time: this.now + delay, order: this.booked++, action, subject };
    let hole = heap.length;
    while (hole > 0 && precedes(appointment, heap[(hole - 1) >> 1])) {
      heap[hole] = heap[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    heap[hole] = appointment;
  }

  runNext(): void {
    const { heap } = this;
    const first = heap[0];
    const last = heap.pop() as Appointment;
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (precedes(last, heap[child])) break;
      heap[hole] = heap[child];
      hole = child;
    }
    if (heap.length > 0) heap[hole] = last;
    this.now = first.time;
    first.action(first.subject as never);
  }
}
