export function ProgressBar({ label, done, onCancel }: { label: string; done: number; onCancel(): void }) {
  return (
    <div className="row progress">
      <span className="note">
        {label} {Math.floor(100 * done)}%
      </span>
      <progress aria-label={label} value={done} />
      <button type="button" className="small" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
