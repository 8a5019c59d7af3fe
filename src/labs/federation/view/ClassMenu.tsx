import { Menu } from '../../../ui/controls/Menu.tsx';
import { setParams } from '../../../workbench/store.ts';
import type { FederationScenario } from '../scenario.ts';
import { useChosenClass } from './moment.ts';

export function ClassMenu({ scenario }: { scenario: FederationScenario }) {
  const names = scenario.classes.map(({ name }) => name);
  const chosen = useChosenClass(scenario);
  return (
    names.length > 1 && (
      <Menu label="Class shown" names={names} value={chosen} onChange={(index) => setParams({ class: names[index] })} />
    )
  );
}
