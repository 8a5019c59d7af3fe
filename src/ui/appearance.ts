import { create } from 'zustand';

/** What a canvas needs to know of the stylesheet. It is replaced whenever the theme or the mode changes. */
export interface Appearance {
  /** Resolves `var(--name)`; other colours pass through. */
  color(color: string): string;
  /** Type size and line weight relative to the usual. */
  scale: number;
  lineWeight: number;
}

function read(): Appearance {
  const style = getComputedStyle(document.documentElement);
  const known = new Map<string, string>();
  return {
    color(color) {
      if (!known.has(color)) known.set(color, style.getPropertyValue(color.slice('var('.length, -1)) || color);
      return known.get(color) as string;
    },
    scale: (Number.parseFloat(style.fontSize) || 16) / 16,
    lineWeight: Number(style.getPropertyValue('--line-weight')) || 1,
  };
}

export const useAppearance = create<Appearance>(read);

export function refreshAppearance(): void {
  useAppearance.setState(read());
}

matchMedia('(prefers-color-scheme: dark)').addEventListener('change', refreshAppearance);

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
