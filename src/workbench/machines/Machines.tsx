import { lazy, type ReactNode } from 'react';
import type { Machine } from '../../core/load-schema.ts';
import { resizedTo, without } from '../../core/machine-edits.ts';
import { withValue } from '../../core/paths.ts';
import type { Scenario } from '../../labs/lab.ts';
import { Swatch } from '../../ui/chart/Legend.tsx';
import { MAX_LINES, seriesStyle } from '../../ui/chart/palette.ts';
import { More, Section } from '../../ui/controls/groups.tsx';
import { Pager, usePage } from '../../ui/controls/Pager.tsx';
import { EditButton, FaultAt } from '../fields.tsx';
import { update } from '../store.ts';
import { LoadEditor } from './LoadEditor.tsx';
import { machineName } from './shapes.ts';
import './machines.css';

const ManyMachines = lazy(() => import('./ManyMachines.tsx')) as typeof import('./ManyMachines.tsx').default;

const PAGE = 6;

export type WithMachines = Scenario & { machines: Machine[] };

/** How a lab keeps the rest of its scenario, such as its weights, in step with its machines. */
export interface MachineRules<S> {
  max: number;
  /** `kept` is as in core/machine-edits.ts. */
  withMachines(scenario: S, kept: number[]): S;
}

interface MachinesProps<S> {
  machines: Machine[];
  rules: MachineRules<S>;
  /** More ways to set loads. */
  children?: ReactNode;
}

export function Machines<S extends WithMachines>({ machines, rules, children }: MachinesProps<S>) {
  const count = machines.length;
  const page = usePage(count, PAGE);

  function add(): void {
    if (update<S>('machines', (scenario) => rules.withMachines(scenario, resizedTo(count + 1)))) page.show(count);
  }

  const addButton = (
    <EditButton path="machines" className="small" disabled={count >= rules.max} onClick={add}>
      Add machine
    </EditButton>
  );
  return (
    <Section title="Machines and loads" action={addButton}>
      {machines.slice(page.first, page.end).map(({ load }, offset) => {
        const index = page.first + offset;
        const name = machineName(index);
        return (
          <LoadEditor
            key={name}
            path={`machines.${index}.load`}
            owner={name}
            load={load}
            onChange={(path, changed) =>
              update(path, (scenario) => withValue(scenario, `machines.${index}.load`, changed))
            }
            before={
              <span className="machine-name">
                {count <= MAX_LINES && <Swatch {...seriesStyle(index)} />}
                {name}
              </span>
            }
            after={
              <EditButton
                path="machines"
                className="small quiet"
                aria-label={`Remove ${name}`}
                disabled={count <= 2}
                onClick={() => update<S>('machines', (scenario) => rules.withMachines(scenario, without(index, count)))}
              >
                Remove
              </EditButton>
            }
          />
        );
      })}
      <FaultAt path="machines" />
      <Pager what="machines" page={page} />
      <div className="more-loads">
        <More title="Set many at once">
          <ManyMachines machines={machines} rules={rules} />
        </More>
        {children}
      </div>
    </Section>
  );
}
