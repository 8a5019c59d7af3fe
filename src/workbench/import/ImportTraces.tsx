import type { Scenario } from '../../labs/lab.ts';
import { setParams, useView, useWorkbench } from '../store.ts';
import { type ImportTarget, targets } from './target.ts';

/** The button that opens the import panel. */
export function ImportTraces<S extends Scenario>(target: ImportTarget<S>) {
  const { id } = useView().spec;
  const locked = useWorkbench((state) => state.restriction.open !== null);

  function openPanel(): void {
    targets.set(id, target as unknown as ImportTarget);
    setParams({ panel: 'import' });
  }

  return (
    <button type="button" className="small" data-opens="import" disabled={locked} onClick={openPanel}>
      Import a table
    </button>
  );
}
