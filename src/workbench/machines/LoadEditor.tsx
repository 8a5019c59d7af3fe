import { lazy, type ReactNode, Suspense } from 'react';
import type { Load } from '../../core/load-schema.ts';
import { FaultAt, NumberCell, useField } from '../fields.tsx';
import { LOAD_NAMES, LOAD_PARAMETERS, reshape } from './shapes.ts';

const TraceField = lazy(() => import('./TraceField.tsx'));

interface LoadEditorProps {
  /** Where locks and faults are looked up. */
  path: string;
  /** Whose load it is, for screen readers. */
  owner: string;
  load: Load;
  onChange(path: string, load: object): boolean;
  before?: ReactNode;
  after?: ReactNode;
}

/** A load's shape and its numbers. A constant fits on one line. */
export function LoadEditor({ path, owner, load, onChange, before, after }: LoadEditorProps) {
  const { locked, hidden } = useField(path);
  if (hidden) return null;
  const cells = Object.entries(LOAD_PARAMETERS[load.kind]).map(([name, label]) => (
    <div key={name}>
      {load.kind !== 'constant' && <div className="note">{label}</div>}
      <NumberCell
        path={`${path}.${name}`}
        label={`${label}, ${owner}`}
        value={load[name as keyof Load] as unknown as number}
        onChange={(value) => onChange(`${path}.${name}`, { ...load, [name]: value })}
      />
    </div>
  ));
  return (
    <div className="load">
      <div className="load-line">
        {before}
        <select
          aria-label={`Load shape, ${owner}`}
          disabled={locked}
          value={load.kind}
          onChange={({ target }) => onChange(path, reshape(load, target.value as Load['kind']))}
        >
          {Object.entries(LOAD_NAMES).map(([kind, name]) => (
            <option key={kind} value={kind}>
              {name}
            </option>
          ))}
        </select>
        {load.kind === 'constant' && cells}
        {after}
      </div>
      {load.kind === 'trace' ? (
        <Suspense>
          <TraceField
            path={`${path}.values`}
            owner={owner}
            values={load.values}
            onChange={(values) => onChange(`${path}.values`, { ...load, values })}
          />
        </Suspense>
      ) : (
        load.kind !== 'constant' && <div className="load-numbers">{cells}</div>
      )}
      <FaultAt path={path} beneath />
    </div>
  );
}
