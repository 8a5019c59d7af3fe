import { Section } from '../../ui/controls/groups.tsx';
import { DownloadButton } from '../../workbench/DownloadButton.tsx';
import { setParams, useScenario, useView } from '../../workbench/store.ts';
import { ChartExports } from './ChartExports.tsx';
import './export.css';

export default function Export() {
  const { Exports } = useView();
  const scenario = useScenario();
  return (
    <>
      <Section title="Charts on this tab">
        <ChartExports />
      </Section>
      <Section title="Numbers">
        <div className="row">
          <DownloadButton job="csv" input={scenario}>
            Save CSV
          </DownloadButton>
          <button type="button" onClick={() => setParams({ panel: 'table' })}>
            Show as a table
          </button>
        </div>
      </Section>
      {Exports && <Exports scenario={scenario} />}
    </>
  );
}
