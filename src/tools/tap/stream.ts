import { LIMITS } from '../../model/limits.js'
import { incomplete, type Finding } from '../../model/observation.js'
import { Unreadable } from '../../model/unreadable.js'
import type { ReadCase } from '../../read/reading.js'
import { avaPoint } from '../ava/tap.js'
import { unescaped } from '../node-test/tap.js'
import { qunitPoint } from '../qunit/tap.js'
import { Diagnostics } from './diagnostics.js'
import { Gaps } from './gaps.js'

export const VERSION = /^TAP version \d+$/
export const PLAN = /^1\.\.(\d+) *(?:# *(?:skip\w*:? *)?(.*))?$/i
/** A tab marks the `ok` of `go test`. */
export const POINT = /^(not )?ok(?: +(\d+)(?=[\s-]|$)|(?=[ -]|$)(?! {2}\t))[ -]*(.*)/
const DIRECTIVE = /(?:^|[^\\])# *(skip|todo\b)\S* *(.*)/i
const TIMING = /(?: #)? in \d+ ?ms$| # time=\S+(?: \{)?$| \{$/
/** Vitest and node-tap put a parent first, and its subtests in braces. One that never ended has no time. */
const OPENS_SUBTESTS = / # (?:time=\S+|SKIP|TODO) \{$|^not ok [^{]* \{$/
const BAIL_OUT = /^Bail out!/i
const TOTALS = /^(?:tests|pass|fail|failed|skip|todo|ok|time)\b[ :=]*(?:\d|$)|^Subtest\b/

/** One TAP document, line by line. A test with subtests counts only if it fails where none of them did. */
export class TapStream {
  private readonly cases: ReadCase[] = []
  /** From failed points that stand for no test. */
  private readonly findings: Finding[] = []
  /** For each open level of subtests, where its cases start. */
  private readonly levels: { indent: number; start: number }[] = []
  private failure?: { index: number; name: string; whole: boolean; diagnostics: Diagnostics }
  private readonly parents: { indent: number; point: string[] }[] = []
  private pointIndent?: number
  private yamlIndent?: number
  private bailOut?: string
  private skipReason?: string
  private readonly gaps = new Gaps()
  planned?: number
  points = 0

  get isInYaml(): boolean {
    return this.yamlIndent !== undefined
  }

  get hasBailedOut(): boolean {
    return this.bailOut !== undefined
  }

  /** Says whether the line is TAP. */
  add(line: string): boolean {
    const text = line.trim()
    const indent = line.search(/\S|$/)
    if (this.yamlIndent !== undefined) {
      const isInside = text === '' || indent >= this.yamlIndent
      if (isInside && (text !== '...' || indent > this.yamlIndent)) this.failure?.diagnostics.addYaml(line)
      else this.yamlIndent = undefined
      if (isInside) return true
    }
    let match
    if (text === '---' && indent > (this.pointIndent ?? Infinity)) this.yamlIndent = indent
    else if (text.startsWith('#')) this.addComment(text.replace(/^# ?/, ''))
    else if (text === '}' && indent === this.parents.at(-1)?.indent)
      this.addPoint(indent, this.parents.pop()?.point ?? [])
    else if (indent % 2 === 0 && (match = POINT.exec(text))) {
      if (OPENS_SUBTESTS.test(text)) this.parents.push({ indent, point: match })
      else this.addPoint(indent, match)
    } else if ((match = PLAN.exec(text))) this.addPlan(indent, match)
    else if (BAIL_OUT.test(text)) this.bailOut ??= text
    else if (indent > 0) this.failure?.diagnostics.addComment(line)
    else return VERSION.test(text)
    return true
  }

  private addComment(text: string): void {
    if (TOTALS.test(text)) this.endFailure()
    this.failure?.diagnostics.addComment(text)
  }

  private addPlan(indent: number, [, count, reason]: string[]): void {
    this.endFailure()
    if (indent > 0) {
      this.gaps.addPlan(indent, Number(count))
      return
    }
    this.planned = Number(count)
    if (this.planned === 0) this.skipReason = reason
  }

  private addPoint(indent: number, [, not, number, description = '']: string[]): void {
    this.endFailure()
    this.pointIndent = indent
    if (indent === 0) this.points++
    this.gaps.addPoint(indent, number)
    const directive = DIRECTIVE.exec(description)
    const end = directive ? description.indexOf('#', directive.index) : undefined
    const name = unescaped(description.slice(0, end).trimEnd().replace(TIMING, ''))
    const kind = directive?.[1]?.toLowerCase()

    const subtests = this.closeSubtests(indent, name, kind === 'todo')
    if (not && kind !== 'todo') {
      if (subtests.some(({ outcome }) => outcome === 'failed')) return
      const diagnostics = new Diagnostics()
      if (directive?.[2]) diagnostics.addComment(directive[2])
      this.failure = { index: this.cases.length, name, whole: subtests.length > 0, diagnostics }
      this.cases.push({ outcome: 'failed', name, suite: '', message: '' })
    } else if (subtests.length === 0) {
      const message = kind === 'skip' ? directive?.[2] : 'todo'
      // Vitest writes a todo, which never ran, as `ok` with no reason.
      const isSkipped = not || kind === 'skip' || (kind === 'todo' && !directive?.[2])
      this.cases.push({ name, suite: '', ...(isSkipped ? { outcome: 'skipped', message } : { outcome: 'passed' }) })
    }
  }

  /** The cases indented below this point, which follows them. */
  private closeSubtests(indent: number, parent: string, isTodo: boolean): ReadCase[] {
    let start = this.cases.length
    while ((this.levels.at(-1)?.indent ?? 0) > indent) start = this.levels.pop()?.start ?? start
    if (indent > (this.levels.at(-1)?.indent ?? 0)) this.levels.push({ indent, start })
    if (indent > 4 * LIMITS.nesting) throw new Unreadable(`its subtests are nested past the limit of ${LIMITS.nesting}`)
    return this.cases.slice(start).map((found, offset) => {
      const suite = found.suite ? `${parent} > ${found.suite}` : parent
      const isExcused = isTodo && found.outcome === 'failed'
      return (this.cases[start + offset] = isExcused
        ? { outcome: 'skipped', name: found.name, suite, message: 'todo' }
        : { ...found, suite })
    })
  }

  private endFailure(): void {
    if (!this.failure) return
    const { index, name, whole, diagnostics } = this.failure
    const plain = { ...diagnostics.caseFor(name), ...(whole && { whole }) }
    const found = (plain.outcome === 'failed' && (qunitPoint(plain) ?? avaPoint(plain))) || plain
    if ('outcome' in found) {
      this.cases[index] = found
    } else {
      this.cases.pop()
      this.findings.push(found)
    }
    this.failure = undefined
  }

  end(): { cases: ReadCase[]; findings: Finding[] } {
    this.endFailure()
    const { cases, planned, points, skipReason, bailOut } = this
    if (skipReason && cases.length === 0)
      cases.push({ outcome: 'skipped', name: '', suite: '', whole: true, message: skipReason })

    const unmet =
      planned === undefined
        ? `No plan follows the ${points} tests that ran`
        : `The plan is ${planned} tests, and ${points} ran`
    const evidence = bailOut ?? (planned === points ? (this.gaps.first ?? this.gaps.beyond(points)) : unmet)
    const isExplained = this.findings.length > 0
    return { cases, findings: evidence && !isExplained ? [incomplete(evidence)] : this.findings }
  }
}
