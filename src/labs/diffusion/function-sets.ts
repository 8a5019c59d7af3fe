// A set of functions is a bit mask: function f is bit f.

export function sizeOf(set: number): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function has(set: number, member: number): boolean {
  return (set & (1 << member)) !== 0;
}

export function setOf(members: number[]): number {
  return members.reduce((set, member) => set | (1 << member), 0);
}

export function lowestMember(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function membersOf(set: number): number[] {
  const members: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) members.push(lowestMember(rest));
  return members;
}

/** Definition 1: functions in common, less those that only one of the two has. */
export function similarity(a: number, b: number): number {
  return sizeOf(a & b) - sizeOf(a ^ b);
}

export function areSimilar(a: number, b: number): boolean {
  return similarity(a, b) >= 0;
}
