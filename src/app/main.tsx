import '../ui/theme.css';
import '../ui/controls/controls.css';
import './layout.css';
import { createRoot } from 'react-dom/client';
import { startLiveRuns } from '../workbench/live.ts';
import { App } from './App.tsx';
import { startNavigation } from './navigation.ts';
import { startShortcuts } from './shortcuts.ts';

startLiveRuns();
startNavigation();
startShortcuts();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
