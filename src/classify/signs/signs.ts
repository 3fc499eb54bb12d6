/** Patterns under the name of who prints them. None may span lines. */
type Wordings = Record<string, RegExp>

/** The wordings that show one reason, by how much they prove alone. */
export interface Signs {
  /** Only infrastructure words it so. */
  exact: Wordings
  /** Counts unless the test's own server said it, or it is echoed in the answer to a bad request. */
  common?: Wordings
  /** An application could say it of its own users, so it counts only in a provider's error. */
  vague?: Wordings
}
