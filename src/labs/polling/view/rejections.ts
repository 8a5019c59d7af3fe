import type { Rejection } from '../result.ts';

export const REJECTIONS: Record<Rejection, string> = {
  singular: 'the TTR or y varied too little to determine a model',
  unstable: 'the model is unstable, so it has no ultimate gain',
  'wrong-sign': 'the model says that waiting longer gives no larger change',
  'not-stabilizable': 'the model has a growing mode that the input cannot move',
};
