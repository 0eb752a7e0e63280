import "./key-table.css";

export type KeyRow = [key: string, does: string];

export function KeyTable({ rows }: { rows: KeyRow[] }) {
  return (
    <dl class="keys">
      {rows.map(([key, does]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
