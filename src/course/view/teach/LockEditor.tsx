import { covers } from '../../../core/paths.ts';
import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { listControls } from '../../authoring.ts';
import { type EditorProps, useFieldRefusal } from './inputs.tsx';

type Access = 'open' | 'locked' | 'hidden';

/** Which controls a student may change, may only see, or does not see. */
export function LockEditor({ task, change }: EditorProps) {
  const { fault, tryEdit } = useFieldRefusal();
  const accessTo = (path: string): Access =>
    (['hidden', 'open'] as const).find((list) => task[list].some((parent) => covers(parent, path))) ?? 'locked';

  function set(path: string, access: Access): void {
    const listed = (list: 'open' | 'hidden') => [
      ...task[list].filter((other) => !covers(path, other)),
      ...(access === list ? [path] : []),
    ];
    tryEdit(() => change({ open: listed('open'), hidden: listed('hidden') }));
  }

  function row(path: string, label: string, owner?: string) {
    const access = accessTo(path);
    const partly = access === 'locked' && task.open.some((other) => covers(path, other));
    return (
      <label key={path} className="course-lock" data-part={owner !== undefined} data-access={access}>
        {label}
        <select
          aria-label={owner ? `${owner}: ${label}` : label}
          value={access}
          onChange={({ target }) => set(path, target.value as Access)}
        >
          <option value="open">Open</option>
          <option value="locked">{partly ? 'Partly open' : 'Locked'}</option>
          <option value="hidden">Hidden</option>
        </select>
      </label>
    );
  }

  return (
    <div>
      <FaultLine fault={fault} />
      {listControls(task.start).flatMap(({ path, label, parts }) => [
        row(path, label),
        ...(accessTo(path) === 'locked' ? parts.map((part) => row(part.path, part.label, label)) : []),
      ])}
    </div>
  );
}
