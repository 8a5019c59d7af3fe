import { writeScenarioFile } from '../../scenario/file.ts';
import { CopyBox } from '../../ui/controls/CopyBox.tsx';
import { FaultLine } from '../../ui/controls/FaultLine.tsx';
import { FileButton } from '../../ui/controls/FileButton.tsx';
import { More, Section } from '../../ui/controls/groups.tsx';
import { LocalWarning } from '../../ui/controls/LocalWarning.tsx';
import { download } from '../../ui/download.ts';
import { grouped } from '../../ui/format.ts';
import { useScenario } from '../../workbench/store.ts';
import { openFile } from '../open-file.ts';
import { QrCode } from './QrCode.tsx';
import { EMAIL_CHARACTERS, useLink } from './use-link.ts';

function embedSnippet(url: string): string {
  const frame = Object.assign(document.createElement('iframe'), { title: 'Balance Lab', width: '100%', height: '700' });
  frame.setAttribute('src', url.replace(/(#[^?]*)\?/, '$1?mode=embed&'));
  frame.style.border = '1px solid #ccc';
  return frame.outerHTML;
}

export default function Share() {
  const scenario = useScenario();
  const { url, refusal } = useLink();
  const tooLong = url !== undefined && url.length > EMAIL_CHARACTERS;
  const save = () =>
    download(`${scenario.lab}-scenario.json`, new Blob([writeScenarioFile(scenario)], { type: 'application/json' }));
  return (
    <>
      <Section title="Link">
        {url && <CopyBox label="Link to this scenario" action="Copy link" text={url} />}
        <FaultLine fault={refusal} />
        {tooLong && (
          <p className="fault">
            At {grouped(url.length)} characters, this link may not survive email. Send the scenario file instead.
          </p>
        )}
        <LocalWarning />
        {url && (
          <>
            <More title="QR code">
              <QrCode url={url} />
            </More>
            <More title="Embed in a course page">
              <CopyBox label="HTML to embed" action="Copy snippet" text={embedSnippet(url)} rows={4} />
            </More>
          </>
        )}
      </Section>
      <Section title="File">
        <div className="row">
          <button type="button" className={tooLong || refusal ? 'primary' : undefined} onClick={save}>
            Save scenario
          </button>
          <FileButton accept=".json,application/json" onFile={openFile}>
            Open scenario
          </FileButton>
        </div>
        {import.meta.env.MODE === 'production' && (
          <p className="note">
            For a room without a network, take{' '}
            <a href="balance-lab.html" download>
              all of Balance Lab as one file
            </a>
            .
          </p>
        )}
      </Section>
    </>
  );
}
