/** The known name that `typed` is most likely a misspelling of. */
export function closest<Name extends string>(typed: string, names: readonly Name[]): Name | undefined {
  const squashed = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '')
  const [best] = names
    .map(name => ({ name, edits: distance(squashed(typed), squashed(name)) }))
    .filter(({ name, edits }) => edits <= Math.max(1, Math.floor(name.length / 4)))
    .sort((a, b) => a.edits - b.edits)
  return best?.name
}

/** Edits needed, with a swap of two neighbours counted as one. */
function distance(a: string, b: string): number {
  const rows: number[][] = []
  const at = (i: number, j: number): number => (i && j ? (rows[i]?.[j] ?? Infinity) : i + j)
  for (let i = 1; i <= a.length; i++) {
    const row: number[] = (rows[i] = [])
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      row[j] = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]),
        swapped ? at(i - 2, j - 2) + 1 : Infinity,
      )
    }
  }
  return at(a.length, b.length)
}
