import type { TuningScenario } from '../scenario.ts';
import { octave } from './octave.ts';
import { python } from './python.ts';
import { flatten, recipeFor } from './recipe.ts';

// MATLAB runs a script only if its name could be a variable's.
const LANGUAGES = {
  python: { fileName: 'balance_lab_run.py', write: python },
  octave: { fileName: 'balance_lab_run.m', write: octave },
};

export type Language = keyof typeof LANGUAGES;

/** A script that redoes an LQR run with that language's own Riccati solver. Throws a FieldError if it cannot. */
export function scriptFor(scenario: TuningScenario, language: Language): { fileName: string; text: string } {
  const { fileName, write } = LANGUAGES[language];
  return { fileName, text: `${flatten(write(recipeFor(scenario))).join('\n')}\n` };
}
