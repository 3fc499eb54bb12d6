/** The action's value, or undefined if it throws. For files and processes that may be gone or out of reach. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}
