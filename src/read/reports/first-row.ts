export function firstRow(rows: Iterable<unknown>): unknown {
  const [first] = rows
  return first
}
