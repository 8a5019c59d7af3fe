import { range } from 'd3-array';
import { useEffect, useRef } from 'react';
import { prefersReducedMotion } from '../../../ui/appearance.ts';
import { movesIn } from '../replay.ts';
import { MOVE_COLOR, type Placing } from './network-shapes.ts';
import type { Scene } from './scene.ts';

const TRAVEL_MS = 750;
const MAX_DOTS = 1500;
const MAX_DOTS_PER_LINK = 5;

/** The tasks that cross one link in one round. */
interface Convoy {
  from: number;
  to: number;
  tasks: number;
}

export function convoysIn({ result }: Scene, round: number, sender?: number): Convoy[] {
  const convoys = new Map<number, Convoy>();
  const [first, end] = movesIn(result, round);
  for (const move of range(first, end, sender === undefined ? Math.ceil((end - first) / MAX_DOTS) : 1)) {
    const [from, to] = [result.moves.from[move], result.moves.to[move]];
    if (sender !== undefined && from !== sender) continue;
    const link = from * result.nodes.capacity.length + to;
    const convoy = convoys.get(link) ?? { from, to, tasks: 0 };
    convoy.tasks++;
    convoys.set(link, convoy);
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
export function MovingTasks({ at, convoys }: { at: Placing; convoys: Convoy[] }) {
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
