import type { Agenda } from './agenda.ts';

/** A first-come, first-served queue in front of a number of slots. */
export class Station<Task> {
  busy = 0;
  // A queue made of two stacks: Array.shift would make a long backlog quadratic.
  private readonly newest: Task[] = [];
  private readonly oldest: Task[] = [];
  private readonly agenda: Agenda;
  private readonly slots: number;
  private readonly timeFor: (task: Task) => number;
  private readonly onDone: (task: Task) => void;

  constructor(agenda: Agenda, slots: number, timeFor: (task: Task) => number, onDone: (task: Task) => void) {
    this.agenda = agenda;
    this.slots = slots;
    this.timeFor = timeFor;
    this.onDone = onDone;
  }

  get waiting(): number {
    return this.newest.length + this.oldest.length;
  }

  submit(task: Task): void {
    if (this.busy < this.slots) this.start(task);
    else this.newest.push(task);
  }

  /** Empties the queue and returns what was in it, oldest first. */
  evict(): Task[] {
    return this.oldest.splice(0).reverse().concat(this.newest.splice(0));
  }

  private start(task: Task): void {
    this.busy++;
    this.agenda.after(this.timeFor(task), this.finish, task);
  }

  private readonly finish = (task: Task): void => {
    this.busy--;
    const { oldest, newest } = this;
    if (oldest.length === 0) while (newest.length > 0) oldest.push(newest.pop() as Task);
    if (oldest.length > 0) this.start(oldest.pop() as Task);
    this.onDone(task);
  };
}
