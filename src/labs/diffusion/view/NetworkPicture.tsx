import { least, range } from 'd3-array';
import type { MouseEvent } from 'react';
import { useAppearance } from '../../../ui/appearance.ts';
import { heatScale } from '../../../ui/chart/heat.ts';
import { type FigureProps, Picture, type Size } from '../../../ui/chart/Picture.tsx';
import { INK, MUTED } from '../../../ui/chart/palette.ts';
import type { Shape } from '../../../ui/chart/shapes.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { convoysIn, MovingTasks } from './MovingTasks.tsx';
import { NodeNames } from './NodeNames.tsx';
import {
  clusterShape,
  lineShape,
  linkShapes,
  MOVE_COLOR,
  masterShape,
  nodeShapes,
  place,
  traceNodes,
} from './network-shapes.ts';
import { loadsAt, type Scene } from './scene.ts';

const SHADES = 16;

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
    if (!scene)
      return {
        svg: (
          <text x={size.width / 2} y={size.height / 2} textAnchor="middle" fill={MUTED}>
            Drawing…
          </text>
        ),
      };
    const { layout, links, result } = scene;
    const at = place(layout, size, look);
    const loads = loadsAt(result, round);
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
