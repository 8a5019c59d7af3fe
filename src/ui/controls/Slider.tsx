import { bisectCenter } from 'd3-array';
import { useMemo } from 'react';
import { logLadder } from './ladder.ts';

export interface SliderRange {
  min: number;
  max: number;
  log?: boolean;
  /** On a log slider, 1 keeps to whole numbers. */
  step?: number;
}

interface SliderProps extends SliderRange {
  label: string;
  value: number;
  disabled?: boolean;
  onChange(value: number): void;
}

export function Slider({ label, value, min, max, log, step, disabled, onChange }: SliderProps) {
  const ladder = useMemo(
    () => (log ? logLadder(min, max).filter((rung) => !step || rung % step === 0) : undefined),
    [log, min, max, step],
  );
  const track = ladder
    ? { min: 0, max: ladder.length - 1, step: 1, value: bisectCenter(ladder, value) }
    : { min, max, step: step ?? 10 ** Math.floor(Math.log10((max - min) / 100)), value };
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={String(value)}
      disabled={disabled}
      {...track}
      onChange={({ target }) => onChange(ladder ? ladder[target.valueAsNumber] : target.valueAsNumber)}
    />
  );
}
