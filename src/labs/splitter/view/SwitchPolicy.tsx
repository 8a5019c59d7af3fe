import type { ReactNode } from 'react';
import { EmptyTab } from '../../../workbench/EmptyTab.tsx';
import { edit } from '../../../workbench/store.ts';
import { CONTENDERS } from '../cases.ts';

/** Stands in for a picture that the chosen policy does not have, and offers those that do. */
export function SwitchPolicy({ choices, children }: { choices: (keyof typeof CONTENDERS)[]; children: ReactNode }) {
  const offers = choices.map((name) => [`Use ${name.toLowerCase()}`, () => edit('controller', CONTENDERS[name])]);
  return (
    <EmptyTab path="controller" offers={Object.fromEntries(offers)}>
      {children}
    </EmptyTab>
  );
}
