/** A table cell, `width` wide, that holds a bar `share` of the way across. The number belongs in the next cell. */
export function BarCell({ share, color, width }: { share: number; color: string; width: string }) {
  return (
    <td style={{ width }}>
      <div style={{ width: `${100 * share}%`, height: '0.625rem', borderRadius: '0.125rem', background: color }} />
    </td>
  );
}
