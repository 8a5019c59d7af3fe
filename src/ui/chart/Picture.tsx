import { type CSSProperties, type ReactNode, type SVGProps, useLayoutEffect, useRef, useState } from 'react';
import { useAppearance } from '../appearance.ts';
import { Legend, type LegendItem } from './Legend.tsx';
import { paintInTurn } from './paint-queue.ts';
import { paint, type Shape } from './shapes.ts';
import './chart.css';

export interface Size {
  width: number;
  height: number;
}

export interface FigureProps {
  title: string;
  /** What it shows, for a screen reader. */
  description?: string;
  legend?: LegendItem[];
  /** Shown at the right of the title: a readout or a small control. Not exported. */
  aside?: ReactNode;
  /** The least height in rem. */
  height?: number;
  /** Its share of any spare height. */
  grow?: number;
  /** For small multiples: no legend on screen, and in a time chart no readout or labels either. */
  bare?: boolean;
}

interface PictureProps extends FigureProps {
  /**
   * `shapes` go on a canvas, which is fast for many marks; `svg` lies over them. Where shapes are costly to work out,
   * give a generator: it is run only when the canvas's turn comes.
   */
  draw(size: Size): { shapes?: Iterable<Shape>; svg?: ReactNode; events?: SVGProps<SVGSVGElement> };
  /** Set when the drawing holds things that take focus. */
  interactive?: boolean;
}

/** A titled drawing that fills the room it is given. Export finds every one on the page. */
export function Picture({
  title,
  description,
  legend,
  aside,
  height = 12,
  grow = 1,
  bare,
  draw,
  interactive,
}: PictureProps) {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const look = useAppearance();

  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    // Fires after the first layout, and when a hidden iframe is first shown.
    const observer = new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const { shapes, svg, events } = size.width > 0 && size.height > 0 ? draw(size) : ({} as ReturnType<typeof draw>);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (element && shapes) paintInTurn(element, () => paint(element, [...shapes], size.width, size.height, look));
  });

  return (
    <figure
      className="picture"
      data-title={title}
      data-bare={bare}
      style={{ '--height': `${height}rem`, '--grow': grow } as CSSProperties}
    >
      <figcaption>
        <span className="picture-title">{title}</span>
        {legend && <Legend items={legend} />}
        {aside && <span className="picture-aside">{aside}</span>}
      </figcaption>
      <div className="picture-box" ref={box}>
        {shapes && <canvas ref={canvas} />}
        <svg
          role={interactive ? 'group' : 'img'}
          aria-label={description ? `${title}. ${description}` : title}
          {...events}
        >
          {svg}
        </svg>
      </div>
    </figure>
  );
}
