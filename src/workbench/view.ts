import type { ComponentType } from 'react';
import type { LabSpec, Result, Scenario } from '../labs/lab.ts';
import type { Pin } from '../scenario/link.ts';

/** A result with the scenario that gave it, which may be an edit behind the controls. */
export interface Run<S = Scenario, R = Result> {
  scenario: S;
  result: R;
}

export interface PinnedRun<S = Scenario, R = Result> extends Run<S, R> {
  name: string;
  dash: number[];
}

export interface RunProps<S = Scenario, R = Result> extends Run<S, R> {
  pins: PinnedRun<S, R>[];
}

export interface Verdict {
  tone: 'good' | 'warn' | 'bad';
  headline: string;
  detail: string;
}

export interface Tab<S, R> {
  id: string;
  label: string;
  Component: ComponentType<RunProps<S, R>>;
}

/** What a lab gives the shell. The shell adds presets, undo, pins, the race, links, export and lessons. */
export interface LabView<S extends Scenario = Scenario, R extends Result = Result> {
  spec: LabSpec<S>;
  /** The job to run on every edit, if not `run`. */
  liveJob?: string;
  /** The left column. */
  Controls: ComponentType<{ scenario: S }>;
  /** The one slider that stays on screen with the charts, on a phone too. */
  Knob: ComponentType<{ scenario: S }>;
  /** The middle column. The first tab opens first; load the others with `lazy`. */
  tabs: Tab<S, R>[];
  /** The right column, beneath the verdict and the metrics. */
  Aside?: ComponentType<RunProps<S, R>>;
  /** More ways to take a run away, at the foot of the Export panel. */
  Exports?: ComponentType<{ scenario: S }>;
  verdict(run: Run<S, R>): Verdict;
  /** The metrics to show beside the verdict. The race ranks by the first. */
  headline: string[];
  /** Every method on the same input, for the race. */
  rivals(scenario: S): Pin<S>[];
  /** A small chart of one run in the race. */
  Thumbnail?: ComponentType<Run<S, R> & { title: string }>;
  /** What those charts show, since they have no room to say so. */
  thumbnailShows?: string;
  /** Runs too large to keep several of. Pins and the race then show their metrics only, and charts draw in the background. */
  isLarge?(scenario: S): boolean;
  /** The method and its main setting in a few words, as a pin's first name. */
  name(scenario: S): string;
  /** The parameters in one line, for exported figures. */
  describe(scenario: S): string;
}
