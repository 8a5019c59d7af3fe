import { pathRound } from 'd3-path';
import { useAppearance } from '../appearance.ts';
import { finishPainting } from '../chart/paint-queue.ts';
import { paintings, type Shape } from '../chart/shapes.ts';

// Figures are built as DOM nodes and then serialised, so users' text can only ever be text.

const MARGIN = 16;
const FONT = 'Inter, Helvetica, Arial, sans-serif';
/** An exported file has no stylesheet, so these are written on each element. */
const STYLES = [
  ...['fill', 'fill-opacity', 'opacity', 'paint-order'],
  ...['stroke', 'stroke-width', 'stroke-dasharray', 'stroke-opacity', 'stroke-linecap', 'stroke-linejoin'],
  ...['font-size', 'font-weight', 'font-style', 'text-anchor', 'dominant-baseline'],
];

function element(name: string, attributes: Record<string, unknown>, ...children: (Node | string)[]): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) if (value !== undefined) node.setAttribute(key, String(value));
  node.append(...children);
  return node;
}

const color = (name: string): string => useAppearance.getState().color(name);

function styledCopy(source: Element, inherited?: CSSStyleDeclaration): SVGElement {
  const style = getComputedStyle(source);
  const copy = source.cloneNode() as SVGElement;
  for (const name of copy.getAttributeNames())
    if (/^(class|role|tabindex|aria-|data-)/.test(name) || STYLES.includes(name)) copy.removeAttribute(name);
  for (const name of STYLES) {
    const value = style.getPropertyValue(name);
    copy.style.removeProperty(name);
    const implied = name === 'opacity' ? '1' : inherited?.getPropertyValue(name);
    if (value !== implied) copy.setAttribute(name, value);
  }
  for (const child of source.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (!child.matches('[data-export="omit"]')) copy.append(styledCopy(child, style));
  }
  return copy;
}

function shapeElement(shape: Shape, id: string): SVGElement {
  if ('image' in shape) {
    const { left: x, top: y, width, height, image } = shape;
    return element('image', {
      x,
      y,
      width,
      height,
      preserveAspectRatio: 'none',
      'image-rendering': 'pixelated',
      href: image.toDataURL(),
    });
  }
  const pen = pathRound(2);
  shape.trace(pen);
  const path = element('path', {
    d: pen,
    fill: shape.fill ? color(shape.fill) : 'none',
    stroke: shape.stroke && color(shape.stroke),
    'stroke-width': shape.stroke && Math.max(1, shape.width ?? 1) * useAppearance.getState().lineWeight,
    'stroke-dasharray': shape.dash?.join(' ') || undefined,
    opacity: shape.opacity,
  });
  if (!shape.clip) return path;
  const { left: x, top: y, width, height } = shape.clip;
  return element(
    'g',
    { 'clip-path': `url(#${id})` },
    element('clipPath', { id }, element('rect', { x, y, width, height })),
    path,
  );
}

/** Lays words and swatches out in lines, down the sheet. */
class Sheet {
  readonly nodes: SVGElement[] = [];
  y = 0;
  #left = 0;
  #width = 0;
  #x = 0;
  readonly #scale = useAppearance.getState().scale;
  readonly #ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

