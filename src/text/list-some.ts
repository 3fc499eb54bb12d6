const SHOWN = 10

/** The first few names in sorted order, and how many more there are. */
export function listSome(names: string[]): string {
  const unique = [...new Set(names)]
  const shown = unique.sort().slice(0, SHOWN).join(', ')
  return unique.length > SHOWN ? `${shown} and ${unique.length - SHOWN} more` : shown
}
