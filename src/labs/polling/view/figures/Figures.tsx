import { type ReactNode, useState } from 'react';
import { Toggle } from '../../../../ui/controls/Toggle.tsx';
import { useWorkbench } from '../../../../workbench/store.ts';
import { PAPER_CAP, type PollingScenario } from '../../scenario.ts';
import type { PollingProps, PollingRun } from '../series.ts';
import { FirstFit, LimitViolations } from './RunFigures.tsx';
import { SweepFigure } from './SweepFigure.tsx';
import { capSweep, coherencySweep, weightSweep } from './sweeps.ts';

const FIGURES = {
  probes: {
    label: 'Fig. 2',
    caption: 'The short polls from which the first model is fitted. Much of y is noise that the TTR does not explain.',
    draw: (run) => <FirstFit {...run} />,
  },
  windows: {
    label: 'Fig. 3',
    caption: 'The paper finds far fewer limit violations with a moving window. Here that takes a change of regime.',
    draw: (run) => <LimitViolations {...run} />,
  },
  coherency: {
    label: 'Figs 4, 5, 7',
    caption:
      'The paper finds 4% overhead at any c, which takes the positional form with K = 60. Detuning changes little.',
    draw: (run) => <SweepFigure key="coherency" {...run} sweep={coherencySweep(run.scenario)} />,
  },
  cap: {
    label: 'Fig. 6',
    caption:
      'Proportional control under a constant cap. A low cap gives fidelity even on a fast stock, and costs polls.',
    draw: (run) => <SweepFigure key={`cap ${run.scenario.trace.kind}`} {...run} sweep={capSweep(run.scenario)} />,
  },
  weight: {
    label: 'Figs 8, 9',
    caption:
      'The two inputs mirror each other. The paper finds that R matters over four decades for 1/TTR and one for TTR.',
    draw: (run) => <SweepFigure key="weight" {...run} sweep={weightSweep(run.scenario)} />,
  },
} satisfies Record<string, { label: string; caption: string; draw(run: PollingRun): ReactNode }>;

type FigureId = keyof typeof FIGURES;

const OPTIONS = (Object.keys(FIGURES) as FigureId[]).map((value) => ({ value, label: FIGURES[value].label }));

/** The figure that a scenario has most to do with, so that each preset opens on its own. */
function figureFor({ controller, trace, identification, cap }: PollingScenario): FigureId {
  if (controller.kind === 'lqr') return 'weight';
  if (trace.kind === 'regime') return 'windows';
  if (identification.window === 'fixed') return 'probes';
  return !cap.adaptive && cap.max < PAPER_CAP ? 'cap' : 'coherency';
}

function Chooser(run: PollingRun) {
  const [id, setId] = useState(() => figureFor(useWorkbench.getState().setup.scenario as PollingScenario));
  return (
    <>
      <Toggle label="Figure" options={OPTIONS} value={id} onChange={setId} />
      <p className="note">{FIGURES[id].caption}</p>
      {FIGURES[id].draw(run)}
    </>
  );
}

/** The paper's figures, drawn again for the present trace and settings. */
export default function Figures({ scenario, result }: PollingProps) {
  const openings = useWorkbench((state) => state.openings);
  return <Chooser key={openings} scenario={scenario} result={result} />;
}
