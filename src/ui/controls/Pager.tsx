import { useState } from 'react';
import { grouped } from '../format.ts';

export interface Page {
  first: number;
  /** One past the last item on the page. */
  end: number;
  count: number;
  size: number;
  /** Turns to the page that holds this item. */
  show(index: number): void;
}

export function usePage(count: number, size: number): Page {
  const [wanted, show] = useState(0);
  const first = size * Math.floor(Math.max(0, Math.min(wanted, count - 1)) / size);
  return { first, end: Math.min(count, first + size), count, size, show };
}

/** Shown only when there is more than one page. `what` is plural, such as `machines`. */
export function Pager({ what, page: { first, end, count, size, show } }: { what: string; page: Page }) {
  return (
    count > size && (
      <div className="row spread">
        <button
          type="button"
          className="small"
          aria-label={`Earlier ${what}`}
          disabled={first === 0}
          onClick={() => show(first - size)}
        >
          Earlier
        </button>
        <span className="note" aria-live="polite">
          {first + 1} to {end} of {grouped(count)} {what}
        </span>
        <button
          type="button"
          className="small"
          aria-label={`Later ${what}`}
          disabled={end === count}
          onClick={() => show(end)}
        >
          Later
        </button>
      </div>
    )
  );
}
