import { incomplete } from '../../model/observation.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { withoutRepeats, unexplainedFiles } from '../../read/console/repeats.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fitToTotals } from '../../read/console/totals.js'
import { failedWhole } from '../../read/reading.js'
import { lines, matchingLines, type Output } from '../../text/output.js'
import { errorSections, type ErrorSection } from './errors.js'
import { VitestFiles } from './files.js'

const format = 'Vitest'
const BANNER = /^ RUN {2}v\d+\.\d+/
const WORKER_DEATH = /^(?:Caused by: )?Error: Worker (?:exited unexpectedly|terminated due to reaching memory limit)/
const SKIP_HINT =
  'Vitest prints why a test was skipped only with `--reporter=verbose`. Add it, so that a skip for a missing key shows as blind.'

interface VitestOutput {
  span: Span
  files: VitestFiles
  /** Each console reporter prints the banner and the summary. */
  banners: number
  summaries: number
  fileCounts?: string
  testCounts?: string
  otherCause?: string
  reportPaths: string[]
}

export const vitest: ConsoleReader = {
  signature: /^ (?:RUN {2}v\d+\.\d+|Test Files {2})/,
  read: output => {
    const printed = printedRuns(output)
    const sections = printed.some(({ fileCounts }) => fileCounts?.includes('failed'))
      ? errorSections(output).reverse()
      : []
    const deaths = [...matchingLines(output, WORKER_DEATH)]
    // This line goes to either pipe, and takes the place of a summary.
    let withoutFiles = [...matchingLines(output, /^No (?:affected )?test files found, exiting with code/)].length
    return printed.flatMap(run => {
      const summed = run.testCounts ? [finish(run, sections, deaths)] : []
      if (run.summaries === run.banners) return summed
      const cases = run.testCounts ? [] : run.files.passesAndSkips
      const isEmpty = cases.length === 0 && withoutFiles-- > 0
      return [
        { format, cases, finished: isEmpty, spans: [run.span], ...(isEmpty && { exitCodes: { empty: [1] } }) },
        ...summed,
      ]
    })
  },
}

function printedRuns(output: Output): VitestOutput[] {
  const runs: VitestOutput[] = []
  for (const line of lines(output)) {
    const { text, pipe, number } = line
    let run = runs.at(-1)
    const isBanner = BANNER.test(text)
    const isSummary = text.startsWith(' Test Files  ')
    const isOpen = run?.span.pipe === pipe && run.summaries < run.banners
    const repeatsBanner = isOpen && run?.summaries === 0 && number - run.span.first <= 4 * run.banners
    if (isBanner ? !repeatsBanner : isSummary && !isOpen) {
      runs.push((run = { span: spanOf(line), files: new VitestFiles(), banners: 1, summaries: 0, reportPaths: [] }))
    } else if (run && isBanner) {
      run.banners++
    }
    if (!run) continue

    let match
    if (isSummary) {
      run.fileCounts = text
    } else if (run.fileCounts && run.summaries < run.banners && text.startsWith('      Tests  ')) {
      run.testCounts = text
      run.summaries++
      run.span.last = number
    } else if (/^(?: {5}Errors {2}\d|ERROR: (?:Coverage for|Uncovered) .* threshold)/.test(text)) {
      run.otherCause ??= text.trim()
    } else if ((match = /^(?:JUNIT|JSON) report written to (.+)/.exec(text))) {
      run.reportPaths.push(match[1] ?? '')
    } else if (isOpen && run.summaries === 0 && (run.files.take(text) || (!text && number === run.span.first + 1))) {
      run.span.last = number
    }
  }
  // Nothing but a summary's first line is a log.
  return runs.filter(({ fileCounts, testCounts }) => testCounts ?? !fileCounts)
}

/** Takes this run's share of `sections`, from the end, and of `deaths`. */
function finish(printed: VitestOutput, sections: ErrorSection[], deaths: string[]): ConsoleRun {
  const { files, fileCounts = '', testCounts = '' } = printed
  const [filesOf, testsOf] = [countsBeforeLabels(fileCounts), countsBeforeLabels(testCounts)]
  const totals = {
    passed: testsOf('passed', 'expected fail'),
    failed: testsOf('failed'),
    skipped: testsOf('skipped', 'todo'),
  }
  let failedSuites, failedTests
  for (let copy = 0; copy < printed.summaries && filesOf('failed') > 0; copy++) {
    if (sections.at(-1)?.kind === 'Suites') failedSuites = sections.pop()
    if (sections.at(-1)?.kind === 'Tests' && totals.failed > 0) failedTests = sections.pop()
  }
  const short = [testCounts, fileCounts].find(counts => shortfallOf(counts) > 0)
  const wholes = withoutRepeats(files.failuresIn(failedSuites), 0)
  // A worker's death is an unhandled error, and its tests are simply absent.
  const death = short && deaths.shift()
  if (death) wholes.push(failedWhole('worker', { message: death.replace('Caused by: ', '') }))
  const unexplained = totals.failed + wholes.length === 0 ? filesOf('failed') : 0
  // An error of a global setup or of the environment ends the run before its first file.
  const stop = short ?? (/no tests$/.test(fileCounts) ? printed.otherCause : undefined)
  const tests = withoutRepeats(files.failuresIn(failedTests), totals.failed).concat(files.passesAndSkips)
  return {
    format,
    cases: fitToTotals(tests, totals).concat(wholes, unexplainedFiles(unexplained, fileCounts.trim())),
    finished: true,
    spans: [printed.span, failedSuites?.span ?? [], failedTests?.span ?? []].flat(),
    hasOpening: true,
    reportPaths: printed.reportPaths,
    // Its JUnit report lists a test that never ended as a pass.
    falsePasses: Math.max(0, shortfallOf(testCounts)),
    otherCause: death && printed.otherCause?.endsWith(' 1 error') ? undefined : printed.otherCause,
    findings: stop ? [incomplete(stop.trim())] : [],
    hints: testsOf('skipped') > 0 && !files.isVerbose ? [SKIP_HINT] : [],
  }
}

/** `1 failed | 2 passed (5)`: the number in brackets is what was planned. */
const shortfallOf = (counts: string): number =>
  Number(/\((\d+)\)$/.exec(counts)?.[1] ?? 0) -
  countsBeforeLabels(counts)('passed', 'expected fail', 'failed', 'skipped', 'todo')
