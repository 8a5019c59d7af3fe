import { Scroll, Section } from '../../../ui/controls/groups.tsx';
import { AddButton, RemoveButton, TextCell } from '../../../workbench/cells.tsx';
import { EmptyTab } from '../../../workbench/EmptyTab.tsx';
import { FaultAt, NumberCell, useField } from '../../../workbench/fields.tsx';
import { edit, refuse, useScenario } from '../../../workbench/store.ts';
import { addCafeteria, addMeal, replaceMeal } from '../campus-edits.ts';
import { type Campus, type DiffusionScenario, MAX_CAFETERIAS, MAX_MEALS, MAX_NAME_LENGTH } from '../scenario.ts';
import { chooseWorld } from './Controls.tsx';
import { useLayout } from './scene.ts';
import { nodeName } from './words.ts';

// Rows and meals are keyed by place: their names are being typed, and may repeat on the way.

function NameCell({ path, label, onCommit }: { path: string; label: string; onCommit(name: string): boolean }) {
  const commit = (name: string) => (name.trim() ? onCommit(name.trim()) : refuse(path, 'a name cannot be empty'));
  return <TextCell path={path} label={label} maxLength={MAX_NAME_LENGTH} onCommit={commit} />;
}

function CafeteriaRow({ campus, index, master }: { campus: Campus; index: number; master: string }) {
  const { name, menu } = campus.cafeterias[index];
  const path = `campus.cafeterias.${index}`;
  const { locked } = useField(`${path}.menu`);
  const serve = (meal: string, served: boolean) =>
    edit(`${path}.menu`, served ? [...menu, meal] : menu.filter((other) => other !== meal));
  return (
    <tr>
      <th scope="row">
        <NameCell
          path={`${path}.name`}
          label={`Name of cafeteria ${index + 1}`}
          onCommit={(to) => edit(`${path}.name`, to)}
        />
      </th>
      <td className="diffusion-capacity">
        <NumberCell path={`${path}.capacity`} label={`Capacity of ${name}`} />
      </td>
      {campus.meals.map((meal) => (
        <td key={meal} className="diffusion-tick">
          {/* A disabled tick is too pale to read, and a locked menu is there to be read. */}
          {locked ? (
            menu.includes(meal) && '✓'
          ) : (
            <input
              type="checkbox"
              aria-label={`${name} serves ${meal}`}
              checked={menu.includes(meal)}
              onChange={({ target }) => serve(meal, target.checked)}
            />
          )}
        </td>
      ))}
      <td className="text diffusion-master">{master}</td>
      <td>
        <RemoveButton
          path="campus.cafeterias"
          what={name}
          disabled={campus.cafeterias.length <= 2}
          onClick={() => edit('campus.cafeterias', campus.cafeterias.toSpliced(index, 1))}
        />
      </td>
    </tr>
  );
}

function Meals({ campus }: { campus: Campus }) {
  const add = (
    <AddButton
      path="campus"
      what="meal"
      disabled={campus.meals.length >= MAX_MEALS}
      onClick={() => edit('campus', addMeal(campus))}
    />
  );
  function remove(meal: string): void {
    const stranded = campus.cafeterias.find(({ menu }) => menu.every((other) => other === meal));
    if (stranded) refuse('campus.meals', `${stranded.name} serves nothing but ${meal}; give it another meal first`);
    else edit('campus', replaceMeal(campus, meal));
  }
  const rename = (meal: string, name: string) =>
    name !== meal && campus.meals.includes(name)
      ? refuse('campus.meals', `there is already a meal called ${name}`)
      : edit('campus', replaceMeal(campus, meal, name));
  return (
    <Section title="Meals" action={add}>
      <div className="tiles diffusion-meals">
        {[...campus.meals.entries()].map(([index, meal]) => (
          <div key={index} className="diffusion-order">
            <NameCell
              path={`campus.meals.${index}`}
              label={`Name of meal ${index + 1}`}
              onCommit={(to) => rename(meal, to)}
            />
            <RemoveButton path="campus" what={meal} onClick={() => remove(meal)} />
          </div>
        ))}
      </div>
      <FaultAt path="campus.meals" beneath />
    </Section>
  );
}

function Cafeterias({ scenario, campus }: { scenario: DiffusionScenario; campus: Campus }) {
  const clusters = useLayout(scenario)?.clusters ?? [];
  function masterOf(node: number): string {
    const cluster = clusters.find(({ members }) => members.includes(node));
    if (!cluster) return '…';
    return cluster.members.length === 1 ? 'alone' : nodeName(scenario, cluster.master);
  }
  const add = (
    <AddButton
      path="campus.cafeterias"
      what="cafeteria"
      disabled={campus.cafeterias.length >= MAX_CAFETERIAS}
      onClick={() => edit('campus', addCafeteria(campus))}
    />
  );
  return (
    <Section title="Cafeterias and their menus" action={add}>
      <Scroll label="Who serves what">
        <table className="cells diffusion-menus">
          <thead>
            <tr>
              <th scope="col">Cafeteria</th>
              {[...['Capacity', ...campus.meals].entries()].map(([index, heading]) => (
                <th key={index} scope="col" className="diffusion-upright">
                  <span>{heading}</span>
                </th>
              ))}
              <th scope="col" className="text diffusion-master">
                Cluster’s master
              </th>
              <td />
            </tr>
          </thead>
          <tbody>
            {[...campus.cafeterias.keys()].map((index) => (
              <CafeteriaRow key={index} campus={campus} index={index} master={masterOf(index)} />
            ))}
          </tbody>
        </table>
      </Scroll>
      <FaultAt path="campus.cafeterias" beneath />
    </Section>
  );
}

export default function Menus() {
  const scenario = useScenario<DiffusionScenario>();
  const { campus } = scenario;
  if (!campus) {
    return (
      <EmptyTab path="campus" offers={{ 'Use the campus cafeterias': () => chooseWorld('campus') }}>
        These nodes are generated, so they have no menus to edit.
      </EmptyTab>
    );
  }
  return (
    <>
      <Cafeterias scenario={scenario} campus={campus} />
      <Meals campus={campus} />
    </>
  );
}
