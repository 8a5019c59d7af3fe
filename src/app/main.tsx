import '../ui/theme.css';
import '../ui/controls/controls.css';
import './layout.css';
import { createRoot } from 'react-dom/client';
import { startLiveRuns } from '../workbench/live.ts';
import { App } from './App.tsx';
import { startModes } from './mode.ts';
import { startNavigation } from './navigation.ts';
import { startOffline } from './offline.ts';
import { startShortcuts } from './shortcuts.ts';

startLiveRuns();
startModes();
startNavigation();
startOffline();
startShortcuts();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
