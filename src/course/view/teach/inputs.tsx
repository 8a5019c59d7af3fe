import { FieldError } from '../../../core/field-error.ts';
import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { TypedInput } from '../../../ui/controls/TypedInput.tsx';
import type { Task } from '../../task.ts';
import { useRefusal } from '../refusal.ts';

/** The author sees a refusal beside the field, so the path inside the assignment is left out. */
export function useFieldRefusal() {
  const { fault, tryTo } = useRefusal();
  const tryEdit = (edit: () => unknown) =>
    tryTo(() => {
      try {
        edit();
      } catch (error) {
        throw error instanceof FieldError ? new Error(error.reason) : error;
      }
    });
  return { fault, tryEdit };
}

interface EntryProps {
  label: string;
  text: string;
  rows?: number;
  placeholder?: string;
  /** Throws to refuse the text. */
  onCommit(text: string): void;
}

export function TextEntry({ label, onCommit, ...input }: EntryProps) {
  const { fault, tryEdit } = useFieldRefusal();
  return (
    <div className="course-entry">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: TypedInput is the control */}
      <label className="course-label">
        {label}
        <TypedInput
          {...input}
          aria-label={label}
          aria-invalid={!!fault}
          onCommit={(text) => tryEdit(() => onCommit(text))}
          onRevert={() => tryEdit(() => {})}
        />
      </label>
      <FaultLine fault={fault} />
    </div>
  );
}

/** The parts of the editor each take one of these. `change` throws if the result would not be valid. */
export interface EditorProps {
  task: Task;
  change(changes: Partial<Task>): void;
}
