import { Section } from '../../../ui/controls/groups.tsx';
import { formatNumber, plural } from '../../../ui/format.ts';
import { KindField, NumberField, SelectField } from '../../../workbench/fields.tsx';
import { ImportTraces } from '../../../workbench/import/ImportTraces.tsx';
import { MoreSettings } from '../../../workbench/MoreSettings.tsx';
import { update } from '../../../workbench/store.ts';
import { MAX_SAMPLES, MAX_TRACE_NAME, type PollingScenario, type TraceSource } from '../scenario.ts';
import { typicalCoherency } from '../typical-coherency.ts';

const GENERATED = { stock: 'Generated stock', walk: 'Random walk', regime: 'Change of regime' };
const STOCKS = { IBM: 'IBM (fast)', CSCO: 'CSCO (medium)', LU: 'LU (slow)' };

/** A recorded trace's coherency is in its own units, so it goes when the trace does. */
function changeKind(kind: string): boolean {
  return update<PollingScenario>('trace', (scenario) => ({
    ...scenario,
    trace: { kind },
    coherency: scenario.trace.kind === 'recorded' ? undefined : scenario.coherency,
  }));
}

/** An imported trace comes with a coherency in its own units. */
function withRecorded(
  scenario: PollingScenario,
  [{ name, values }]: { name: string; values: number[] }[],
  sampleSeconds: number | null,
): PollingScenario {
  const trace: TraceSource = { kind: 'recorded', name: name.slice(0, MAX_TRACE_NAME), values, sampleSeconds };
  return { ...scenario, trace, coherency: typicalCoherency(trace) };
}

function Shape({ trace }: { trace: TraceSource }) {
  const clustering = (
    <NumberField path="trace.clustering" label="Volatility clustering" slider={{ min: 0, max: 1, step: 0.05 }} />
  );
  switch (trace.kind) {
    case 'stock':
      return (
        <>
          <SelectField path="trace.stock" label="Like" options={STOCKS} />
          {clustering}
        </>
      );
    case 'walk':
      return (
        <>
          <div className="pair">
            <NumberField path="trace.step" label="Step" />
            <NumberField path="trace.samples" label="Length" />
          </div>
          {clustering}
        </>
      );
    case 'regime':
      return (
        <MoreSettings title="Step sizes and times" paths={['trace']}>
          <NumberField path="trace.before" label="Step before" />
          <NumberField path="trace.after" label="Step after" />
          <NumberField path="trace.at" label="Changes at" unit="s" />
          <NumberField path="trace.samples" label="Length" unit="s" />
        </MoreSettings>
      );
    case 'recorded':
      return (
        <p className="note">
          {trace.name && `${trace.name}: `}
          {plural(trace.values.length, 'sample')}
          {trace.sampleSeconds && `, ${formatNumber(trace.sampleSeconds)} s apart`}.
        </p>
      );
  }
}

export function SourceControls({ trace }: { trace: TraceSource }) {
  const typical = typicalCoherency(trace);
  return (
    <Section
      title="Source"
      action={<ImportTraces as="values" maxColumns={1} maxSamples={MAX_SAMPLES} toScenario={withRecorded} />}
    >
      <KindField
        path="trace"
        label="Trace"
        options={trace.kind === 'recorded' ? { ...GENERATED, recorded: 'Imported' } : GENERATED}
        onChange={changeKind}
      />
      <Shape trace={trace} />
      <NumberField
        path="coherency"
        symbol="c"
        label="error allowed"
        slider={{ min: typical / 10, max: typical * 10, log: true }}
      />
    </Section>
  );
}
