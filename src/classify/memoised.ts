const MOST_ENTRIES = 1000

/** An outage repeats one text thousands of times. Memory stays bounded where no text repeats. */
export function memoised<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>()
  return text => {
    if (!known.has(text)) {
      if (known.size === MOST_ENTRIES) known.clear()
      known.set(text, compute(text))
    }
    return known.get(text) as Value
  }
}
