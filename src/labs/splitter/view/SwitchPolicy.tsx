import type { ReactNode } from 'react';
import { EditButton } from '../../../workbench/fields.tsx';
import { edit } from '../../../workbench/store.ts';
import { CONTENDERS } from '../cases.ts';

/** Stands in for a picture that the chosen policy does not have, and offers those that do. */
export function SwitchPolicy({ choices, children }: { choices: (keyof typeof CONTENDERS)[]; children: ReactNode }) {
  return (
    <div className="stack splitter-empty">
      <p>{children}</p>
      <div className="row">
        {choices.map((name) => (
          <EditButton key={name} path="controller" onClick={() => edit('controller', CONTENDERS[name])}>
            Use {name.toLowerCase()}
          </EditButton>
        ))}
      </div>
    </div>
  );
}
