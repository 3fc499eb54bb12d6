const SHOWN = 10

/** The first few names in sorted order, and how many more there are. */
export function listSome(names: string[]): string {
  const shown = names.toSorted().slice(0, SHOWN).join(', ')
  return names.length > SHOWN ? `${shown} and ${names.length - SHOWN} more` : shown
}
