import type { MetricInfo } from '../lab.ts';

const absent = 'no service';

export const diffusionMetrics = {
  responseTime: {
    label: 'Response time',
    meaning: 'The mean time from a task’s arrival to its completion.',
    unit: 'rounds',
    better: 'lower',
    absent,
  },
  makespan: {
    label: 'Last task done',
    meaning: 'When the last task finished.',
    unit: 'rounds',
    better: 'lower',
    absent,
  },
  throughput: {
    label: 'Throughput',
    meaning: 'Tasks finished, divided by the time of the last.',
    unit: 'a round',
    better: 'higher',
    absent,
  },
  messages: {
    label: 'Messages',
    meaning: 'B (load) and G (task) messages sent, divided by the number of nodes.',
    unit: 'a node',
    better: 'lower',
  },
  movement: {
    label: 'Movement',
    meaning: 'Moves of a task along a link, divided by the number of tasks.',
    unit: 'a task',
    better: 'lower',
  },
  misplaced: {
    label: 'Misplaced',
    meaning: 'The share of tasks that were sent to a node without their function.',
    unit: 'share',
    better: 'lower',
  },
  imbalance: {
    label: 'Imbalance',
    meaning:
      'The spread of the work that nodes end up with, per unit of capacity, over its mean. 0 is a perfect split.',
    better: 'lower',
  },
  meanDegree: { label: 'Mean degree', meaning: 'The mean number of neighbours of a node.' },
  clustering: {
    label: 'Clustering',
    meaning: 'The share of a node’s pairs of neighbours that are linked, averaged over nodes (a sample, above 1,000).',
  },
  diameter: {
    label: 'Diameter',
    meaning: 'The longest shortest path between nodes that can reach each other (a lower bound, above 1,000 nodes).',
    unit: 'hops',
  },
  components: { label: 'Components', meaning: 'The number of islands: groups of nodes with no link to the rest.' },
  largestComponent: {
    label: 'Largest component',
    meaning: 'The share of nodes on the largest island.',
    unit: 'share',
  },
  clusters: { label: 'Clusters', meaning: 'The number of clusters in the overlay.', absent: 'none' },
} satisfies Record<string, MetricInfo>;
