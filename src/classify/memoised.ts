const MOST_ENTRIES = 5000

/** An outage repeats one text thousands of times. Texts with one key share the first one's value. */
export function memoised<Value>(
  compute: (text: string) => Value,
  keyOf = (text: string): string => text,
): (text: string) => Value {
  const known = new Map<string, Value>()
  return text => {
    const key = keyOf(text)
    if (!known.has(key)) {
      if (known.size === MOST_ENTRIES) known.clear()
      known.set(key, compute(text))
    }
    return known.get(key) as Value
  }
}
