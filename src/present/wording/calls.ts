import { joinEndpoints, lostAt, type Endpoint } from '../../model/calls.js'
import type { Observation } from '../../model/observation.js'
import { REASONS } from '../../model/reasons.js'
import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'
import { number, plural } from './numbers.js'

/** Each endpoint once, over all the shards. Those that lost the most come first. */
export const endpointsOf = (observations: readonly Observation[]): Endpoint[] =>
  joinEndpoints(observations.flatMap(({ calls }) => calls?.endpoints ?? [])).sort(
    (a, b) => lostAt(b) - lostAt(a) || b.requests - a.requests,
  )

/** `96 credit, 2 network` */
export const lossesOf = ({ lost }: Endpoint): string =>
  lost.map(({ reason, requests }) => `${number(requests)} ${reason}`).join(', ')

/** `2 empty, 1 cut off, 3 bad requests` */
export function flawsOf(endpoint: Endpoint): string {
  const { requests, answered, empty, cutOff } = endpoint
  const bad = requests - answered - lostAt(endpoint)
  const flaws = [empty && `${number(empty)} empty`, cutOff && `${number(cutOff)} cut off`]
  return [...flaws, bad > 0 && plural(bad, 'bad request')].filter(Boolean).join(', ')
}

function answeredAt(endpoints: Endpoint[], noun: string, where = ''): string {
  const total = (figure: 'requests' | 'answered'): number => endpoints.reduce((sum, each) => sum + each[figure], 0)
  const [requests, answered] = [total('requests'), total('answered')]
  if (answered === requests) return ''
  return `${number(answered)} of ${plural(requests, noun)}${where} ${requests === 1 || answered === 1 ? 'was' : 'were'} answered`
}

/** `out of credit, 0 of 98 calls were answered`. Empty unless lost calls are the first cause of a blind verdict. */
export function lostCallsOf({ judgement: { verdict, causes }, observations }: Result): string {
  const endpoints = endpointsOf(observations)
  const reason = causes[0]?.cause ?? causes[0]?.reason
  const hit = endpoints.filter(({ lost }) => lost.some(loss => loss.reason === reason))
  if (verdict !== 'blind' || !reason || !hit.length) return ''
  const where = hit.length < endpoints.length ? ` to ${plural(hit.length, 'endpoint')}` : ''
  return `${REASONS[reason].title.toLowerCase()}, ${answeredAt(hit, 'call', where)}`
}

/** `96 of 98 provider calls were answered.` Empty if every one was, or the headline is about them. */
export function answeredOf(result: Result): string {
  const answered = lostCallsOf(result) ? '' : answeredAt(endpointsOf(result.observations), 'provider call')
  return answered && `${answered}.`
}

/** What the hooks could not see. No call seen is not the same as no call made. */
export function watchNotes({ observations }: Result, { code }: Context): string[] {
  const runs = observations.flatMap(({ calls }) => calls ?? [])
  const unwatched = new Map(runs.flatMap(calls => calls.unwatched).map(({ runtime, why }) => [runtime, why]))
  const notes = [...unwatched]
    .slice(0, 2)
    .map(
      ([runtime, why]) => `Calls from ${runtime === 'Node' ? 'Node' : 'Python'} were not watched: ${code(why, 300)}.`,
    )
  if (!runs.length || unwatched.size > 1 || runs.some(({ endpoints }) => endpoints.length)) return notes
  const watched = ['Node', 'Python'].filter(runtime => runs.some(calls => calls.watched.includes(runtime)))
  if (watched.length)
    return [...notes, `No provider call was seen from ${watched.join(' or ')}. Other programs are not watched.`]
  return notes.length ? notes : ['Provider calls were not watched: no Node or Python process loaded the hook.']
}
