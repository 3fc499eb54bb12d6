const SHORTEST_VIEW = 13

/** A copy of a piece of text. V8 keeps a slice as a view, so one kept name would keep its whole file in memory. */
export const detached = (slice: string): string =>
  slice.length < SHORTEST_VIEW ? slice : [slice[0], slice.slice(1)].join('')
