import { least, range } from 'd3-array';
import { type MouseEvent, useEffect, useRef } from 'react';
import { prefersReducedMotion, useAppearance } from '../../../ui/appearance.ts';
import { heatScale } from '../../../ui/chart/heat.ts';
import { type FigureProps, Picture, type Size } from '../../../ui/chart/Picture.tsx';
import { INK } from '../../../ui/chart/palette.ts';
import type { Shape } from '../../../ui/chart/shapes.ts';
import { effectiveLoadsAt, movesIn } from '../replay.ts';
import type { DiffusionScenario } from '../scenario.ts';
import {
  clusterShape,
  lineShape,
  linkShapes,
  MOVE_COLOR,
  masterShape,
  nodeShapes,
  type Placing,
  place,
  traceNodes,
} from './network-shapes.ts';
import type { Scene } from './scene.ts';
import { shorten } from './words.ts';

const SHADES = 16;
const TRAVEL_MS = 750;
const MAX_DOTS = 1500;
const MAX_DOTS_PER_LINK = 5;

/** The tasks that cross one link in one round. */
interface Convoy {
  from: number;
  to: number;
  tasks: number;
}

function convoysIn({ result }: Scene, round: number, sender?: number): Convoy[] {
  const convoys = new Map<string, Convoy>();
  const [first, end] = movesIn(result, round);
  for (const move of range(first, end, sender === undefined ? Math.ceil((end - first) / MAX_DOTS) : 1)) {
    const [from, to] = [result.moves.from[move], result.moves.to[move]];
    if (sender !== undefined && from !== sender) continue;
    const convoy = convoys.get(`${from} ${to}`) ?? { from, to, tasks: 0 };
    convoy.tasks++;
    convoys.set(`${from} ${to}`, convoy);
  }
  return [...convoys.values()];
}

/** Tasks as dots in a row, `progress` of the way to the edge of the node that receives them. */
function dotPath(at: Placing, convoys: Convoy[], size: number, progress: number): string {
  let path = '';
  for (const { from, to, tasks } of convoys) {
    const [dx, dy] = [at.x(to) - at.x(from), at.y(to) - at.y(from)];
    const length = Math.hypot(dx, dy);
    const lead = progress * (length - at.radius(to) - 0.7 * size);
    for (const position of range(Math.min(tasks, MAX_DOTS_PER_LINK))) {
      const share = (lead - 1.2 * size * position) / length;
      if (share * length < at.radius(from) && position > 0) break;
      path += `M${(at.x(from) + share * dx).toFixed(1)} ${(at.y(from) + share * dy).toFixed(1)}h0`;
    }
  }
  return path;
}

/** Glides once, when it first appears. It changes one attribute, so the canvas beneath is not painted again. */
function MovingTasks({ at, convoys }: { at: Placing; convoys: Convoy[] }) {
  const size = Math.max(2, Math.min(6, at.unit / 5));
  const path = useRef<SVGPathElement>(null);
  const started = useRef(performance.now());
  useEffect(() => {
    if (prefersReducedMotion()) return;
    let request = 0;
    (function glide() {
      const progress = Math.min(1, (performance.now() - started.current) / TRAVEL_MS);
      path.current?.setAttribute('d', dotPath(at, convoys, size, progress * (2 - progress)));
      if (progress < 1) request = requestAnimationFrame(glide);
    })();
    return () => cancelAnimationFrame(request);
  });
  return (
    <path ref={path} d={dotPath(at, convoys, size, 1)} stroke={MOVE_COLOR} strokeWidth={size} strokeLinecap="round" />
  );
}

/** Cafeterias are named where there is room. */
export function NodeNames({ at, scenario }: { at: Placing; scenario: DiffusionScenario }) {
  const { scale } = useAppearance();
  const cafeterias = scenario.campus?.cafeterias ?? [];
  if (cafeterias.length !== at.count || at.unit < 32 * scale) return null;
  // On the side away from the cluster's links.
  const offset = (node: number) => (at.isHigh(node) ? -at.radius(node) - 5 * scale : at.radius(node) + 13 * scale);
  return range(at.count).map((node) => (
    <text key={node} className="halo" textAnchor="middle" x={at.x(node)} y={at.y(node) + offset(node)}>
      {shorten(cafeterias[node].name)}
    </text>
  ));
}

interface NetworkPictureProps extends FigureProps {
  scenario: DiffusionScenario;
  scene?: Scene;
  round: number;
  /** The effective load that gets the darkest colour. */
  heaviest: number;
  /** One node, whose links and moves alone are picked out. */
  focus?: { node: number; neighbours: number[] };
  /** A node to ring. */
  marked?: number;
  onPick?(node: number): void;
}

/** The network as a round begins, with the tasks that move in that round. */
export function NetworkPicture(props: NetworkPictureProps) {
  const { scenario, scene, round, heaviest, focus, marked = focus?.node ?? -1, onPick } = props;
  const look = useAppearance();

  function draw(size: Size) {
    if (!scene) return {};
    const { layout, links, result } = scene;
    const at = place(layout, size, look);
    const loads = effectiveLoadsAt(result, round);
    const colors = range(SHADES + 1)
      .map((shade) => shade / SHADES)
      .map(heatScale(look));
    const convoys = convoysIn(scene, round, focus?.node);
    const onOverlay = links.count.random === 0;
    const crossed = convoys.flatMap(({ from, to }) => [from, to]);
    const spokes = focus?.neighbours.flatMap((other) => (other < at.count ? [focus.node, other] : [])) ?? [];
    const shapes: Shape[] = [
      ...(onOverlay ? [clusterShape(at)] : []),
      ...linkShapes(at, links),
      lineShape(at, spokes, INK, 1.4),
      lineShape(at, crossed, MOVE_COLOR, 1.2),
      ...nodeShapes(at, (node) => colors[Math.min(SHADES, Math.ceil((SHADES * loads[node]) / heaviest))]),
      ...(onOverlay ? [masterShape(at, layout)] : []),
      { trace: traceNodes(at, marked >= 0 && marked < at.count ? [marked] : [], 4), stroke: MOVE_COLOR, width: 2 },
    ];
    const pick = ({ clientX, clientY, currentTarget }: MouseEvent<SVGSVGElement>) => {
      const { left, top } = currentTarget.getBoundingClientRect();
      const distance = (node: number) => Math.hypot(left + at.x(node) - clientX, top + at.y(node) - clientY);
      const nearest = least(range(at.count), distance) as number;
      if (distance(nearest) < at.radius(nearest) + 16) onPick?.(nearest);
    };
    return {
      shapes,
      events: onPick && { className: 'pointable', onClick: pick },
      svg: (
        <>
          <MovingTasks key={round} at={at} convoys={convoys} />
          <NodeNames at={at} scenario={scenario} />
        </>
      ),
    };
  }

  return <Picture {...props} draw={draw} />;
}
