import { MAX_FILE_BYTES, readScenarioFile } from '../scenario/file.ts';
import { notify } from '../workbench/store.ts';
import { openScenario } from './navigation.ts';

/** Opens a scenario file in its lab, or says why not and leaves the page as it was. */
export async function openFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error('A scenario file can take up to 200 MB.');
    await openScenario(readScenarioFile(await file.text()), {});
  } catch (error) {
    notify(`${file.name} could not be opened. ${(error as Error).message}`);
  }
}