  newLine(): void {
    if (this.#x > 0) this.y += 18 * this.#scale;
    this.#x = 0;
  }

  /** A phrase that is kept on one line, after its swatch if it has one. */
  write(phrase: string, { heading = false, swatch = null as Element | null } = {}): void {
    const [size, weight] = [(heading ? 14 : 11.5) * this.#scale, heading ? 600 : 400];
    this.#ruler.font = `${weight} ${size}px ${FONT}`;
    const indent = swatch ? swatch.getBoundingClientRect().width + 4 : 0;
    const length = indent + this.#ruler.measureText(phrase).width;
    if (this.#x + length > this.#width) this.newLine();
    const x = this.#left + this.#x;
    if (swatch) this.#place(styledCopy(swatch), { x, y: this.y + 3 * this.#scale, width: indent - 4, height: size });
    const attributes = { x: x + indent, y: this.y + 13 * this.#scale, 'font-size': size, 'font-weight': weight };
    // XML has no way to hold most control characters.
    this.nodes.push(
      element(
        'text',
        { ...attributes, fill: color(heading ? 'var(--ink)' : 'var(--muted)') },
        phrase.replace(/\p{Cc}/gu, ' '),
      ),
    );
    this.#x += length + (/[;:,]$/.test(phrase) ? 0.3 * size : size);
  }

  #place(svg: SVGElement, box: Record<string, number>): void {
    for (const [name, value] of Object.entries({ ...box, overflow: 'visible' })) svg.setAttribute(name, String(value));
    this.nodes.push(svg);
  }

  /** Each legend item of these figures, once. */
  writeLegend(figures: HTMLElement[]): void {
    const items = figures.flatMap((figure) => [...figure.querySelectorAll('figcaption > .legend-item')]);
    for (const [label, item] of new Map(items.map((item) => [item.textContent, item])))
      this.write(label ?? '', { swatch: item.querySelector('svg') });
    this.newLine();
  }

  /** Moves to a column that starts `top` down the sheet. */
  moveTo(left: number, top: number, width: number): void {
    [this.#left, this.y, this.#width, this.#x] = [left, top, width, 0];
  }

  drawFigure(figure: HTMLElement, withLegend: boolean): void {
    this.write(figure.dataset.title ?? '', { heading: true });
    this.writeLegend(withLegend ? [figure] : []);
    const box = figure.querySelector('.picture-box') as HTMLElement;
    const canvas = box.querySelector('canvas');
    const shapes = ((canvas && paintings.get(canvas)) ?? []).map((shape, index) =>
      shapeElement(shape, `clip-${this.nodes.length}-${index}`),
    );
    const area = { x: this.#left, y: this.y + 4, width: box.clientWidth, height: box.clientHeight };
    this.nodes.push(element('svg', { ...area, 'stroke-linejoin': 'round' }, ...shapes));
    this.#place(styledCopy(box.querySelector(':scope > svg') as Element), area);
    this.y += box.clientHeight + 10;
  }
}

export interface Drawing {
  svg: string;
  width: number;
  height: number;
}

export interface Caption {
  text: string;
  swatch?: Element | null;
}

/** Figures as one self-contained SVG, in their rows on the page, with their legends and a line for each caption. */
export function figuresToSvg(figures: HTMLElement[], captions: Caption[]): Drawing {
  finishPainting();
  const boxes = figures.map((figure) => figure.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left));
  const inner = Math.max(...boxes.map((box) => box.right)) - left;
  // Small multiples share one legend, beneath them.
  const bare = figures.filter((figure) => figure.dataset.bare === 'true');
  const sheet = new Sheet();
  let [top, bottom] = [MARGIN / 2, MARGIN / 2];
  for (const [index, box] of boxes.entries()) {
    if (index > 0 && box.left < boxes[index - 1].right - 1) top = bottom;
    sheet.moveTo(box.left - left, top, box.width);
    sheet.drawFigure(figures[index], !bare.includes(figures[index]));
    bottom = Math.max(bottom, sheet.y);
  }
  sheet.moveTo(0, bottom, inner);
  sheet.writeLegend(bare);
  for (const { text, swatch } of captions) {
    for (const [index, phrase] of text.split(/(?<=[;:,]) /).entries())
      sheet.write(phrase, { swatch: index === 0 ? swatch : null });
    sheet.newLine();
  }
  const [width, height] = [Math.ceil(inner) + 2 * MARGIN, Math.ceil(sheet.y + MARGIN / 2)];
  const root = element(
    'svg',
    { width, height, viewBox: `${-MARGIN} 0 ${width} ${height}`, 'font-family': FONT, role: 'img' },
    element('title', {}, figures.map((figure) => figure.dataset.title).join(', ')),
    element('rect', { x: -MARGIN, width, height, fill: color('var(--paper)') }),
    ...sheet.nodes,
  );
  return { svg: new XMLSerializer().serializeToString(root), width, height };
}
