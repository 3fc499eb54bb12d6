/** Like `map`, but a list in which nothing changes is not copied. A large run's cases pass through many stages. */
export function mapSparingly<From, To>(items: From[], next: (item: From, index: number) => To): To[] {
  let changed: unknown[] | undefined
  items.forEach((item, index) => {
    const value: unknown = next(item, index)
    if (value !== item) (changed ??= items.slice())[index] = value
  })
  return (changed ?? items) as To[]
}
