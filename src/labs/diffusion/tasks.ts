import { defineTasks } from '../../course/lesson.ts';
import { CAMPUS } from './campus.ts';
import { diffusionSpec } from './spec.ts';

export const diffusionTasks = defineTasks(diffusionSpec, [
  {
    id: 'lonely-cafeteria',
    title: 'The lonely cafeteria',
    text: 'Cafeterias share orders with the rest of their *cluster*, and a cluster is made of *similar* menus: two are similar when they have at least as many meals in common as meals that only one of them serves.\n\nGarden serves honey waffles and salad. Each of those is on several other menus, yet Garden is in a cluster of its own, and nobody helps it in a rush.',
    prediction: {
      question: 'What will get Garden some help?',
      options: ['More capacity', 'A menu like one group of the others', 'One meal from every group'],
      answer: 1,
    },
    instruction: 'Change Garden’s menu so that it joins a cluster.',
    tab: 'menus',
    start: { campus: CAMPUS, tasks: 120, randomGraph: { degree: 3 } },
    open: ['campus.cafeterias.11.menu'],
    goals: [{ metric: 'clusters', atMost: 3 }],
    hint: 'Look at what Medicine, Science and Dorms have in common.',
    explanation:
      'Similarity counts differences against you, so overlapping a little with everyone is worth nothing. With pasta, salad and soup, Garden joins the kitchens: {4 start.clusters} clusters become {3 solution.clusters}, and the islands fall from {3 start.components} to {2 solution.components}.',
    solution: { 'campus.cafeterias.11.menu': ['Pasta', 'Salad', 'Soup'] },
  },
  {
    id: 'cluster-size',
    title: 'How large should a cluster be?',
    text: 'Every member of a cluster is linked to every other, and tells them all whenever its load changes. One member, the *master*, is also linked to all the similar masters of other clusters. M is the largest cluster allowed; a larger group is cut in half until it fits.\n\nHere M is as large as it can be, and the nodes spend a lot on messages.',
    prediction: {
      question: 'As M falls all the way to a single node, messages will',
      options: ['Fall steadily', 'Stay about the same', 'Fall, and then rise again'],
      answer: 2,
    },
    instruction: 'Find an M that keeps both messages and response time low.',
    start: { nodes: 300, tasks: 3000, overlay: { clusterSize: 64 } },
    open: ['overlay.clusterSize'],
    seeds: [1, 2, 3],
    goals: [
      { metric: 'messages', atMost: 35 },
      { metric: 'responseTime', atMost: 37 },
    ],
    hint: 'Try both ends of the slider, and watch the long links.',
    explanation:
      'Large cliques cost {95 start.messages} messages a node. At M = 12 the cost is {25 solution.messages}, and response time rises only from {34.2 start.responseTime} to {35.9 solution.responseTime} rounds. When every node is its own master, long links multiply: {143 single.messages} messages, and a response of {43.1 single.responseTime}.',
    solution: { 'overlay.clusterSize': 12 },
    cases: { single: { 'overlay.clusterSize': 1 } },
  },
  {
    id: 'fair-baseline',
    title: 'Give the baseline a fair chance',
    text: 'A method can win because it is good, or because its rival is held back. On the left is a *baseline*, nearest neighbour, which loses clearly to NeighborhoodLB on the right. But it is *blind*, sending tasks to nodes that cannot run them, and it has a *dense* graph, on which every change of load must be told to a tenth of the network. Reading a message takes time, for both.',
    prediction: {
      question: 'With neither handicap, which will answer sooner?',
      options: ['Nearest neighbour', 'NeighborhoodLB', 'They will tie'],
      answer: 0,
    },
    instruction: 'Remove the handicaps one at a time, until the baseline is clearly ahead.',
    start: {
      graph: 'random',
      controller: { kind: 'nearest', blind: true },
      randomGraph: { dense: true },
      messageDelay: 0.02,
      rival: { kind: 'neighborhood-lb', graph: 'overlay' },
    },
    open: ['controller.blind', 'randomGraph.dense'],
    seeds: [1, 2],
    goals: [{ metric: 'responseTime', atMost: 32 }],
    hint: 'Removing either one only brings it level.',
    explanation:
      'NeighborhoodLB answers in {35.7 source.responseTime} rounds. The baseline took {47.8 start.responseTime} with both handicaps, {35.2 aware.responseTime} once it checked functions, and {29.6 solution.responseTime} on a sparse graph as well. What the overlay really saves is messages: {35.7 source.messages} a node against {70.5 solution.messages}.',
    solution: { 'controller.blind': false, 'randomGraph.dense': false },
    cases: {
      aware: { 'controller.blind': false },
      source: { 'controller.kind': 'neighborhood-lb', graph: 'overlay' },
    },
  },
  {
    id: 'join-the-islands',
    title: 'Join the islands',
    text: 'A node with an unusual set of functions is similar to nobody, so the overlay leaves it on an *island*, where it can neither get help nor give it. An *outside link* joins each node to one more, chosen as the most similar of a few picked at random.\n\nA sender also has a choice to make. Its *assistants* are its neighbours with less than the average load, and the source fills the heaviest of them first.',
    prediction: {
      question: 'With outside links, filling the lightest assistant first will',
      options: ['Answer sooner, for more messages', 'Answer sooner, for fewer messages', 'Change nothing'],
      answer: 1,
    },
    instruction: 'Connect the network and cut the response time, within a budget of messages.',
    start: { rival: { kind: 'neighborhood-lb', graph: 'overlay' } },
    open: ['overlay.outsideLinks', 'controller.assistantOrder'],
    seeds: [1, 2, 3],
    goals: [
      { metric: 'components', atMost: 1, over: 'every' },
      { metric: 'responseTime', atMost: 30.5 },
      { metric: 'messages', atMost: 80 },
    ],
    hint: 'Links alone are not enough, and each one costs messages.',
    explanation:
      'One outside link joins all {56 start.components} islands, but alone it gives {32.2 links.responseTime} rounds for {103 links.messages} messages. Filling the lightest first puts work where it will stay: {29.7 solution.responseTime} rounds for {77 solution.messages}. The source’s method took {35.1 start.responseTime} for {35 start.messages}, so speed is bought with messages.',
    solution: { 'overlay.outsideLinks': 1, 'controller.assistantOrder': 'lightest' },
    cases: { links: { 'overlay.outsideLinks': 1 } },
  },
]);
