import type { QueryScenario } from './scenario.ts';

/** TPC-H at scale factor 1. */
export const TABLES = {
  Orders: { rows: 1_500_000, rowBytes: 104 },
  LineItem: { rows: 6_000_000, rowBytes: 112 },
  Part: { rows: 200_000, rowBytes: 155 },
  PartSupp: { rows: 800_000, rowBytes: 144 },
  Supplier: { rows: 10_000, rowBytes: 159 },
  Customer: { rows: 150_000, rowBytes: 179 },
};

export type TableName = keyof typeof TABLES;

/**
 * Left-deep plans, as the tables in the order they are scanned. Each scan probes the hash table that the scan before
 * it built, and its matches build the next one.
 */
export const QUERIES: Record<QueryScenario['query'], TableName[]> = {
  Q1: ['Orders', 'LineItem'],
  Q2: ['Part', 'PartSupp'],
  Q3: ['Orders', 'LineItem', 'Supplier'],
  Q4: ['Supplier', 'Customer', 'PartSupp', 'Orders'],
};
