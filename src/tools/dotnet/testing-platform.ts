import type { Finding } from '../../model/observation.js'
import type { ErrorLines } from '../../read/console/error-lines.js'
import { lines, type Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { countsAfterLabels } from '../../read/console/totals.js'
import { WaitingResults } from './results.js'

const START = /^Running tests from \S/
const SUMMARY = /^Test run summary: /
const RESULT = /^(passed|failed|skipped) (?:\((?:canceled|try \d+)\) )*(.+) \(\d[\dhmsd ]*\)$/

interface Draft {
  first: number
  results: WaitingResults
  detail?: ErrorLines
  reportPaths: string[]
  summary?: { heading: string; counts: string }
}

/** Microsoft.Testing.Platform, under `dotnet test` or as a test project's own program. */
export const testingPlatform: ConsoleReader = {
  signature: new RegExp(`${SUMMARY.source}|${START.source}.*\\(net`),
  read(output) {
    const runs: ConsoleRun[] = []
    let draft: Draft | undefined
    let last = 0
    for (const line of lines(output, ['stdout'])) {
      const { text } = line
      last = line.number
      if (START.test(text) || SUMMARY.test(text) || RESULT.test(text)) {
        draft ??= { first: last, results: new WaitingResults(), reportPaths: [] }
      }
      if (draft?.summary && text.startsWith('  duration: ')) {
        runs.push(close(draft, last))
        draft = undefined
      } else if (draft) {
        follow(draft, line)
      }
    }
    return draft ? runs.concat(close({ ...draft, summary: undefined }, last)) : runs
  },
}

function follow(draft: Draft, { text }: Line): void {
  const [, outcome, title = ''] = RESULT.exec(text) ?? []
  const path = /^ {4}- (.+\.trx)$/.exec(text)?.[1]
  if (SUMMARY.test(text)) {
    draft.summary = { heading: text, counts: '' }
  } else if (draft.summary) {
    if (/^ {2}\w+: \d/.test(text)) draft.summary.counts += `${text},`
  } else if (outcome) {
    draft.detail = draft.results.add(outcome as 'passed' | 'failed' | 'skipped', title)
  } else if (/^(?:\S| {2}(?:Standard output|Error output)$| {2}\w.* file artifacts produced:)/.test(text)) {
    draft.detail = undefined
  } else if (draft.detail) {
    if (!/^ {2}from .*\(net/.test(text)) draft.detail.add(text)
  } else if (path) {
    draft.reportPaths.push(path)
  }
}

function close({ first, results, reportPaths, summary }: Draft, last: number): ConsoleRun {
  const count = countsAfterLabels(summary?.counts ?? '')
  const totals = { passed: count('succeeded'), failed: count('failed'), skipped: count('skipped') }
  const heading = summary?.heading ?? ''
  // `error` counts test programs that crashed or could not start.
  const stopped = heading.includes('Aborted') || (count('error') > 0 && !heading.includes('Zero tests ran'))
  const findings: Finding[] = stopped ? [{ reason: 'incomplete', evidence: heading }] : []
  return {
    format: 'dotnet test',
    cases: results.take(summary && totals),
    findings,
    finished: summary !== undefined,
    spans: [{ pipe: 'stdout', first, last }],
    reportPaths,
    exitCodes: { failure: [2], empty: [8] },
    ...(heading.includes('Minimum expected tests') && { otherCause: heading }),
  }
}
