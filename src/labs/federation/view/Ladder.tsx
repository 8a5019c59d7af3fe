import { max, min } from 'd3-array';
import { useMemo, useRef } from 'react';
import { useAppearance } from '../../../ui/appearance.ts';
import { CHARACTER } from '../../../ui/chart/annotations.tsx';
import { Chart, type Pointing } from '../../../ui/chart/Chart.tsx';
import type { Frame as Plot } from '../../../ui/chart/frame.ts';
import type { Box, Dot } from '../../../ui/chart/marks.ts';
import { BAD, GOOD, INK, MUTED } from '../../../ui/chart/palette.ts';
import { formatPercent } from '../../../ui/format.ts';
import { edit, setParams } from '../../../workbench/store.ts';
import { goalPathAt } from '../edit.ts';
import type { ClassFrame } from '../frame.ts';
import { planCost, uncalibrated } from '../plans.ts';
import type { Costed } from '../routing.ts';
import { type FederationRun, useChosenClass, useFrame, useNow } from './moment.ts';

const DIAMOND = 3;
/** How near a goal, in pixels, a press must be to drag it. */
const GRIP = 16;

/** An axis that holds every goal and cost of the whole run, so that it stays still during playback. */
function costRange({ scenario, result: { series, plans } }: FederationRun, query: number): [number, number] {
  const costsAt = (pick: (row: Float64Array) => number | undefined) => {
    const [factor, reliability] = [series.factor, series.reliability].map((rows) => rows.map((row) => pick(row) ?? 1));
    const beliefs = { ...uncalibrated(0), factor, reliability, integratorFactor: factor[scenario.servers.length] };
    const goals = series.goal.filter((_, index) => scenario.classes[index].query === scenario.queries[query].name);
    return [...plans[query].map((plan) => planCost(plan, beliefs)), ...goals.map((row) => pick(row))];
  };
  const [low = 1, high = 1] = [min(costsAt(min), (cost) => cost), max(costsAt(max), (cost) => cost)];
  return [Math.max(1e-9, low / 1.3), high * 1.3];
}

/** The costs that may take turns: up from the cheapest, or down from the best match. */
function bandOf({ choice: { rule, group } }: ClassFrame, band: number): [number, number] | undefined {
  const { cost } = group[0];
  if (rule === 'near-cheapest') return [cost, cost * (1 + band)];
  return rule === 'best-match' ? [cost / (1 + band), cost] : undefined;
}

/** A rung for each plan in the running, named above or below its dot where there is room. */
function Rungs({ kept, plot: { x, y, top, height } }: { kept: Costed[]; plot: Plot }) {
  const { scale } = useAppearance();
  const rowEnds = [0, 0];
  const names = kept.flatMap(({ plan: { name }, cost }) => {
    const half = (CHARACTER * scale * name.length) / 2 + 3;
    const row = rowEnds.findIndex((end) => end <= x(cost) - half);
    if (row < 0) return [];
    rowEnds[row] = x(cost) + half;
    return { name, cost, lift: row === 0 ? -8 : 15 };
  });
  return (
    <>
      <path d={kept.map(({ cost }) => `M${x(cost)} ${y(0)}V${top + height}`).join('')} stroke={MUTED} opacity={0.35} />
      {names.map(({ name, cost, lift }) => (
        <text key={name} className="label halo" x={x(cost)} y={y(0) + lift * scale} textAnchor="middle">
          {name}
        </text>
      ))}
    </>
  );
}

export function Ladder({ scenario, result }: FederationRun) {
  const now = useNow(scenario);
  const { frame } = useFrame({ scenario, result });
  const { query } = frame.classes[useChosenClass(scenario)];
  const { kept, dropped } = frame.queries[query].ranking;
  const { band } = scenario.controller;
  const [low, high] = useMemo(() => costRange({ scenario, result }, query), [scenario, result, query]);
  const rows = frame.classes
    .map((routed, index) => ({ ...routed, index, goalAt: Math.max(low, routed.budget) }))
    .filter((routed) => routed.query === query)
    .map((routed, position) => ({ ...routed, row: position + 1 }));

  const dots: Dot[] = [
    ...dropped.map(({ cost }) => ({ x: cost, y: 0, color: MUTED, hollow: true, area: 24 })),
    ...kept.map(({ cost }) => ({ x: cost, y: 0, area: 56 })),
    ...rows.flatMap(({ row, goalAt, budget, choice }) => [
      ...choice.group.map(({ cost }) => ({ x: cost, y: row, color: cost <= budget ? INK : BAD, area: 56 })),
      { x: goalAt, y: row, color: GOOD, marker: DIAMOND, area: 80 },
    ]),
  ];
  // In rows, which are taller when they are few.
  const thin = 0.004 * (rows.length + 1);
  const boxes = rows.flatMap((routed): Box[] => {
    const { row, goalAt, budget } = routed;
    const [{ cost }] = routed.choice.group;
    const link = { x0: cost, x1: goalAt, y0: row - thin, y1: row + thin, color: cost <= budget ? GOOD : BAD };
    const ends = bandOf(routed, band);
    return ends
      ? [{ x0: ends[0], x1: ends[1], y0: row - 0.32, y1: row + 0.32, color: MUTED, opacity: 0.18 }, link]
      : [link];
  });

  const dragged = useRef<number>(undefined);
  function onPointer({ x, y, phase, frame: plot }: Pointing): void {
    const pressed = phase === 'press' ? rows[Math.round(y) - 1] : undefined;
    if (pressed) setParams({ class: scenario.classes[pressed.index].name });
    if (phase !== 'drag')
      dragged.current = pressed && Math.abs(plot.x(x) - plot.x(pressed.goalAt)) < GRIP ? pressed.index : undefined;
    else if (dragged.current !== undefined) {
      const path = goalPathAt(scenario, dragged.current, now);
      const goal = Number((x + scenario.classes[dragged.current].otherTiers).toPrecision(3));
      edit(path, goal);
    }
  }

  return (
    <Chart
      title="Cost ladder"
      description="Each plan’s calibrated cost and each class’s goal on one axis. A line joins a goal to its plan."
      height={4.5 + 1.3 * rows.length}
      legend={[
        { label: 'goal (drag it)', color: GOOD, marker: DIAMOND, solid: true },
        { label: 'dropped plan', color: MUTED, marker: 0 },
        { label: `${formatPercent(band)} band`, color: MUTED, opacity: 0.3 },
      ]}
      x={{ label: 'calibrated cost, and goal less other tiers (s)', log: true, min: low, max: high }}
      y={{ names: ['Plans', ...rows.map(({ index }) => scenario.classes[index].name)] }}
      dots={dots}
      boxes={boxes}
      onPointer={onPointer}
      overlay={(plot) => <Rungs kept={kept} plot={plot} />}
    />
  );
}
