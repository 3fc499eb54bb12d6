import type { Counters } from '../model/observation.js'
import { snakeCase } from '../read/home-made/spelling.js'
import type { Name } from '../settings/expression.js'
import type { Figures } from './figures.js'

/** Whether `key` is that counter, or one under it, in any spelling. */
export const isAt = (key: string, name: Name): boolean =>
  `${snakeCase(key)}.`.startsWith(`${snakeCase(name.join('.'))}.`)

/** A counter by any spelling of its name, or the map or list of those under it. */
export function counterAt(name: Name, counters: Counters): unknown {
  const dotted = name.join('.')
  if (Object.hasOwn(counters, dotted)) return counters[dotted]
  const depth = dotted.split('.').length
  const members = Object.entries(counters)
    .filter(([key]) => isAt(key, name))
    .map(([key, value]) => [key.split('.').slice(depth).join('.'), value] as const)
  const itself = members.find(([key]) => key === '')
  if (itself || members.length === 0) return itself?.[1]
  return members.every(([key]) => /^\d+$/.test(key)) ? members.map(([, value]) => value) : Object.fromEntries(members)
}

export function figureAt([first, ...rest]: Name, figures: Figures[string] | undefined): unknown {
  if (first === undefined) return figures
  if (typeof figures !== 'object') return undefined
  const keys = Object.hasOwn(figures, first)
    ? [first]
    : Object.keys(figures).filter(key => snakeCase(key) === snakeCase(first))
  return keys.length === 1 ? figureAt(rest, figures[keys.join()]) : undefined
}

/** As it would be typed. */
export const spelt = (name: Name): string =>
  name
    .map((part, index) =>
      /^[A-Za-z_]\w*$/.test(part)
        ? `${index ? '.' : ''}${part}`
        : `[${/^\d+$/.test(part) ? part : JSON.stringify(part)}]`,
    )
    .join('')
