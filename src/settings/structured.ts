import { JOB_RESULTS, type JobResult } from '../model/observation.js'
import { isAllowable, isCaseReason, REASON_IDS } from '../model/reasons.js'
import { at, isRecord } from '../text/json.js'
import { nameGlob } from './name-glob.js'
import { userPattern } from './patterns.js'
import { WrongValue } from './setting-error.js'
import { FIELD_KEYS, type Allowance, type BlindPattern, type Fields, type UserPattern } from './settings.js'
import { entries, keyAndRest, oneOf, words } from './values.js'

const CASE_GROUPS = ['name', 'pass', 'fail', 'calls']
const TOTAL_GROUPS = ['passed', 'failed', 'skipped', 'total']

export const allowances = (text: string): Allowance[] =>
  words(text).map(line => {
    const [id, glob] = keyAndRest(line)
    if (REASON_IDS.some(known => known === id && !isAllowable(known)))
      throw new WrongValue(id, 'That reason always blocks, and cannot be allowed.')
    if (glob === '') throw new WrongValue(line, `Write "${id}" alone, or put a glob after the colon.`)
    return { reason: oneOf(id, REASON_IDS.filter(isAllowable)), glob: glob === undefined ? undefined : nameGlob(glob) }
  })

export const blindPatterns = (text: string): Promise<BlindPattern[]> =>
  Promise.all(
    entries(text).map(async line => {
      const [id, source] = keyAndRest(line)
      if (!source) throw new WrongValue(line, 'Write "reason: regex", such as "credit: Budget used up".')
      const found = { reason: oneOf(id, REASON_IDS.filter(isCaseReason)), pattern: await userPattern(source) }
      if (found.pattern.test(''))
        throw new WrongValue(line, 'It matches any text. Name some of the words of the error.')
      return found
    }),
  )

export async function linePattern(text: string): Promise<UserPattern> {
  const pattern = await userPattern(text)
  for (const name of pattern.groupNames) oneOf(name, [...CASE_GROUPS, ...TOTAL_GROUPS])
  if (pattern.groupNames.some(name => /^(?:pass|fail)/.test(name))) return pattern
  throw new WrongValue(
    text,
    'Give it a group that tells the outcome: (?<pass>…) or (?<fail>…) for one case, (?<passed>…) or (?<failed>…) for totals.',
  )
}

export function fields(text: string): Fields {
  const found: Fields = {}
  for (const line of entries(text)) {
    const [name, where] = keyAndRest(line)
    if (!where) throw new WrongValue(line, 'Write "key: where", such as "score: accuracy".')
    const key = oneOf(name, FIELD_KEYS)
    if (found[key]) throw new WrongValue(line, `Give "${key}" once.`)
    found[key] = where
  }
  return found
}

export async function expressions(text: string): Promise<string[]> {
  const { syntaxErrorIn } = await import('./expression.js')
  for (const line of entries(text)) {
    const fault = syntaxErrorIn(line)
    if (fault) throw new WrongValue(line, `Use an expression such as "embed_calls > 0" (${fault}).`)
  }
  return entries(text)
}

function json(text: string, context: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw new WrongValue(text, `Pass \${{ toJSON(${context}) }}.`)
  }
}

/** The leg's values, as GitHub shows them after a job's name. */
export function leg(text: string): string {
  const values = (value: unknown): string[] =>
    typeof value === 'object'
      ? Object.values(value ?? {}).flatMap(values)
      : [typeof value === 'string' ? value : JSON.stringify(value)]
  return values(json(text, 'matrix')).join(', ')
}

/** A job whose runner was lost is `abandoned`. Like a cancelled one, it did not finish. */
const jobResult = (text: string): JobResult => (text === 'abandoned' ? 'cancelled' : oneOf(text, JOB_RESULTS))

export function needs(text: string): Record<string, JobResult> {
  const jobs = json(text, 'needs')
  if (!isRecord(jobs) || !Object.keys(jobs).length)
    throw new WrongValue(text, 'Pass ${{ toJSON(needs) }}, in a job that lists other jobs under "needs".')
  return Object.fromEntries(Object.entries(jobs).map(([job, state]) => [job, jobResult(String(at(state, 'result')))]))
}
