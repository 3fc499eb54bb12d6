import type { Counters, Finding } from '../model/observation.js'
import { oneOf, snakeCase } from './home-made/spelling.js'

const isCalls = oneOf('calls call')
const isErrors = oneOf('errors error errs failures failed fails errored')
const isFiller = oneOf('total count num n of number')
/** `cached_calls` and `max_calls` do not count the calls that were made. */
const isPartial = oneOf('ok success successful succeeded cached retried retry skipped max min expected remaining')

interface Counter {
  name: string
  value: number
  /** The words left beside "calls" or "errors", so that `embed_calls`, `embed.errors` and `errors.embed` pair up. */
  owner: string
  /** The object that holds the counter. */
  scope: string
}

/** Dependencies whose every call ended in an error. */
export function downDependencies(counters: Counters): Finding[] {
  const { calls, errors } = callCounters(counters)
  const errorsOf = new Map(errors.map(counter => [counter.owner, counter]))
  const callers = new Set(calls.map(({ owner }) => owner))

  function isDown(dependency: Counter): Counter | undefined {
    const own = errorsOf.get(dependency.owner)
    // Retries can leave more errors than calls.
    if (own) return own.value >= dependency.value ? own : undefined

    // A bare `errors` is shared by the dependencies beside it, less what those with a counter of their own took.
    const shared = errorsOf.get(wordsOf(dependency.scope).join(' ')) ?? errorsOf.get('')
    if (!shared) return undefined
    const others = (counter: Counter): boolean => counter.scope === dependency.scope && counter.owner !== shared.owner
    const left = shared.value - sum(errors.filter(counter => others(counter) && callers.has(counter.owner)))
    const unaccounted = calls.filter(counter => others(counter) && !errorsOf.has(counter.owner))
    return left === dependency.value || left === sum(unaccounted) ? shared : undefined
  }

  return calls.flatMap(dependency => {
    const failures = dependency.value > 0 && isDown(dependency)
    if (!failures) return []
    const evidence = `${dependency.name} is ${dependency.value} and ${failures.name} is ${failures.value}`
    return [{ reason: 'dependency-down', evidence, subject: dependency.name }]
  })
}

export const hasCallCounter = (counters: Counters): boolean => callCounters(counters).calls.length > 0

function callCounters(counters: Counters): { calls: Counter[]; errors: Counter[] } {
  const calls: Counter[] = []
  const errors: Counter[] = []
  for (const [name, value] of Object.entries(counters)) {
    const words = wordsOf(name)
    if (typeof value !== 'number' || words.some(isPartial)) continue
    const owner = words.filter(word => !isCalls(word) && !isErrors(word)).join(' ')
    const counter = { name, value, owner, scope: name.slice(0, name.lastIndexOf('.') + 1) }
    // A bare `failed` counts cases.
    if (!owner && !words.some(word => isCalls(word) || word.startsWith('err'))) continue
    if (words.some(isErrors)) errors.push(counter)
    else if (/(?:^|[._])(?:calls|call_count)(?:_total|_count|_made|\.[^.]+)?$/.test(snakeCase(name)))
      calls.push(counter)
  }
  return { calls, errors }
}

const wordsOf = (name: string): string[] =>
  snakeCase(name)
    .split(/[._]/)
    .filter(word => word && word !== 'made' && !isFiller(word))

const sum = (list: Counter[]): number => list.reduce((total, { value }) => total + value, 0)
