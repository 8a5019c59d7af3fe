import type { MethodWords } from '../../../workbench/methods.ts';
import type { Controller } from '../scenario.ts';

export const POLICIES: MethodWords<Controller['kind']> = {
  'blocking-rate': {
    name: 'Blocking rate',
    sentence: 'The source’s method: learn how each connection blocks at each weight, then minimise the worst.',
  },
  'wait-length': { name: 'Wait length (ours)', sentence: 'The length of a wait reveals that worker’s speed.' },
  'round-robin': { name: 'Round robin', sentence: 'One tuple each, in turn.' },
  reroute: { name: 'Rerouting', sentence: 'A tuple that meets a full buffer goes to the next one with room.' },
  'congestion-index': {
    name: 'Congestion index',
    sentence: 'Move weight away from the connections that blocked in the last period.',
  },
  fixed: { name: 'Fixed share', sentence: 'You set worker 1’s share, and the others split the rest.' },
  oracle: { name: 'Oracle', sentence: 'Knows every worker’s true speed, which no splitter can.' },
};

/** The policy with the settings that tell it from its siblings. */
export function policyTitle(controller: Controller): string {
  const { name } = POLICIES[controller.kind];
  switch (controller.kind) {
    case 'blocking-rate':
      return `${name}${controller.clustering ? ', clustered' : ''}, exploration ${controller.exploration}`;
    case 'congestion-index':
      return `${name}, ${controller.form}`;
    case 'fixed':
      return `${name} ${controller.share}`;
    default:
      return name;
  }
}
