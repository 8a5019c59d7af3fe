import { useAppearance } from '../../../ui/appearance.ts';
import { CHARACTER, shorten } from '../../../ui/chart/annotations.tsx';
import type { DiffusionScenario } from '../scenario.ts';
import type { Placing } from './network-shapes.ts';
import { NAME_WIDTH } from './words.ts';

const LINE_HEIGHT = 11;

interface Label {
  node: number;
  text: string;
  x: number;
  y: number;
}

/** Cafeterias are named where there is room. */
export function NodeNames({ at, scenario }: { at: Placing; scenario: DiffusionScenario }) {
  const { scale } = useAppearance();
  const cafeterias = scenario.campus?.cafeterias ?? [];
  if (cafeterias.length !== at.count) return null;
  const collide = (a: Label, b: Label) =>
    Math.abs(a.y - b.y) < LINE_HEIGHT * scale &&
    Math.abs(a.x - b.x) < (CHARACTER * scale * (a.text.length + b.text.length)) / 2;
  const labels: Label[] = [];
  for (const [node, { name }] of cafeterias.entries()) {
    const [above, below] = [-at.radius(node) - 5 * scale, at.radius(node) + 13 * scale];
    // The side away from the cluster's links is tried first.
    const free = (at.isHigh(node) ? [above, below] : [below, above])
      .map((offset) => ({ node, text: shorten(name, NAME_WIDTH), x: at.x(node), y: at.y(node) + offset }))
      .filter(({ y }) => y > 0 && y < at.height + 3 * scale)
      .find((label) => !labels.some((other) => collide(label, other)));
    if (free) labels.push(free);
  }
  return labels.map(({ node, text, x, y }) => (
    <text key={node} className="halo" textAnchor="middle" x={x} y={y}>
      {text}
    </text>
  ));
}
