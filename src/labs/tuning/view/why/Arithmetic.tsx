import { Swatch } from '../../../../ui/chart/Legend.tsx';
import { seriesStyle } from '../../../../ui/chart/palette.ts';
import { Scroll } from '../../../../ui/controls/groups.tsx';
import { machineName } from '../../../../workbench/machines/shapes.ts';
import type { Inspection } from '../../result.ts';
import type { TuningScenario } from '../../scenario.ts';
import { figure, workingOf } from './working.ts';

export interface StepProps {
  inspection: Inspection;
  /** The machine whose numbers are followed. */
  machine: number;
  scenario: TuningScenario;
}

export function Arithmetic({ inspection, machine, scenario }: StepProps) {
  const { step, load, allocation, completionTime, error, accumulatedError, requested, applied, gain } = inspection;
  const columns = Object.entries({
    'Load b': load,
    'Share u': allocation,
    'Time y': completionTime,
    'Error e': error,
    Accumulated: accumulatedError,
    Requested: requested,
    Applied: applied,
  }).filter(([, values]) => values.length > 0);
  const gainRow = gain?.[machine];
  return (
    <>
      <dl className="working">
        {workingOf(inspection, machine, scenario).map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
        {gainRow && (
          <div>
            <dt>Its row of K({step})</dt>
            <dd>[ {gainRow.map(figure).join(',  ')} ]</dd>
          </div>
        )}
      </dl>
      <Scroll label={`Every machine at step ${step}`}>
        <table className="every-machine">
          <thead>
            <tr>
              <th scope="col">Step {step}</th>
              {columns.map(([name]) => (
                <th scope="col" key={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {load.map((_, index) => (
              <tr key={machineName(index)} aria-current={index === machine}>
                <th scope="row">
                  <Swatch {...seriesStyle(index)} /> {machineName(index)}
                </th>
                {columns.map(([name, values]) => (
                  <td key={name}>{index < values.length ? figure(values[index]) : '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </>
  );
}
