/** A refusal that names the field to fix by its dotted path, such as `machines.0.load.level`. */
export class FieldError extends Error {
  readonly path: string;
  /** What is wrong and how to fix it, without the path, for showing beside the field. */
  readonly reason: string;

  constructor(path: string, reason: string) {
    super(path ? `${path}: ${reason}` : reason);
    this.path = path;
    this.reason = reason;
  }
}
