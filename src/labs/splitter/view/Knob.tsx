import { NumberField } from '../../../workbench/fields.tsx';
import type { SplitterScenario } from '../scenario.ts';

export function Wake({ sendBuffer, hint }: { sendBuffer: number; hint?: string }) {
  return (
    <NumberField
      path="wake"
      symbol="W"
      label="free slots to wake"
      hint={hint}
      slider={{ min: 1, max: sendBuffer, step: 1 }}
    />
  );
}

export function Knob({ scenario: { controller, sendBuffer, loads } }: { scenario: SplitterScenario }) {
  const fromZero = { min: 0, max: 2, step: 0.01 };
  switch (controller.kind) {
    case 'blocking-rate':
      return (
        <NumberField
          path="controller.exploration"
          label="Exploration"
          hint="How fast old bad news fades."
          slider={fromZero}
        />
      );
    case 'wait-length':
      return (
        <NumberField
          path="controller.optimism"
          label="Optimism"
          hint="How fast a quiet worker gains trust."
          slider={fromZero}
        />
      );
    case 'congestion-index':
      return (
        <NumberField
          path="controller.gain"
          label="Gain"
          hint="How much weight moves at once."
          slider={{ min: 0, max: 1 }}
        />
      );
    case 'fixed':
      return (
        <NumberField
          path="controller.share"
          label="Worker 1’s share"
          hint="Too much, and it holds the others back."
          slider={{ min: 0.001, max: 0.999, log: true }}
        />
      );
    case 'reroute':
      return <Wake sendBuffer={sendBuffer} hint="A blocked splitter sleeps until then." />;
    default:
      return loads.length > 0 ? (
        <NumberField
          path="loads.0.slowdown"
          label={`Slowdown of worker ${loads[0].worker} (×)`}
          hint="This method has nothing to tune."
          slider={{ min: 1, max: 1000, log: true }}
        />
      ) : (
        <NumberField
          path="workers.0.speed"
          label="Speed of group 1"
          unit="tuples/s"
          hint="This method has nothing to tune."
          slider={{ min: 10, max: 10_000, log: true }}
        />
      );
  }
}
