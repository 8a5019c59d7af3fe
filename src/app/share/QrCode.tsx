import { encode } from 'uqr';
import { LocalWarning } from '../../ui/controls/LocalWarning.tsx';
import { useLink } from './use-link.ts';

/** What the largest QR code holds. */
const MAX_BYTES = 2953;

export function QrCode({ url }: { url: string }) {
  if (new Blob([url]).size > MAX_BYTES)
    return <p className="note">This link is too long for a QR code. Hand out the scenario file instead.</p>;
  const { data, size } = encode(url, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  // Black on white in either theme, since not every scanner reads the reverse.
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link" shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={modules} fill="#000" />
    </svg>
  );
}

export default function Join() {
  const { url, refusal } = useLink();
  return (
    <>
      {url ? <QrCode url={url} /> : <p className="note">{refusal}</p>}
      <LocalWarning />
    </>
  );
}
