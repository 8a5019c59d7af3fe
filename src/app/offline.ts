import { create } from 'zustand';

/** A newer release that has been fetched and is waiting. It never takes over an open page unasked. */
export const useUpdate = create<{ waiting: ServiceWorker | null }>(() => ({ waiting: null }));

/** Lets the first result be drawn before the other labs are fetched. */
const DELAY_MS = 2000;

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  const check = () => registration.active && useUpdate.setState({ waiting: registration.waiting });
  const watch = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  watch();
  check();
}

export function startOffline(): void {
  // Service workers are refused on plain http and where storage is denied. The page needs none.
  if (import.meta.env.MODE === 'production') setTimeout(() => register().catch(() => {}), DELAY_MS);
}

/** The address holds the scenario, so the reload loses nothing. */
export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  useUpdate.getState().waiting?.postMessage({ type: 'SKIP_WAITING' });
}
