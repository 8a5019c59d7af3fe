import { useEffect, useState } from 'react';
import { Swatch } from '../../ui/chart/Legend.tsx';
import { PIN_DASHES } from '../../ui/chart/palette.ts';
import { download } from '../../ui/download.ts';
import { toPng } from '../../ui/export/to-png.ts';
import { figuresToSvg } from '../../ui/export/to-svg.ts';
import { useLive } from '../../workbench/live.ts';
import { notify, useView, useWorkbench } from '../../workbench/store.ts';
import { LABS } from '../labs.ts';

/** The figures on the open tab, as they come and go. */
function useFigures(): HTMLElement[] {
  const [figures, setFigures] = useState<HTMLElement[]>([]);
  useEffect(() => {
    const stage = document.querySelector('.middle') as HTMLElement;
    let titles = '';
    const look = () => {
      const found = [...stage.querySelectorAll<HTMLElement>('figure.picture')];
      const now = found.map((figure) => figure.dataset.title).join();
      const renamed = now !== titles;
      titles = now;
      setFigures((old) => (renamed || found.some((figure, index) => figure !== old[index]) ? found : old));
    };
    const observer = new MutationObserver(look);
    observer.observe(stage, { childList: true, subtree: true, attributeFilter: ['data-title'] });
    look();
    return () => observer.disconnect();
  }, []);
  return figures;
}

const slug = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '');

export function ChartExports() {
  const view = useView();
  const pins = useWorkbench((state) => state.setup.pins);
  const figures = useFigures();

  async function save(title: string, chosen: HTMLElement[], format: 'svg' | 'png'): Promise<void> {
    const { id } = view.spec;
    const { run } = useLive.getState();
    const swatches = document.querySelectorAll('.pin-swatches svg');
    // Figures of other runs than the one on the controls say what they show themselves.
    const live = run && view.describe(run.scenario);
    const own = chosen.map((figure) => figure.closest<HTMLElement>('[data-parameters]')?.dataset.parameters);
    // A picture with no time cursor of its own may show just the chosen moment.
    const moment = document.querySelector('.stage .moment')?.textContent;
    const still = moment && chosen.some((figure) => !figure.querySelector('.time-cursor'));
    const drawing = figuresToSvg(chosen, [
      ...[...new Set(own.map((text) => text ?? live))].map((text) => ({ text: `${LABS[id].title} lab: ${text}` })),
      ...(still ? [{ text: `Moment chosen: ${moment}` }] : []),
      ...(own.includes(undefined) ? pins : []).map(({ name, scenario }, index) => ({
        text: `${name}: ${view.describe(scenario)}`,
        swatch: swatches[index],
      })),
    ]);
    download(
      `${id}-${slug(title)}.${format}`,
      format === 'png' ? await toPng(drawing) : new Blob([drawing.svg], { type: 'image/svg+xml' }),
    );
  }

  const choices = figures.map((figure) => ({ title: figure.dataset.title ?? '', chosen: [figure] }));
  if (figures.length > 1) choices.push({ title: 'All of them', chosen: figures });
  return (
    <>
      {figures.length === 0 && <p className="note">This tab has no chart.</p>}
      {choices.map(({ title, chosen }) => (
        <div className="export-row" key={title}>
          <span>{title}</span>
          {(['svg', 'png'] as const).map((format) => (
            <button
              key={format}
              type="button"
              className="small"
              aria-label={`${format.toUpperCase()} of ${title}`}
              onClick={() =>
                save(title, chosen, format).catch((error) => notify(`The chart could not be saved: ${error.message}`))
              }
            >
              {format.toUpperCase()}
            </button>
          ))}
        </div>
      ))}
      <div className="unseen pin-swatches">
        {PIN_DASHES.map((dash) => (
          <Swatch key={String(dash)} dash={dash} />
        ))}
      </div>
    </>
  );
}
