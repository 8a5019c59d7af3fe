import { setParams } from '../../../workbench/store.ts';
import type { FederationScenario } from '../scenario.ts';
import { useChosenClass } from './moment.ts';

export function ClassMenu({ scenario }: { scenario: FederationScenario }) {
  const { classes } = scenario;
  const chosen = classes[useChosenClass(scenario)].name;
  return (
    classes.length > 1 && (
      <select
        className="federation-class-menu"
        aria-label="Class shown"
        value={chosen}
        onChange={({ target }) => setParams({ class: target.value })}
      >
        {classes.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    )
  );
}
