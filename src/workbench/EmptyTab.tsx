import type { ReactNode } from 'react';
import { EditButton } from './fields.tsx';
import './empty-tab.css';

interface EmptyTabProps {
  /** What the offers change. */
  path: string;
  /** Each button's words, and the edit that it makes. */
  offers: Record<string, () => void>;
  children: ReactNode;
}

/** Stands in for a picture that this scenario does not have: it says why, and offers edits that would give one. */
export function EmptyTab({ path, offers, children }: EmptyTabProps) {
  return (
    <div className="stack empty-tab">
      <p>{children}</p>
      <div className="row">
        {Object.entries(offers).map(([words, accept]) => (
          <EditButton key={words} path={path} onClick={accept}>
            {words}
          </EditButton>
        ))}
      </div>
    </div>
  );
}
