import type { Lab } from '../lab.ts';
import { readLog } from './log.ts';
import type { FederationResult } from './result.ts';
import type { FederationScenario } from './scenario.ts';
import { simulate } from './simulate.ts';
import { federationSpec } from './spec.ts';
import { federationTable } from './table.ts';

export const federationLab: Lab<FederationScenario, FederationResult> = {
  ...federationSpec,
  run: (scenario) => simulate(scenario),
  table: federationTable,
  jobs: { log: readLog },
};
