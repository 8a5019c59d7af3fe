import { lazy, Suspense } from 'react';
import { MAX_STEPS } from '../../../core/load-schema.ts';
import { Section } from '../../../ui/controls/groups.tsx';
import { Formula } from '../../../ui/Formula.tsx';
import { KindField, NumberField } from '../../../workbench/fields.tsx';
import { ImportTraces } from '../../../workbench/import/ImportTraces.tsx';
import { MoreSettings } from '../../../workbench/MoreSettings.tsx';
import { type MachineRules, Machines } from '../../../workbench/machines/Machines.tsx';
import { namesOf } from '../../../workbench/methods.ts';
import { update } from '../../../workbench/store.ts';
import { WeightSlider, Weights } from '../../../workbench/weights/Weights.tsx';
import { withController, withMachines } from '../edit.ts';
import {
  type ControllerKind,
  isLqr,
  MAX_MACHINE_STEPS,
  MAX_MACHINES,
  type TuningScenario,
  weightSizes,
} from '../scenario.ts';
import { CONTROLLERS } from './controllers.ts';
import formulas from './formulas.tex';

const Switches = lazy(() => import('./settings/Switches.tsx'));
const Plant = lazy(() => import('./settings/Plant.tsx'));
const Shares = lazy(() => import('./settings/Shares.tsx'));
const Gains = lazy(() => import('./settings/Gains.tsx'));

const RULES: MachineRules<TuningScenario> = { max: MAX_MACHINES, withMachines };
const REMEDIES = ['exactModel', 'smoothStart', 'antiWindup', 'projection', 'frozenGain', 'deadBand', 'settling'].map(
  (name) => `controller.${name}`,
);
const HAZARDS = ['plant.noise', 'plant.delay', 'plant.disturbance', 'plant.movePrice'];

export function Controls({ scenario }: { scenario: TuningScenario }) {
  const { machines, controller } = scenario;
  return (
    <>
      <Machines machines={machines} rules={RULES}>
        <ImportTraces
          as="loads"
          rules={RULES}
          maxColumns={MAX_MACHINES}
          maxSamples={MAX_STEPS}
          maxValues={MAX_MACHINE_STEPS}
          toScenario={(loaded, [trace]) => ({ ...loaded, steps: trace.values.length })}
        />
      </Machines>
      <Section title="Controller">
        <KindField
          path="controller"
          label="Method"
          options={namesOf(CONTROLLERS)}
          hint={CONTROLLERS[controller.kind].sentence}
          onChange={(kind) =>
            update<TuningScenario>('controller', (current) => withController(current, kind as ControllerKind))
          }
        />
        <Formula mathml={formulas[controller.kind]} />
        {isLqr(controller) ? (
          <Weights
            Q={controller.Q}
            R={controller.R}
            inputs={weightSizes(controller.kind, machines.length).R}
            integral={controller.kind !== 'lqr-incremental'}
          />
        ) : (
          <Suspense>
            <Gains controller={controller} />
          </Suspense>
        )}
        {controller.kind === 'lqr' && (
          <MoreSettings title="Remedies for the paper’s LQR" paths={REMEDIES}>
            <Switches />
          </MoreSettings>
        )}
      </Section>
      <Section title="Run">
        <div className="pair">
          <NumberField path="steps" label="Steps" />
          <NumberField path="seed" label="Seed" />
        </div>
        <MoreSettings
          title="Noise, delay and the price of moving"
          paths={controller.kind === 'none' ? HAZARDS : ['plant']}
        >
          <Plant scenario={scenario} />
        </MoreSettings>
      </Section>
    </>
  );
}

export function Knob({ scenario }: { scenario: TuningScenario }) {
  const { controller } = scenario;
  const hint = 'Low is eager, high is cautious.';
  switch (controller.kind) {
    case 'lqr':
    case 'lqr-normalized':
      return <WeightSlider name="R" label="weight on the shares" hint={hint} />;
    case 'lqr-incremental':
      return <WeightSlider name="R" label="price of moving work" hint={hint} />;
    case 'pi':
      return (
        <NumberField
          path="controller.ki"
          symbol="ki"
          label="integral gain"
          slider={{ min: 1e-3, max: 10, log: true }}
        />
      );
    case 'pole-placement': {
      const [path, label] = controller.poles.kind === 'real' ? ['first', 'First pole'] : ['re', 'Poles, real part'];
      return (
        <NumberField path={`controller.poles.${path}`} label={label} slider={{ min: -1.2, max: 1.2, step: 0.01 }} />
      );
    }
    case 'flux':
      return (
        <NumberField
          path="controller.threshold"
          label="Least change worth a move"
          slider={{ min: 0, max: 0.5, step: 0.005 }}
        />
      );
    case 'none':
      return (
        <Suspense>
          <Shares scenario={scenario} />
        </Suspense>
      );
    default:
      return <p className="note">This method has nothing to tune.</p>;
  }
}
