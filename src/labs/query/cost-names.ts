import type { Costs } from './scenario.ts';

export const COST_NAMES: Record<keyof Costs, string> = {
  probe: 'Probe the hash table (s)',
  insert: 'Insert into it (s)',
  buffer: 'Add to a buffer (s)',
  map: 'Map a tuple’s format (s)',
  message: 'Send or receive a packet (s)',
  pageBytes: 'Disk page (bytes)',
  pageTransfer: 'Read a disk page (s)',
  packetBytes: 'Packet (bytes)',
  latency: 'Network latency (s)',
  megabitsPerSecond: 'Bandwidth (Mb/s)',
  cacheTuples: 'Exchange cache (tuples)',
};
