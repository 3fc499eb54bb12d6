import { groupBy } from '../../model/group-by.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import {
  placeAt,
  placeIn,
  notBuilt,
  failedWhole,
  errorFrom,
  type ReadCase,
  type ReadFailure,
} from '../../read/reading.js'
import { lines, type Output } from '../../text/output.js'

const FAILED = /^ *# {3}Failed test(?: '(.*)'| at (\S+) line (\d+)\.)?$/
const FAILED_AT = /^ *# {3}at (\S+) line (\d+)\.$/
const AT = / at (\S+) line (\d+)\b/
const NOT_COMPILED = /^(?:BEGIN failed--compilation aborted|Execution of \S+ aborted due to compilation errors)/
const DIED = /^# (?:Looks like your test exited with (\d+)|Tests were run but no plan was declared)/

/** What Test::More and perl itself say on stderr, apart from the TAP on stdout. */
export interface PerlErrors {
  failures: ReadFailure[]
  /** One whole case for each script that died. */
  deaths: ReadCase[]
  exitCodes: number[]
}

export function perlErrors(output: Output): PerlErrors {
  const checks: { name: string; file?: string; line?: number; words: ErrorLines }[] = []
  const deaths: ReadCase[] = []
  const exitCodes: number[] = []
  let check: (typeof checks)[number] | undefined
  let lastWords: string[] = []
  for (const { text } of lines(output)) {
    let match
    if ((match = FAILED.exec(text))) {
      const [, name = '', file, line] = match
      checks.push((check = { name, words: new ErrorLines(), ...placeAt(file, line) }))
      lastWords = []
    } else if (check && (match = FAILED_AT.exec(text))) {
      Object.assign(check, placeAt(match[1], match[2]))
    } else if (NOT_COMPILED.test(text) || (match = DIED.exec(text))) {
      if (match?.[1]) exitCodes.push(Number(match[1]))
      if (lastWords.length > 0) deaths.push(death(lastWords, text, !match))
      check = undefined
      lastWords = []
    } else if (check && /^ *#(?! Looks like| {3}Failed)/.test(text)) {
      check.words.add(text.replace(/^ *#/, ''))
    } else if (text !== '') {
      check = undefined
      // A stack trace is indented below its error.
      if (/^(?:\s|Compilation failed)/.test(text))
        lastWords = lastWords.length > 0 ? [...lastWords.slice(0, 20), text] : []
      else lastWords = /^(?:#|ok\b|not ok\b|1\.\.|Result: )|\.\. ?$/.test(text) ? [] : [text]
    }
  }
  const failures = checks.map(({ words: { text: trace }, ...facts }): ReadFailure => {
    return {
      outcome: 'failed',
      ...facts,
      suite: '',
      message: trace.replace(/\s+/g, ' ').trim() || 'Failed test',
      trace,
    }
  })
  return { failures, deaths, exitCodes }
}

function death(words: string[], closing: string, isUnbuilt: boolean): ReadCase {
  const trace = [...words, ...(isUnbuilt ? [closing] : [])].join('\n')
  const place = placeIn(trace, AT)
  return (isUnbuilt ? notBuilt : failedWhole)(place.file ?? '', { suite: '', ...errorFrom(trace), ...place })
}

/** Gives failed points their words from stderr, by name. */
export function explained(cases: ReadCase[], failures: ReadFailure[]): ReadCase[] {
  const byName = groupBy(failures.toReversed(), ({ name }) => name)
  return cases.map(found => {
    const told = found.outcome === 'failed' ? byName.get(found.name)?.pop() : undefined
    return told ? { ...told, suite: found.suite } : found
  })
}
