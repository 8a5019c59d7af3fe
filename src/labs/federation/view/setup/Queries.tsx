import { cross } from 'd3-array';
import { More, Scroll } from '../../../../ui/controls/groups.tsx';
import { AddButton, ListHeadings, RemoveButton, TextCell } from '../../../../workbench/cells.tsx';
import { NumberCell } from '../../../../workbench/fields.tsx';
import { edit } from '../../../../workbench/store.ts';
import { initialPlacement, LIMITS, planCounts } from '../../limits.ts';
import type { FederationScenario } from '../../scenario.ts';
import { NamedList, NameMenu, ServerTicks } from './parts.tsx';

interface QueryProps {
  scenario: FederationScenario;
  index: number;
}

function Fragments({ scenario, index }: QueryProps) {
  const { name, fragments } = scenario.queries[index];
  const list = `queries.${index}.fragments`;
  return (
    <div className="federation-fragments">
      {fragments.map((_, position) => {
        const [path, label] = [`${list}.${position}`, `fragment ${position + 1} of ${name}`];
        return (
          <div key={path}>
            <NameMenu path={`${path}.table`} label={`Table of ${label}`} items={scenario.tables} />
            <NumberCell path={`${path}.size`} label={`Size of ${label}`} />
            <RemoveButton
              path={list}
              what={label}
              disabled={fragments.length === 1}
              onClick={() => edit(list, fragments.toSpliced(position, 1))}
            />
          </div>
        );
      })}
      <AddButton
        path={list}
        what="fragment"
        disabled={fragments.length >= LIMITS.fragments}
        onClick={() => edit(list, [...fragments, fragments.at(-1)])}
      />
    </div>
  );
}

function Joins({ scenario, index }: QueryProps) {
  const { joins, merge } = scenario.queries[index];
  const list = `queries.${index}.joins`;
  const names = scenario.servers.map(({ name }) => name);
  const unlisted = cross(names, names, (a, b) => [...new Set([a, b])]).find(
    (set) => !joins.some(({ servers }) => servers.length === set.length && set.every((name) => servers.includes(name))),
  );
  return (
    <>
      {joins.length > 0 && (
        <Scroll label={`Server sets of ${scenario.queries[index].name}`}>
          <table className="cells federation-setup">
            <ListHeadings columns={['Plan name', 'Servers', 'Merge (s)']} />
            <tbody>
              {joins.map((_, position) => {
                const [path, label] = [`${list}.${position}`, `set ${position + 1}`];
                return (
                  <tr key={path}>
                    <td>
                      <TextCell
                        path={`${path}.name`}
                        label={`Plan name of ${label}`}
                        onCommit={(text) => edit(`${path}.name`, text.trim() || undefined)}
                      />
                    </td>
                    <td>
                      <ServerTicks
                        path={`${path}.servers`}
                        label={`Set ${position + 1} includes`}
                        servers={scenario.servers}
                      />
                    </td>
                    <td>
                      <NumberCell path={`${path}.merge`} label={`Merge cost of ${label}`} />
                    </td>
                    <td>
                      <RemoveButton path={list} what={label} onClick={() => edit(list, joins.toSpliced(position, 1))} />
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </Scroll>
      )}
      <div className="row">
        <AddButton
          path={list}
          what="server set"
          disabled={!unlisted}
          onClick={() => edit(list, [...joins, { servers: unlisted, merge }])}
        />
      </div>
    </>
  );
}

export function Queries({ scenario }: { scenario: FederationScenario }) {
  const counts = planCounts(scenario, initialPlacement(scenario));
  return (
    <NamedList
      scenario={scenario}
      list="queries"
      title="Queries"
      noun="query"
      columns={['Fragments: table and size', 'Merge (s)', 'Plans']}
      cells={(path, name, index) => [
        <Fragments key="fragments" scenario={scenario} index={index} />,
        <NumberCell key="merge" path={`${path}.merge`} label={`Merge cost of ${name}`} />,
        <span key="plans" className="federation-count">
          {counts[index]} of at most {LIMITS.plans}
        </span>,
      ]}
    >
      {scenario.queries.map(({ name, joins }, index) => (
        <More key={name} title={`${name}: server sets with their own merge cost (${joins.length})`}>
          <Joins scenario={scenario} index={index} />
        </More>
      ))}
    </NamedList>
  );
}
