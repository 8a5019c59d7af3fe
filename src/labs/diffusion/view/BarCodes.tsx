import { group, range } from 'd3-array';
import { useAppearance } from '../../../ui/appearance.ts';
import { shorten } from '../../../ui/chart/annotations.tsx';
import { type FigureProps, Picture, type Size } from '../../../ui/chart/Picture.tsx';
import type { Pen } from '../../../ui/chart/shapes.ts';
import { membersOf } from '../function-sets.ts';
import { type DiffusionScenario, FUNCTION_COUNT } from '../scenario.ts';
import { functionName, NAME_WIDTH, nodeName } from './words.ts';

/** More rows than this would be thinner than a pixel. */
export const MAX_BAR_CODES = 1200;
/** The space between blocks, in rows. */
const BLOCK_GAP = 0.6;
const COLUMN_GAP = 10;
/** Columns are added until a row is about this tall, in pixels. */
const WANTED_ROW = 6;
const NARROWEST_COLUMN = 50;
/** Slanted names collide over cells narrower than this, in pixels. */
const SLANTED_CELL = 22;

interface BarCodesProps extends FigureProps {
  scenario: DiffusionScenario;
  functions: Int32Array;
  /** The nodes in order, in blocks that are set apart. */
  blocks: number[][];
  colorOf(node: number, member: number, block: number): string;
}

/** Function sets as rows of marks, one place for each function, flowing down columns like a newspaper. */
export function BarCodes({ scenario, functions, blocks, colorOf, ...figure }: BarCodesProps) {
  const { scale } = useAppearance();
  const named = scenario.campus !== null;
  const places = scenario.campus?.meals.length ?? FUNCTION_COUNT;
  const rows = blocks
    .flatMap((nodes, block) => nodes.map((node) => ({ node, block })))
    .slice(0, MAX_BAR_CODES)
    .map((row, index) => ({ ...row, offset: index + BLOCK_GAP * row.block }));
  const length = (rows.at(-1)?.offset ?? 0) + 1;

  function draw({ width, height }: Size) {
    const upright = width < (120 + SLANTED_CELL * places) * scale;
    const margins = upright ? [84, 86, 0] : [84, 66, 36];
    const [left, top, right] = named ? margins.map((margin) => margin * scale) : [0, 4, -COLUMN_GAP];
    const wanted = Math.ceil((length * WANTED_ROW) / height);
    const columns = named ? 1 : Math.min(Math.max(2, wanted), Math.floor(width / NARROWEST_COLUMN));
    const perColumn = Math.ceil(length / columns);
    const rowHeight = Math.min(30 * scale, (height - top) / (perColumn + 1));
    const columnWidth = (width - left - right) / columns;
    const cell = (columnWidth - COLUMN_GAP) / places;
    const inset = Math.min(1.5, rowHeight / 10, cell / 10);
    const x = (offset: number, member: number) => left + Math.floor(offset / perColumn) * columnWidth + member * cell;
    const y = (offset: number) => top + (offset % perColumn) * rowHeight;
    const marks = rows.flatMap((row) => membersOf(functions[row.node]).map((member) => ({ ...row, member })));
    const traceRows = (pen: Pen) => {
      for (const { offset } of rows) pen.rect(x(offset, 0), y(offset) + inset, places * cell, rowHeight - 2 * inset);
    };
    const byColor = group(marks, ({ node, member, block }) => colorOf(node, member, block));
    const shapes = Array.from(byColor, ([fill, some]) => ({
      fill,
      trace(pen: Pen) {
        for (const { offset, member } of some) {
          pen.rect(x(offset, member) + inset, y(offset) + inset, cell - 2 * inset, rowHeight - 2 * inset);
        }
      },
    }));
    const svg = named && (
      <>
        {rows.map(({ node, offset }) => (
          <text key={node} x={left - 6} y={y(offset) + rowHeight / 2} dy="0.35em" textAnchor="end">
            {shorten(nodeName(scenario, node), NAME_WIDTH)}
          </text>
        ))}
        {range(places).map((member) => (
          <text
            key={member}
            dy="0.3em"
            transform={`translate(${x(0, member + 0.5)} ${top - 6}) rotate(${upright ? -90 : -45})`}
          >
            {shorten(functionName(scenario, member), NAME_WIDTH)}
          </text>
        ))}
      </>
    );
    return { shapes: [{ trace: traceRows, fill: 'var(--grid)' }, ...shapes], svg };
  }

  // Every named row needs the height of its name.
  const height = named ? Math.max(figure.height ?? 0, 4.5 + 0.75 * length) : figure.height;
  return <Picture {...figure} height={height} draw={draw} />;
}
