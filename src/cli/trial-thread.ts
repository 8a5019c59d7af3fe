import { parentPort } from 'node:worker_threads';
import { finish } from '../core/job.ts';
import type { Trial } from '../labs/query/experiments/study.ts';
import { runTrial } from '../labs/query/experiments/trial.ts';

parentPort?.on('message', (trial: Trial) => parentPort?.postMessage(finish(runTrial(trial))));
