interface Appointment {
  order: number;
  action: (subject: never) => void;
  subject: unknown;
}

/** The simulation's clock and its binary heap of things to do. Ties run in the order they were booked. */
export class Agenda {
  now = 0;
  nextTime = Number.POSITIVE_INFINITY;
  /** Appointments are reused, and the heap moves only their numbers. The numbers from `size` on are free. */
  private readonly appointments: Appointment[] = [];
  private readonly heap: number[] = [];
  /** The time of each place in the heap. */
  private readonly times: number[] = [];
  private size = 0;
  private booked = 0;

  /** Passing a `subject` spares busy callers a closure for each appointment. */
  after<T>(delay: number, action: (subject: T) => void, subject?: T): void {
    const { appointments, heap, times } = this;
    let hole = this.size++;
    if (hole === heap.length) {
      heap.push(hole);
      times.push(Number.POSITIVE_INFINITY);
      appointments.push({ order: 0, action, subject });
    }
    const number = heap[hole];
    const appointment = appointments[number];
    appointment.order = this.booked++;
    appointment.action = action;
    appointment.subject = subject;

    const time = this.now + delay;
    // It is the last to be booked, so it loses every tie.
    while (hole > 0 && time < times[(hole - 1) >> 1]) {
      const parent = (hole - 1) >> 1;
      heap[hole] = heap[parent];
      times[hole] = times[parent];
      hole = parent;
    }
    heap[hole] = number;
    times[hole] = time;
    this.nextTime = times[0];
  }

  runNext(): void {
    const { heap, times } = this;
    const first = heap[0];
    this.now = times[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.precedes(child + 1, child)) child++;
      if (this.precedes(last, child)) break;
      heap[hole] = heap[child];
      times[hole] = times[child];
      hole = child;
    }
    heap[hole] = heap[last];
    times[hole] = times[last];
    heap[last] = first;
    this.nextTime = last > 0 ? times[0] : Number.POSITIVE_INFINITY;

    const { action, subject } = this.appointments[first];
    action(subject as never);
  }

  private precedes(a: number, b: number): boolean {
    const { appointments, heap, times } = this;
    if (times[a] !== times[b]) return times[a] < times[b];
    return appointments[heap[a]].order < appointments[heap[b]].order;
  }
}
