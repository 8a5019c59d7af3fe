import { sentence } from '../format.ts';

/** Why something was refused, or nothing when it was not. */
export function FaultLine({ id, fault }: { id?: string; fault?: string | false }) {
  return (
    fault && (
      <p className="fault" id={id} role="alert">
        {sentence(fault)}
      </p>
    )
  );
}
