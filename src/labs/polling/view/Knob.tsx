import { sum } from 'd3-array';
import { resetTimeline } from '../../../ui/chart/timeline.ts';
import { EditButton, FaultAt, NumberField } from '../../../workbench/fields.tsx';
import { edit } from '../../../workbench/store.ts';
import { type PollingScenario, sampleCount } from '../scenario.ts';
import { timeUnit } from './series.ts';

const WAITS = [2, 5, 10, 20, 40, 60];
const INTERVALS = 'controller.intervals';
const TTR_SLIDER = { min: 1, max: 120, log: true, step: 1 };
const R_SLIDER = { min: 1e-4, max: 1e4, log: true };

export function CapField({ scenario }: { scenario: PollingScenario }) {
  return (
    <NumberField
      path="cap.max"
      label="Cap, TTRmax"
      hint="The longest wait between two polls."
      unit={timeUnit(scenario)}
      slider={TTR_SLIDER}
    />
  );
}

function WaitButtons({ scenario, intervals }: { scenario: PollingScenario; intervals: number[] }) {
  const unit = timeUnit(scenario);
  const isOver = sum(intervals) + 1 >= sampleCount(scenario.trace);

  function pollAfter(wait: number): void {
    resetTimeline();
    edit(INTERVALS, [...intervals, wait]);
  }

  return (
    <div className="stack">
      <div className="row spread">
        <span>{isOver ? 'The trace has ended.' : `Wait (${unit}), then poll`}</span>
        <EditButton
          path={INTERVALS}
          className="small quiet"
          disabled={intervals.length === 0}
          onClick={() => edit(INTERVALS, [])}
        >
          Start again
        </EditButton>
      </div>
      <div className="polling-waits">
        {WAITS.map((wait) => (
          <EditButton
            key={wait}
            path={INTERVALS}
            className="primary"
            aria-label={`Wait ${wait} ${unit}, then poll`}
            disabled={isOver}
            onClick={() => pollAfter(wait)}
          >
            {wait}
          </EditButton>
        ))}
      </div>
      <FaultAt path={INTERVALS} />
    </div>
  );
}

export function Knob({ scenario }: { scenario: PollingScenario }) {
  const { controller } = scenario;
  switch (controller.kind) {
    case 'proportional':
      return <CapField scenario={scenario} />;
    case 'lqr':
      return (
        <NumberField
          path="controller.R"
          symbol="R"
          label={controller.input === 'ttr' ? 'price of waiting' : 'price of polling'}
          hint={
            controller.input === 'ttr' ? 'Low polls seldom, high polls often.' : 'Low polls often, high polls seldom.'
          }
          slider={R_SLIDER}
        />
      );
    case 'volatility':
      return (
        <NumberField
          path="controller.scale"
          label="Scale of the waits"
          hint="Low polls often, high polls seldom."
          slider={{ min: 0.5, max: 50, log: true }}
        />
      );
    case 'timer':
      return (
        <NumberField
          path="controller.interval"
          label="Interval"
          hint="The wait between two polls."
          unit={timeUnit(scenario)}
          slider={TTR_SLIDER}
        />
      );
    case 'manual':
      return <WaitButtons scenario={scenario} intervals={controller.intervals} />;
    case 'clairvoyant':
      return <p className="note">This method has nothing to tune. Only c changes how often it polls.</p>;
  }
}
