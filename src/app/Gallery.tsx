import { LAB_IDS } from '../labs/lab.ts';
import { LABS } from './labs.ts';
import './gallery.css';

export default function Gallery() {
  return (
    <ul className="gallery">
      {LAB_IDS.map((id) => (
        <li key={id}>
          <a href={`#/${id}`}>{LABS[id].title}</a>
        </li>
      ))}
    </ul>
  );
}
