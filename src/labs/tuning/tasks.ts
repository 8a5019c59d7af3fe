import { defineTasks } from '../../course/lesson.ts';
import { tuningSpec } from './spec.ts';
import { balance } from './tasks/balance.ts';
import { change } from './tasks/change.ts';
import { clipping } from './tasks/clipping.ts';
import { experiments } from './tasks/experiments.ts';
import { feedback } from './tasks/feedback.ts';
import { moving } from './tasks/moving.ts';
import { poles } from './tasks/poles.ts';
import { weights } from './tasks/weights.ts';

const TOPICS = {
  'Why balance': balance,
  Feedback: feedback,
  'The weights Q and R': weights,
  'Poles and models': poles,
  'Hitting the limits': clipping,
  'Change, noise and delay': change,
  'The price of moving': moving,
  'Reading noisy experiments': experiments,
};

export const tuningTasks = defineTasks(
  tuningSpec,
  Object.entries(TOPICS).flatMap(([topic, lessons]) => lessons.map((lesson) => ({ ...lesson, topic }))),
);
