import { Section } from '../../../ui/controls/groups.tsx';
import { DownloadButton } from '../../../workbench/DownloadButton.tsx';
import { isLqr, type TuningScenario } from '../scenario.ts';

export default function Scripts({ scenario }: { scenario: TuningScenario }) {
  return (
    <Section title="Check it yourself">
      <p className="note">
        For an LQR controller: a short script that redoes this run with another tool’s Riccati solver.
      </p>
      {isLqr(scenario.controller) && (
        <div className="row">
          <DownloadButton job="script" input={{ scenario, language: 'python' }}>
            Python script
          </DownloadButton>
          <DownloadButton job="script" input={{ scenario, language: 'octave' }}>
            MATLAB/Octave script
          </DownloadButton>
        </div>
      )}
    </Section>
  );
}
