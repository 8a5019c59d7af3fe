import { Section } from '../../../ui/controls/groups.tsx';
import { NumberField, SelectField, SwitchField } from '../../../workbench/fields.tsx';
import { MoreSettings } from '../../../workbench/MoreSettings.tsx';
import { update } from '../../../workbench/store.ts';
import { ALGORITHM_NAMES, GRAPH_NAMES } from '../methods.ts';
import { diffusionPresets } from '../presets.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { ALGORITHM_SENTENCES } from './words.ts';

type Props = { scenario: DiffusionScenario };

const WORLDS = { campus: 'Cafeterias', random: 'Random functions', families: 'Six families' };
const STARTS = { idle: 'Some nodes idle', spread: 'Loads spread' };
const ORDERS = { heaviest: 'Heaviest first', lightest: 'Lightest first (ours)' };
const READING_PATHS = [
  'service',
  'simultaneous',
  'announceFinished',
  'overlay.longLinks',
  'controller.masterDivides',
  'maxFunctions',
];
const MASTER_RULES = { both: 'Load and capacity', capacity: 'Capacity, as printed', neither: 'Nothing' };

/** The tasks and the random graph's degree follow, or a campus would get the work and the links of 500 nodes. */
export function chooseWorld(world: keyof typeof WORLDS): boolean {
  return update<DiffusionScenario>('campus', (scenario) => {
    if (world !== 'campus' && !scenario.campus) return { ...scenario, functionSets: world };
    const { campus, nodes, tasks, randomGraph } =
      diffusionPresets[world === 'campus' ? 'cafeteria' : 'smallWorld'].scenario;
    const sized = {
      ...scenario,
      campus,
      nodes,
      tasks,
      randomGraph: { ...scenario.randomGraph, degree: randomGraph.degree },
    };
    return world === 'campus' ? sized : { ...sized, functionSets: world };
  });
}

function World({ scenario: { campus, functionSets, start } }: Props) {
  const world = campus ? 'campus' : functionSets;
  return (
    <Section title="Nodes and work">
      <SelectField path="campus" label="Nodes" options={WORLDS} value={world} onChange={chooseWorld} />
      <div className="pair diffusion-counts">
        {!campus && <NumberField path="nodes" label="Count" />}
        <NumberField path="tasks" label="Tasks" />
      </div>
      <SelectField path="start.kind" label="Start" options={STARTS} />
      <NumberField path="start.share" label={start.kind === 'idle' ? 'Share idle, 0 to 1' : 'Spread, 0 to 1'} />
    </Section>
  );
}

export function Controls({ scenario }: Props) {
  const { controller, graph, campus, functionSets } = scenario;
  const isSource = controller.kind === 'neighborhood-lb';
  return (
    <>
      <World scenario={scenario} />
      <Section title="Controller">
        <SelectField
          path="controller.kind"
          label="Method"
          options={ALGORITHM_NAMES}
          hint={ALGORITHM_SENTENCES[controller.kind]}
        />
        <SelectField path="graph" label="Graph" options={GRAPH_NAMES} />
        {isSource && <SelectField path="controller.assistantOrder" label="Assistants" options={ORDERS} />}
        {graph === 'overlay' && <NumberField path="overlay.outsideLinks" label="Outside links a node (ours)" />}
      </Section>
      <Section title="Handicaps for the baselines">
        <div>
          <SwitchField path="controller.blind" label="Blind to functions" />
          <SwitchField path="randomGraph.dense" label="Dense random graph" />
          <NumberField path="messageDelay" symbol="h" label="rounds lost a message" />
        </div>
      </Section>
      <Section title="Run">
        <NumberField path="seed" label="Seed" />
        <MoreSettings title="Other readings of the source" paths={READING_PATHS}>
          <SwitchField path="service" label="Nodes serve their tasks" />
          <SwitchField path="simultaneous" label="All act at once, on old news" />
          <SwitchField path="announceFinished" label="Announce finished tasks" />
          <SwitchField path="overlay.longLinks" label="Long links" />
          <SelectField path="controller.masterDivides" label="A master divides" options={MASTER_RULES} wide />
          {graph === 'overlay' && <NumberField path="randomGraph.degree" label="Random graph’s degree" />}
          {!campus && functionSets === 'random' && <NumberField path="maxFunctions" label="Most functions a node" />}
        </MoreSettings>
      </Section>
    </>
  );
}

export function Knob({ scenario }: Props) {
  return scenario.graph === 'overlay' ? (
    <NumberField
      path="overlay.clusterSize"
      symbol="M"
      label="largest cluster"
      hint="A larger group of similar nodes is split."
      slider={{ min: 1, max: 64, log: true, step: 1 }}
    />
  ) : (
    <NumberField
      path="randomGraph.degree"
      label="Neighbours a node"
      hint="More neighbours, but more messages."
      slider={{ min: 2, max: 100, step: 1 }}
    />
  );
}
