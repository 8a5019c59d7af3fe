import { mean } from 'd3-array';
import { useState } from 'react';
import { toCsv } from '../../../scenario/csv.ts';
import { writeRoute } from '../../../scenario/link.ts';
import { Scroll } from '../../../ui/controls/groups.tsx';
import { Pager, usePage } from '../../../ui/controls/Pager.tsx';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { download } from '../../../ui/download.ts';
import { formatNumber, formatPercent, plural } from '../../../ui/format.ts';
import type { Assignment } from '../../assignment.ts';
import { type Mark, marksTable, score } from '../../marking.ts';
import { Tick } from '../parts.tsx';

const PAGE = 50;

function Row({ mark, assignment: { lab, tasks } }: { mark: Mark; assignment: Assignment }) {
  const { row, name, label, passed, packed = '', notes } = mark;
  return (
    <tr data-broken={!passed}>
      <td>{row}</td>
      <th scope="row" className="text">
        {passed ? (
          <a href={writeRoute({ lab, params: { panel: 'learn', answer: packed } })} target="_blank" rel="noreferrer">
            {name}
          </a>
        ) : (
          'Not marked'
        )}
        {label !== name && <div className="note">{label}</div>}
      </th>
      <td className="course-score">{passed && `${score(mark)} / ${tasks.length}`}</td>
      {tasks.map(({ id }, i) => (
        <td key={id}>{passed && <Tick done={passed[i]} label={passed[i] ? 'Passed' : 'Not passed'} />}</td>
      ))}
      <td className="text">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </td>
    </tr>
  );
}

export function MarksTable({ assignment, marks }: { assignment: Assignment; marks: Mark[] }) {
  const [filter, setFilter] = useState('all');
  const marked = marks.filter(({ passed }) => passed);
  const noted = marks.filter(({ notes }) => notes.length > 0);
  const broken = marks.filter(({ passed }) => !passed);
  const shown = { noted, broken }[filter] ?? marks;
  const page = usePage(shown.length, PAGE);
  const average = mean(marked, score);
  // The byte order mark makes Excel read names as UTF-8.
  const save = () =>
    download('marks.csv', new Blob(['\ufeff', toCsv(marksTable(assignment, marks))], { type: 'text/csv' }));
  const filters = [
    { value: 'all', label: 'All' },
    { value: 'noted', label: `With notes (${noted.length})` },
    { value: 'broken', label: `Not marked (${broken.length})` },
  ];
  return (
    <section className="stack" aria-label="Marks">
      <div className="row spread">
        <h3 aria-live="polite">
          {plural(marked.length, 'answer')} marked
          {average !== undefined && `, with a mean of ${formatNumber(average, 2)} out of ${assignment.tasks.length}`}
        </h3>
        <div className="row">
          <Toggle label="Show" options={filters} value={filter} onChange={setFilter} />
          <button type="button" className="primary" onClick={save}>
            Save CSV
          </button>
        </div>
      </div>
      <Scroll label="Table of marks">
        <table className="course-marks">
          <thead>
            <tr>
              <th scope="col">Row</th>
              <th scope="col" className="text">
                Student
              </th>
              <th scope="col">Mark</th>
              {assignment.tasks.map(({ id, title }, i) => (
                <th key={id} scope="col" title={title}>
                  Task&nbsp;{i + 1}
                  <div>{formatPercent(mean(marked, ({ passed }) => Number(passed?.[i])) ?? 0, 2)}&nbsp;pass</div>
                </th>
              ))}
              <th scope="col" className="text">
                Notes
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.slice(page.first, page.end).map((mark) => (
              <Row key={`${mark.row} ${mark.packed}`} mark={mark} assignment={assignment} />
            ))}
          </tbody>
        </table>
      </Scroll>
      <Pager what="answers" page={page} />
    </section>
  );
}
