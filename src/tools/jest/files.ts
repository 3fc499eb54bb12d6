import { ErrorLines } from '../../read/console/error-lines.js'
import { Outline } from '../../read/console/outline.js'
import { failedFile, errorFrom, type ReadCase, type CaseError } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'

/** A project's display name may stand before the path, and the time and heap size after it. */
const FILE = /^(?: {0,2}|::group::)(PASS|FAIL) +(?:.* )?(?:\.\/)?(\S+\.(?:[cm]?[jt]sx?|vue|coffee))(?: \([\d.].*\))?$/
const RESULT = /^( +)(?:([✓√])|[✕×]|([○✎])(?: skipped| todo)?) (.*?)(?: \(([\d.]+) ?(m)?s\))?$/
const NOT_RUN = 'Test suite failed to run'

/** Jest puts twenty lines of general advice above a syntax error. */
export function withoutAdvice<Error extends Partial<CaseError>>(error: Error): Error {
  const details = error.trace?.match(/^\s*Jest encountered an unexpected token\n[^]{0,3000}?\n *Details:\s+([^]+)/)?.[1]
  return details ? { ...error, ...errorFrom(details) } : error
}

interface ListedError {
  file: string
  name: string
  lines: ErrorLines
}

/** What Jest prints for each test file: its status, under `--verbose` its tests, and its errors. */
export class JestFiles {
  readonly paths = new Set<string>()
  /** A path for each status line. Under several projects, one file may have more. */
  readonly statuses = { passedFiles: [] as string[], failedFiles: [] as string[] }
  readonly named: ReadCase[] = []
  /** More than a status line was seen, which a home-made harness could print too. */
  hasDetail = false
  passedSome = false
  private listed: ListedError[] = []
  /** By the `github-actions` reporter, which may run beside the default one or in its place. */
  private readonly grouped: ListedError[] = []
  private inGroup = false
  private readonly withResults = new Set<string>()
  private readonly retried = new Set<string>()
  private file = ''
  private fileFailed = false
  private outline?: Outline
  private error?: ErrorLines

  /** Says whether the line was Jest's. */
  take(text: string): boolean {
    if (this.error && (text === '' || text.startsWith('    '))) {
      this.error.add(text)
      return text !== ''
    }
    this.error = undefined
    let match
    if ((match = FILE.exec(text))) {
      this.file = match[2] ?? ''
      this.fileFailed = match[1] === 'FAIL'
      this.passedSome ||= !this.fileFailed
      this.paths.add(this.file)
      this.statuses[this.fileFailed ? 'failedFiles' : 'passedFiles'].push(this.file)
      this.outline = new Outline()
      this.inGroup = false
    } else if ((match = /^::group::Errors thrown in (.+)/.exec(text))) {
      this.file = match[1] ?? ''
      this.fileFailed = this.inGroup = true
    } else if ((match = /^ {2}● (?!Console$| )(.+)/.exec(text)) && this.fileFailed) {
      this.error = new ErrorLines()
      const list = this.inGroup ? this.grouped : this.listed
      list.push({ file: this.file, name: match[1] ?? '', lines: this.error })
      this.hasDetail = true
      this.outline = undefined
    } else if ((match = /^ LOGGING RETRY ERRORS {2}(.+)/.exec(text))) {
      this.retried.add(match[1] ?? '')
    } else if (text === 'Summary of all failing tests') {
      this.listed = []
    } else if (this.outline && /^ {2,}[^\s●]/.test(text)) {
      return this.takeTreeLine(text, this.outline)
    } else {
      this.outline = undefined
      return false
    }
    return true
  }

  private get errors(): ListedError[] {
    return this.listed.length > 0 ? this.listed : this.grouped
  }

  get isBareFailure(): boolean {
    return this.paths.size === 1 && !this.passedSome && !this.hasDetail
  }

  private takeTreeLine(text: string, outline: Outline): boolean {
    const [, indent, passed, skipped, title, time, milli] = RESULT.exec(text) ?? []
    if (indent === undefined) {
      outline.open(text.search(/\S/), text.trim())
      return false
    }
    this.hasDetail = true
    this.withResults.add(this.file)
    const path = [...outline.above(indent.length), title]
    const facts = {
      name: path.join(' › '),
      suite: this.file,
      file: this.file,
      seconds: secondsIn(time, milli ? 1000 : 1),
    }
    if (skipped) this.named.push({ ...facts, outcome: 'skipped' })
    if (passed)
      this.named.push({ ...facts, outcome: 'passed', ...(this.retried.has(path.join(' ')) && { flaky: true }) })
    return true
  }

  get failures(): ReadCase[] {
    return this.errors
      .filter(({ name }) => name !== NOT_RUN)
      .map(({ file, name, lines }) => ({ name, suite: file, file, outcome: 'failed', ...lines.error }))
  }

  /** The summary counts these under `Test Suites` only. Jest words an error in `afterAll` the same way. */
  get failedFiles(): ReadCase[] {
    const byFile = new Map(
      this.errors.filter(({ name }) => name === NOT_RUN).map(({ file, lines }) => [file, withoutAdvice(lines.error)]),
    )
    return [...byFile].map(([file, error]) =>
      failedFile(file, error, this.withResults.has(file) || /\| .*\bafterAll\(/.test(error.trace)),
    )
  }
}
