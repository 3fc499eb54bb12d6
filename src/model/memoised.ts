const MOST_ENTRIES = 5000

/** A large run repeats one text thousands of times. Texts with one key share the first one's value. */
export function memoised<Value>(
  compute: (text: string) => Value,
  keyOf = (text: string): string => text,
): (text: string) => Value {
  const known = new Map<string, Value>()
  return text => {
    const key = keyOf(text)
    const found = known.get(key)
    if (found !== undefined || known.has(key)) return found as Value
    if (known.size === MOST_ENTRIES) known.clear()
    const value = compute(text)
    known.set(key, value)
    return value
  }
}
