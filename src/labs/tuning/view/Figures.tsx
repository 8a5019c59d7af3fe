import { type CSSProperties, useState } from 'react';
import { Legend } from '../../../ui/chart/Legend.tsx';
import { Section } from '../../../ui/controls/groups.tsx';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { EditButton } from '../../../workbench/fields.tsx';
import { useJobs } from '../../../workbench/jobs.ts';
import { describeLoad } from '../../../workbench/machines/shapes.ts';
import { open } from '../../../workbench/store.ts';
import { verdictText } from '../metrics-info.ts';
import { tuningPresets } from '../presets.ts';
import type { WatchedResult } from '../result.ts';
import { AllocationChart, LoadChart, machineKey } from './charts.tsx';

const FIGURES = {
  6: {
    title: 'Fig. 6: three machines as R falls',
    tile: 'max(12rem, 26%)',
    panels: ['fig6b', 'fig6c', 'fig6d', 'fig6e', 'fig6f'],
  },
  4: {
    title: 'Fig. 4: two machines as R falls',
    tile: 'max(15rem, 34%)',
    panels: ['fig4a', 'fig4b', 'fig4c', 'fig4d'],
  },
} as const;

const CHOICES = ([4, 6] as const).map((value) => ({ value, label: `Fig. ${value}` }));

/** The paper's panels side by side, each one a live run of its preset. */
export default function Figures() {
  const [number, setNumber] = useState<4 | 6>(6);
  const { title, tile, panels } = FIGURES[number];
  const scenarios = panels.map((name) => tuningPresets[name].scenario);
  const { values } = useJobs<WatchedResult>('watch', scenarios);
  const loads = scenarios[0].machines.map(({ load }) => describeLoad(load)).join(', ');
  const results = values.length === panels.length ? values : [];
  return (
    <>
      <Section title={title} action={<Toggle label="Figure" options={CHOICES} value={number} onChange={setNumber} />} />
      <div
        data-parameters={`${title}; Q = I; loads ${loads}`}
        className="tiles"
        style={{ '--tile': tile } as CSSProperties}
      >
        {number === 6 && results[0] && (
          <div className="stack">
            <LoadChart title="(a) Load" result={results[0]} height={9} bare />
            <div className="row note">
              <Legend items={machineKey(scenarios[0].machines)} />
            </div>
          </div>
        )}
        {results.map((result, index) => {
          const { controller } = scenarios[index];
          const name = `(${panels[index].at(-1)}) R = ${'R' in controller && controller.R}`;
          return (
            result && (
              <div className="stack" key={name}>
                <AllocationChart title={name} result={result} height={9} bare />
                <div className="row">
                  <EditButton
                    path=""
                    className="small"
                    aria-label={`Open ${name}`}
                    onClick={() => open(scenarios[index])}
                  >
                    Open
                  </EditButton>
                  <span className="note">{verdictText(result.metrics)}</span>
                </div>
              </div>
            )
          );
        })}
      </div>
      <p className="note">
        Pale bands are the ideal shares. Shaded steps were clipped; under a red strip the shares do not sum to 1.
      </p>
    </>
  );
}
