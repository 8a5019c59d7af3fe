import { useEffect, useRef, useState } from 'react';
import { FaultLine } from '../ui/controls/FaultLine.tsx';
import { ProgressBar } from '../ui/controls/ProgressBar.tsx';
import { download } from '../ui/download.ts';
import { runOnPool } from '../worker/pool.ts';
import { useView } from './store.ts';

/** Saves the File that a job returns, so that a large one is written off the page's thread. */
export function DownloadButton({ job, input, children }: { job: string; input: unknown; children: string }) {
  const lab = useView().spec.id;
  const control = useRef<AbortController>(null);
  const [state, setState] = useState<{ done?: number; refusal?: string }>({});
  useEffect(() => () => control.current?.abort(), []);

  function cancel(): void {
    control.current?.abort();
    setState({});
  }

  async function save(): Promise<void> {
    cancel();
    control.current = new AbortController();
    const { signal } = control.current;
    const [outcome] = await runOnPool(
      { lab, job, inputs: [input] },
      { signal, onProgress: (done) => setState({ done }) },
    );
    if (signal.aborted) return;
    setState({ refusal: outcome.fault?.reason });
    if (outcome.value instanceof File) download(outcome.value.name, outcome.value);
  }

  return (
    <>
      <button type="button" onClick={save}>
        {children}
      </button>
      {state.done !== undefined && <ProgressBar label="Writing" done={state.done} onCancel={cancel} />}
      <FaultLine fault={state.refusal} />
    </>
  );
}
