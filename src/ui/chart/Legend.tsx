import { INK } from './palette.ts';
import { markerPath } from './shapes.ts';

export interface SwatchStyle {
  color?: string;
  /** A marker, a line (`dash: []` is solid), a colour ramp, or else a filled patch. */
  marker?: number;
  /** Fills the marker. */
  solid?: boolean;
  dash?: number[];
  ramp?: string[];
  opacity?: number;
}

export interface LegendItem extends SwatchStyle {
  label: string;
}

export function Swatch({ color = INK, marker, solid, dash, ramp, opacity }: SwatchStyle) {
  const width = dash || ramp ? 24 : 12;
  return (
    <svg className="swatch" viewBox={`0 0 ${width} 12`} width={`${width / 12}em`} aria-hidden="true" opacity={opacity}>
      {dash && <path d="M0 6H24" stroke={color} strokeWidth={1.5} strokeDasharray={dash.join(' ')} />}
      {marker !== undefined && (
        <path
          d={markerPath(marker, 40)}
          transform={`translate(${width / 2} 6.5)`}
          fill={solid ? color : 'none'}
          stroke={color}
          strokeWidth={1.5}
        />
      )}
      {ramp?.map((fill, i) => (
        <rect key={fill} x={(24 * i) / ramp.length} y={1} width={24 / ramp.length} height={10} fill={fill} />
      ))}
      {!dash && !ramp && marker === undefined && <rect x={1} y={1} width={10} height={10} rx={2} fill={color} />}
    </svg>
  );
}

export function Legend({ items }: { items: LegendItem[] }) {
  return items.map(({ label, ...style }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: users' labels may repeat, and the items hold no state
    <span className="legend-item" key={index}>
      <Swatch {...style} />
      {label}
    </span>
  ));
}
