import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { FileButton } from '../../../ui/controls/FileButton.tsx';
import { setParams, useView } from '../../../workbench/store.ts';
import { importDraft, useDraft } from '../drafts.ts';
import { useRefusal } from '../refusal.ts';
import './teach.css';

/** Chooses among the assignments in this browser. */
export function DraftMenu() {
  const { drafts, draft } = useDraft();
  return (
    draft && (
      <label className="course-label">
        Your assignments
        <select value={draft.id} onChange={({ target }) => setParams({ draft: target.value })}>
          {drafts.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
    )
  );
}

/** Brings an assignment into this browser from its link or its file. */
export function DraftImport() {
  const { spec } = useView();
  const { fault, tryTo, tryFile } = useRefusal();
  const take = (text: string) => setParams({ draft: importDraft(spec, text).id });
  return (
    <>
      <form className="row course-import" action={(form) => void tryTo(() => take(String(form.get('link'))))}>
        <input name="link" required aria-label="An assignment’s link" placeholder="An assignment’s link" />
        <button type="submit">Open link</button>
        <FileButton accept=".json" onFile={(file) => tryFile(file, take)}>
          Open a file
        </FileButton>
      </form>
      <FaultLine fault={fault} />
    </>
  );
}
