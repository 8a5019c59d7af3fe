import { type ReactNode, Suspense, useState } from 'react';

/** A headed group of controls or readings. */
export function Section({ title, action, children }: { title: string; action?: ReactNode; children?: ReactNode }) {
  return (
    <section className="section stack">
      <header>
        <h2 className="eyebrow">{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}

/** One level down. What it holds is neither loaded nor rendered until it is opened. */
export function More({
  title,
  children,
  startOpen = false,
}: {
  title: ReactNode;
  children: ReactNode;
  startOpen?: boolean;
}) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && (
        <div className="stack">
          <Suspense>{children}</Suspense>
        </div>
      )}
    </details>
  );
}

/** Lets a wide or long table scroll on its own, by keyboard too. */
export function Scroll({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus
    <section className="scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
