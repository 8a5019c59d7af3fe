import { readNumber } from '../../../../core/text/number.ts';
import { Section } from '../../../../ui/controls/groups.tsx';
import { formatNumber } from '../../../../ui/format.ts';
import { OptionalNumberCell, TextCell } from '../../../../workbench/cells.tsx';
import { commitText, NumberCell, NumberField } from '../../../../workbench/fields.tsx';
import { edit, useScenario } from '../../../../workbench/store.ts';
import type { FederationScenario } from '../../scenario.ts';
import { NamedList, NameMenu, ServerTicks } from './parts.tsx';
import { Queries } from './Queries.tsx';

const readPaths = (text: string) =>
  text
    .trim()
    .split(/,?\s+/)
    .map((word) => readNumber(word));

function AccessPaths({ path, name, paths }: { path: string; name: string; paths: number[] }) {
  const commit = (typed: string) => commitText(path, typed, readPaths, (value) => edit(path, value));
  return <TextCell path={path} label={`Access paths of ${name}`} text={paths.join(', ')} onCommit={commit} />;
}

/** A number cell for each field, labelled by its heading. */
const numberCells = (fields: Record<string, string>, path: string, name: string) =>
  Object.entries(fields).map(([field, heading]) => (
    <NumberCell key={field} path={`${path}.${field}`} label={`${heading} of ${name}`} />
  ));

const SERVER_FIELDS = {
  slots: 'Slots',
  work: 'Work (s)',
  network: 'Network (s)',
  load: 'First load',
  failures: 'First errors',
};
const CLASS_FIELDS = { goal: 'Goal (s)', otherTiers: 'Other tiers (s)', weight: 'Traffic weight' };

export default function Setup() {
  const scenario = useScenario<FederationScenario>();
  const { servers, queries } = scenario;
  return (
    <div className="stack federation-sheet">
      <NamedList
        scenario={scenario}
        list="servers"
        title="Servers"
        noun="server"
        columns={[...Object.values(SERVER_FIELDS), 'Estimate (s)', 'Access paths']}
        cells={(path, name, index) => [
          ...numberCells(SERVER_FIELDS, path, name),
          <OptionalNumberCell
            key="estimate"
            path={`${path}.estimate`}
            label={`Estimate of ${name}`}
            placeholder={formatNumber(servers[index].work + servers[index].network)}
          />,
          <AccessPaths key="paths" path={`${path}.accessPaths`} name={name} paths={servers[index].accessPaths} />,
        ]}
      >
        <p className="note">
          Work is the true time for a fragment of size 1. The estimate is what the optimizer believes; left blank, it is
          work plus network. Each access path is a way to run a fragment, as a multiple of its cost.
        </p>
      </NamedList>
      <NamedList
        scenario={scenario}
        list="tables"
        title="Replicas"
        noun="table"
        columns={['Held on']}
        cells={(path, name) => [
          <ServerTicks key="replicas" path={`${path}.replicas`} label={`${name} is held on`} servers={servers} />,
        ]}
      />
      <Queries scenario={scenario} />
      <NamedList
        scenario={scenario}
        list="classes"
        title="Service classes"
        noun="class"
        columns={['Query', ...Object.values(CLASS_FIELDS)]}
        cells={(path, name) => [
          <NameMenu key="query" path={`${path}.query`} label={`Query of ${name}`} items={queries} />,
          ...numberCells(CLASS_FIELDS, path, name),
        ]}
      >
        <p className="note">
          A goal is end to end. Time in the web and application tiers leaves less of it for the query.
        </p>
      </NamedList>
      <Section title="Integrator, which merges the fragments">
        <div className="pair">
          <NumberField path="integrator.slots" label="Slots" />
          <NumberField path="integrator.load" label="First load" />
        </div>
      </Section>
    </div>
  );
}
