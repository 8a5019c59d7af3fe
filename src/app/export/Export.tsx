import { useEffect, useState } from 'react';
import type { Scenario } from '../../labs/lab.ts';
import { Section } from '../../ui/controls/groups.tsx';
import { ProgressBar } from '../../ui/controls/ProgressBar.tsx';
import { download } from '../../ui/download.ts';
import { sentence } from '../../ui/format.ts';
import { notify, setParams, useScenario, useView } from '../../workbench/store.ts';
import { runOnPool } from '../../worker/pool.ts';
import { ChartExports } from './ChartExports.tsx';
import './export.css';

function CsvDownload({ scenario, onEnd }: { scenario: Scenario; onEnd(): void }) {
  const [done, setDone] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs once for each scenario asked for
  useEffect(() => {
    const control = new AbortController();
    const { signal } = control;
    void runOnPool({ lab: scenario.lab, job: 'csv', inputs: [scenario] }, { signal, onProgress: setDone }).then(
      ([outcome]) => {
        if (signal.aborted) return;
        if (outcome.fault) notify(`There is no result to save. ${sentence(outcome.fault.reason)}`);
        else download(`${scenario.lab}.csv`, outcome.value as Blob);
        onEnd();
      },
    );
    return () => control.abort();
  }, [scenario]);
  return <ProgressBar label="Writing" done={done} onCancel={onEnd} />;
}

export default function Export() {
  const { Exports } = useView();
  const scenario = useScenario();
  const [saving, setSaving] = useState<Scenario | null>(null);
  return (
    <>
      <Section title="Charts on this tab">
        <ChartExports />
      </Section>
      <Section title="Numbers">
        <div className="row">
          <button type="button" disabled={saving !== null} onClick={() => setSaving(scenario)}>
            Save CSV
          </button>
          <button type="button" onClick={() => setParams({ panel: 'table' })}>
            Show as a table
          </button>
        </div>
        {saving && <CsvDownload scenario={saving} onEnd={() => setSaving(null)} />}
      </Section>
      {Exports && <Exports scenario={scenario} />}
    </>
  );
}
