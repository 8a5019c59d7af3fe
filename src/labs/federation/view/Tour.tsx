import { isEqual } from '../../../core/paths.ts';
import { goTo } from '../../../ui/chart/jump.tsx';
import { EditButton } from '../../../workbench/fields.tsx';
import { edit } from '../../../workbench/store.ts';
import { meanResponses } from '../result.ts';
import type { FederationScenario } from '../scenario.ts';
import { TOUR, threeSites, tourEvents } from '../tour.ts';
import { type FederationRun, useFrame, useNow } from './moment.ts';
import { describeCopies, formatTime, siteName } from './words.ts';

const names = (items: { name: string }[]) => items.map(({ name }) => name);

/** Whether a scenario has the sites, the class and the starting placement that the tour speaks of. */
export const isTourStage = ({ servers, classes, tables, duration }: FederationScenario): boolean =>
  isEqual(
    [names(servers), names(classes), tables, duration],
    [names(threeSites.servers), names(threeSites.classes), threeSites.tables, threeSites.duration],
  );

/** The last step whose events have begun by `now`, or -1 if the events are not the tour's. */
function stepAt({ events }: FederationScenario, now: number): number {
  const last = TOUR.findIndex((_, step) => isEqual(tourEvents(step), events));
  return TOUR.findLastIndex((step, index) => index <= last && (step.events[0]?.at ?? 0) <= now);
}

/** Read from the run, so that it stays true whatever the settings. */
function Outcome({ scenario, result }: FederationRun) {
  const now = useNow(scenario);
  const { cycle, frame } = useFrame({ scenario, result });
  const sites = frame.classes[0].choice.group.map(({ plan }) => siteName(scenario, plan.parts[0].server));
  const response = meanResponses(result.series, 0)[cycle];
  const advice = result.advice.findLast(({ at, copies }) => at <= now && copies.length > 0);
  return (
    <>
      <strong>
        Queries go to {sites.join(' and ')}
        {Number.isNaN(response) ? '' : ` and take ${formatTime(response)}`}.
      </strong>{' '}
      {advice && `Last advice, at ${formatTime(advice.at)}: copy ${describeCopies(scenario, advice.copies)}.`}
    </>
  );
}

export function Tour({ scenario, result }: FederationRun) {
  const step = stepAt(scenario, useNow(scenario));
  const show = (index: number) => edit('events', tourEvents(index)) && goTo(TOUR[index].lookAt);
  const atEnd = step < 0 || step === TOUR.length - 1;
  return (
    <section className="federation-tour" aria-label="Guided tour">
      <h3>{step < 0 ? 'Your own events' : `Step ${step + 1} of ${TOUR.length}: ${TOUR[step].title}`}</h3>
      <div className="row">
        <EditButton path="events" className="small" disabled={step <= 0} onClick={() => show(step - 1)}>
          Previous step
        </EditButton>
        <EditButton path="events" className="small primary" onClick={() => show(atEnd ? 0 : step + 1)}>
          {atEnd ? 'Restart tour' : 'Next step'}
        </EditButton>
      </div>
      <p>
        {TOUR[step]?.action} <Outcome scenario={scenario} result={result} />
      </p>
    </section>
  );
}
