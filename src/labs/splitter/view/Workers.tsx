import type { CSSProperties } from 'react';
import { useMoment } from '../../../ui/chart/timeline.ts';
import { Section } from '../../../ui/controls/groups.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { EditButton, useField } from '../../../workbench/fields.tsx';
import { update, useParam, useScenario } from '../../../workbench/store.ts';
import { CLICKED_SLOWDOWN, withLoadToggled } from '../edit.ts';
import type { SplitterScenario } from '../scenario.ts';
import { slowdownsAt, unloadedSpeeds } from '../speeds.ts';
import { FEW, stylesOf } from './cohorts.ts';
import { runAxis, useFilmStart, workerName } from './run.ts';

export function toggleLoad(index: number, time: number): void {
  update<SplitterScenario>('loads', (scenario) => withLoadToggled(scenario, index + 1, time));
}

/** A button for each worker, pressed while it is loaded. */
export function Workers() {
  const scenario = useScenario<SplitterScenario>();
  const time = runAxis(scenario);
  const [cursor, filmStart] = [useMoment(time), useFilmStart(time)];
  const moment = useParam('tab') === 'pipeline' ? filmStart : cursor;
  const { hidden } = useField('loads');
  if (hidden) return null;

  const speeds = unloadedSpeeds(scenario);
  const styles = stylesOf(scenario);
  const few = speeds.length <= FEW;
  return (
    <Section title="Load a worker" action={<span className="note">at {formatNumber(moment, 6)} s</span>}>
      <div className="splitter-workers" data-few={few}>
        {slowdownsAt(scenario, moment).map((slowdown, j) => {
          const speed = `${formatNumber(speeds[j] / slowdown)}/s`;
          return (
            <EditButton
              key={workerName(j)}
              path="loads"
              // Holds the words on the button, so that voice control can find it.
              aria-label={`Load ${few ? workerName(j) : `worker ${j + 1},`} ${speed}`}
              aria-pressed={slowdown > 1}
              style={{ '--worker': styles[j].color } as CSSProperties}
              onClick={() => toggleLoad(j, moment)}
            >
              {few ? workerName(j) : j + 1} {few && <span>{speed}</span>}
            </EditButton>
          );
        })}
      </div>
      <p className="note">
        A click makes it {CLICKED_SLOWDOWN} times slower from the chosen moment on. Another frees it.
      </p>
    </Section>
  );
}
