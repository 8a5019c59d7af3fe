import { useState } from 'react';
import { parse } from '../../core/schema.ts';
import { likelyConversion } from '../../scenario/traces/conversions.ts';
import type { Plan } from '../../scenario/traces/prepare.ts';
import type { TableSummary } from '../../scenario/traces/summary.ts';
import { Chart } from '../../ui/chart/Chart.tsx';
import { MAX_LINES, seriesColor } from '../../ui/chart/palette.ts';
import { FaultLine } from '../../ui/controls/FaultLine.tsx';
import { Section } from '../../ui/controls/groups.tsx';
import { grouped, plural } from '../../ui/format.ts';
import type { TableReader } from '../../worker/table-reader.ts';
import type { WithMachines } from '../machines/Machines.tsx';
import { machineName } from '../machines/shapes.ts';
import { open, setParams, useScenario, useView } from '../store.ts';
import { Columns } from './Columns.tsx';
import { firstChoices, gridFor, type Window, withLoads } from './choices.ts';
import { Meaning } from './Meaning.tsx';
import { firstUnit, hasClock, Timing } from './Timing.tsx';
import type { ImportTarget } from './target.ts';
import { usePrepared } from './use-table.ts';

interface MappingProps {
  table: TableSummary;
  reader: TableReader;
  target: ImportTarget;
}

/** From a table that has been read to a scenario: columns, meaning, times, and a chart of the outcome. */
export function Mapping({ table, reader, target }: MappingProps) {
  const scenario = useScenario();
  const { schema } = useView().spec;
  const [choices, setChoices] = useState(() => firstChoices(table, target));
  const [meaning, setMeaning] = useState<Plan['as']>();
  const [window, setWindow] = useState<Window>({ from: 0, to: table.span });
  const [unit, setUnit] = useState(() => firstUnit(table));
  const [refusal, setRefusal] = useState<{ traces: unknown; message: string }>();

  const columns = choices.map(({ column }) => table.columns[column]);
  const as = meaning ?? (target.as === 'loads' ? likelyConversion(columns) : { factor: 1 });
  const machines = target.rules && (scenario as WithMachines).machines.length;
  const width = Math.max(machines ?? 1, ...choices.map(({ machine }) => machine + 1));
  const maxSamples = Math.min(target.maxSamples, Math.floor((target.maxValues ?? Number.POSITIVE_INFINITY) / width));
  const grid = gridFor(window, table.usualStep, maxSamples);
  const obstacle =
    (choices.length === 0 && 'Choose a column.') ||
    (grid.count > maxSamples &&
      `That makes ${plural(grid.count, 'step')}, and ${grouped(maxSamples)} fit. Trim it, or lengthen the step.`);
  const prepared = usePrepared(reader, obstacle ? null : { columns: choices.map(({ column }) => column), grid, as });
  const { traces = [], notes = [] } = (!obstacle && prepared.value) || {};
  const fault = obstacle || prepared.fault?.message || (refusal?.traces === traces && refusal.message);

  function apply(): void {
    const lists = traces.map(({ name, values }) => ({ name, values: Array.from(values) }));
    try {
      const loaded = target.rules ? withLoads(scenario, target.rules, choices, lists) : scenario;
      open(parse(schema, target.toScenario(loaded, lists, hasClock(table) ? grid.step : null)));
      setParams({ panel: undefined, tab: undefined });
    } catch (error) {
      setRefusal({ traces, message: `The lab cannot use this: ${(error as Error).message}.` });
    }
  }

  const lines = traces.slice(0, Math.min(MAX_LINES, choices.length)).map(({ values }, at) => {
    const { machine } = choices[at];
    return { y: values, step: true, color: seriesColor(machine), label: target.rules && machineName(machine) };
  });
  const title = target.as === 'loads' ? 'Loads' : 'Values';
  const kept = machines === undefined ? 0 : machines - choices.filter(({ machine }) => machine < machines).length;
  return (
    <>
      <Columns {...{ table, choices, machines }} maxColumns={target.maxColumns} onChange={setChoices} />
      <div className="import-outcome stack">
        <Section title="Convert, trim and resample">
          <Meaning as={as} onChange={setMeaning} />
          <Timing {...{ table, window, grid, unit }} onWindow={setWindow} onUnit={setUnit} />
        </Section>
        <Chart
          title={traces.length > MAX_LINES ? `${title} of the first ${MAX_LINES} columns` : title}
          description="What the lab will get, step by step."
          height={13}
          grow={0}
          x={{ label: 'step', min: 0, max: traces[0]?.values.length }}
          y={target.as === 'loads' ? { min: 0 } : {}}
          lines={lines}
        />
        <div className="import-finish">
          {fault ? (
            <FaultLine fault={fault} />
          ) : (
            <p className="note" role="status">
              {plural(choices.length, 'column')} of {plural(grid.count, 'step')}. {notes.join(' ')}{' '}
              {machines !== undefined && width > machines && `Adds ${plural(width - machines, 'machine')}. `}
              {kept > 0 && `${plural(kept, 'other machine')} will stay as before.`}
            </p>
          )}
          <button type="button" className="primary" disabled={!!fault || !prepared.current} onClick={apply}>
            Use in the lab
          </button>
        </div>
      </div>
    </>
  );
}
