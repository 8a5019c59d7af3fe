import type { Drawing } from './to-svg.ts';

/** Sharp when it fills a slide. */
const WIDTH = 2400;

export async function toPng({ svg, width, height }: Drawing): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const zoom = WIDTH / Math.max(width, height / 2);
  const canvas = new OffscreenCanvas(Math.round(width * zoom), Math.round(height * zoom));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
