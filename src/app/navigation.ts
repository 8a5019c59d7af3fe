import type { LabId } from '../labs/lab.ts';
import { type Params, type Route, readRoute, readSetup, type Setup } from '../scenario/link.ts';
import { labOf, readScenario } from '../scenario/read.ts';
import { resetTimeline } from '../ui/chart/timeline.ts';
import {
  adoptAddress,
  isAddressKnown,
  releaseAddress,
  startWritingAddress,
  workInEntry,
} from '../workbench/address.ts';
import { notify, open, type Session, UNRESTRICTED, useWorkbench } from '../workbench/store.ts';
import type { LabView } from '../workbench/view.ts';
import { LABS } from './labs.ts';

/** Work in the labs that are not on screen. */
const parked = new Map<LabId, Session>();

async function loadView(lab: LabId): Promise<LabView> {
  try {
    return await LABS[lab].load();
  } catch {
    throw new Error(`The ${lab} lab could not be loaded. Check your connection and reload.`);
  }
}

/** Shows a lab with `wanted`, or else as it was left, or else on its first preset. */
function show(view: LabView, params: Params, wanted?: Setup): void {
  const { view: current, setup, past, future, openings } = useWorkbench.getState();
  if (view !== current) {
    if (current) parked.set(current.spec.id, { view: current, setup, past, future });
    const first = wanted ?? { scenario: Object.values(view.spec.presets)[0].scenario, pins: [] };
    const session = parked.get(view.spec.id) ?? { view, setup: first, past: [], future: [] };
    resetTimeline();
    useWorkbench.setState({ ...session, params, openings: openings + 1, refusal: null, restriction: UNRESTRICTED });
  }
  if (wanted) open(wanted.scenario, wanted.pins);
  useWorkbench.setState({ params, notice: null });
}

let visits = 0;

/** Shows what the address holds. A link that cannot be read leaves a working page, and stays in the address bar. */
async function followAddress(): Promise<void> {
  if (isAddressKnown()) return;
  const visit = ++visits;
  releaseAddress();
  let view = useWorkbench.getState().view;
  try {
    const { lab, params }: Route = readRoute(location.hash);
    view = await loadView(lab);
    const { s, pins, ...rest } = params;
    const linked = s !== undefined || pins !== undefined;
    const kept = linked ? undefined : await workInEntry();
    if (visit !== visits) return;
    show(view, rest, linked ? readSetup(view.spec, params) : kept);
    adoptAddress(!linked);
  } catch (error) {
    const { message } = error as Error;
    notify(message);
    show(view ?? (await loadView('tuning')), {});
    notify(/^Th(is|e) /.test(message) ? message : `This link could not be opened. ${message}`);
    adoptAddress(false);
  }
}

/** Opens an unchecked scenario, such as a file's, in its own lab. Throws if it is not valid. */
export async function openScenario(input: unknown, params = useWorkbench.getState().params): Promise<void> {
  const view = await loadView(labOf(input));
  const scenario = readScenario(view.spec, input);
  const state = useWorkbench.getState();
  const pins = (view === state.view ? state : parked.get(view.spec.id))?.setup.pins ?? [];
  show(view, params, { scenario, pins });
}

export function startNavigation(): void {
  startWritingAddress();
  // A failure here has already been put in the notice.
  const follow = () => void followAddress().catch(() => {});
  addEventListener('popstate', follow);
  addEventListener('hashchange', follow);
  follow();
}
