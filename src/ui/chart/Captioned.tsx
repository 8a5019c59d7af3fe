import type { ReactNode } from 'react';

/** Gives the figures inside a caption of their own when they are exported, and leaves their layout alone. */
export function Captioned({ parameters, children }: { parameters: string; children: ReactNode }) {
  return (
    <div style={{ display: 'contents' }} data-parameters={parameters}>
      {children}
    </div>
  );
}
