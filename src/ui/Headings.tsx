interface HeadingsProps {
  /** An empty name leaves its column without a heading. */
  columns: string[];
  /** Which columns hold words or inputs, and so are set to the left. */
  text?: string[];
}

/** A table's head. */
export function Headings({ columns, text = [] }: HeadingsProps) {
  return (
    <thead>
      <tr>
        {[...columns.entries()].map(([index, name]) =>
          name ? (
            <th key={index} scope="col" className={text.includes(name) ? 'text' : undefined}>
              {name}
            </th>
          ) : (
            <td key={index} />
          ),
        )}
      </tr>
    </thead>
  );
}
