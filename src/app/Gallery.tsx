import { LAB_IDS, type LabId } from '../labs/lab.ts';
import { seriesColor } from '../ui/chart/palette.ts';
import { LABS } from './labs.ts';
import './gallery.css';

/** `sketch` is two strokes on a 120 x 40 sheet that suggest the lab's main picture. */
const CARDS: Record<LabId, { teaches: string; source: string; sketch: [string, string] }> = {
  tuning: {
    teaches: 'Integral action, Q and R, poles, and why an optimal controller can ring. Start here.',
    source: 'Gounaris, Yfoulis and Paton',
    sketch: ['M4 22h14v14h14v-30h14v8h14v-3h56', 'M4 22h14v-18h14v30h14v-7h14v3h56'],
  },
  query: {
    teaches: 'The price of moving state, when adapting loses, and how to read a noisy experiment.',
    source: 'Gounaris, Yfoulis and Paton',
    sketch: ['M4 8h30m16 0h66M4 20h22m24 0h58M4 32h26m20 0h62', 'M37 8h10M37 20h10M37 32h10'],
  },
  splitter: {
    teaches: 'Back pressure, estimating what cannot be measured, and exploring in order to recover.',
    source: 'Schneider, Wolf, Hildrum, Khandekar and Wu',
    sketch: ['M4 20h112M22 20l14-14h48l14 14', 'M22 20l14 14h48l14-14'],
  },
  polling: {
    teaches: 'Identifying a model from data, Ziegler-Nichols tuning, and checking against a plain baseline.',
    source: 'Shah, Moudgalya and Ramamritham',
    sketch: ['M4 30l9-5 8 7 10-12 9 2 9-12 9 6 10-9 8 12 10-3 9 11 10-5 11 4', 'M4 30h27v-10h27v-4h28h19v6h11'],
  },
  federation: {
    teaches: 'Calibration, stale measurements, and the herding that too high a loop gain brings.',
    source: 'Li, Batra, Raman, Han and Narang',
    sketch: ['M8 6c50 0 50 4 104 4M8 20c50 0 50-10 104-10', 'M8 20c50 0 50 10 104 10M8 34c50 0 50-4 104-4'],
  },
  diffusion: {
    teaches: 'Control with no centre, small-world graphs, and what makes a comparison fair.',
    source: 'Daraghmi and Eleyan',
    sketch: ['M8 12l22-7 8 20-22 9zl30 13M30 5l-14 29M84 14l24-8 5 26-22 2zl29 18', 'M38 25l46-11'],
  },
};

export default function Gallery() {
  return (
    <ul className="gallery tiles">
      {LAB_IDS.map((id) => (
        <li key={id} className="stack">
          <svg viewBox="0 0 120 40" aria-hidden="true">
            {CARDS[id].sketch.map((d, index) => (
              <path key={d} d={d} stroke={seriesColor(index)} />
            ))}
          </svg>
          <h3>
            <a href={`#/${id}`}>{LABS[id].title}</a>
          </h3>
          <p className="question">{LABS[id].question}</p>
          <p>{CARDS[id].teaches}</p>
          <footer>
            <span className="note">After {CARDS[id].source}</span>
            <a className="button" href={`#/${id}?panel=learn`} aria-label={`Lessons of the ${id} lab`}>
              Lessons
            </a>
          </footer>
        </li>
      ))}
    </ul>
  );
}
