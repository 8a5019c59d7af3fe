import { useState } from 'react';
import type { Machine } from '../../core/load-schema.ts';
import { resizedTo } from '../../core/machine-edits.ts';
import { grouped } from '../../ui/format.ts';
import { EditButton, NumberField } from '../fields.tsx';
import { refuse, update } from '../store.ts';
import { LoadEditor } from './LoadEditor.tsx';
import { MachineMenu } from './MachineMenu.tsx';
import type { MachineRules, WithMachines } from './Machines.tsx';

export default function ManyMachines<S extends WithMachines>({
  machines,
  rules,
}: {
  machines: Machine[];
  rules: MachineRules<S>;
}) {
  const [ends, setEnds] = useState([0, Infinity]);
  const [from, to] = ends.map((end) => Math.min(end, machines.length - 1));
  const [first, last] = [Math.min(from, to), Math.max(from, to)];

  function setCount(count: number): boolean {
    if (!Number.isInteger(count) || count < 2 || count > rules.max)
      return refuse('machines.length', `must be a whole number from 2 to ${grouped(rules.max)}`);
    return update<S>('machines.length', (scenario) => rules.withMachines(scenario, resizedTo(count)));
  }

  function setLoads(path: string, loadAt: (along: number) => object): boolean {
    const changed = machines.map((machine, index) =>
      index < first || index > last ? machine : { load: loadAt((index - first) / (last - first || 1)) },
    );
    return update<S>(path, (scenario) => ({ ...scenario, machines: changed }));
  }

  const [low, high] = [machines[first].load, machines[last].load];
  const spread =
    low.kind === 'constant' && high.kind === 'constant'
      ? (along: number) => ({
          kind: 'constant',
          level: Number((low.level + (high.level - low.level) * along).toPrecision(4)),
        })
      : undefined;

  return (
    <>
      <NumberField
        path="machines.length"
        label="Number of machines"
        hint="Press Enter to apply."
        value={machines.length}
        onChange={setCount}
        patient
      />
      <div className="row">
        Give
        <MachineMenu
          label="First machine to set"
          count={machines.length}
          value={from}
          onChange={(index) => setEnds([index, ends[1]])}
        />
        to
        <MachineMenu
          label="Last machine to set"
          count={machines.length}
          value={to}
          onChange={(index) => setEnds([ends[0], index])}
        />
        this load:
      </div>
      <LoadEditor
        path="machines.many"
        owner="the chosen machines"
        load={low}
        onChange={(path, load) => setLoads(path, () => load)}
      />
      <div className="row">
        <EditButton path="machines.many" className="small" onClick={() => setLoads('machines.many', () => low)}>
          Apply to them
        </EditButton>
        <EditButton
          path="machines.many"
          className="small"
          disabled={!spread}
          title="Constant loads in even steps from the first machine's to the last's"
          onClick={() => spread && setLoads('machines.many', spread)}
        >
          Spread evenly
        </EditButton>
      </div>
    </>
  );
}
