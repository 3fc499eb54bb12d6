import { caseLine, keyedCase, leadingCase, trailingCase, caseInProse } from './case-line.js'
import { caveatLine, claimLine, isRecapHeading, planLine, saysStopped, missedThreshold } from './claim-line.js'
import type { CaseLine, ResultLine } from './result-line.js'
import { hasBars, tableRow } from './table-row.js'
import { countedLine, totalOfFailures, totalOfPairs, totalOfVerdict } from './total-line.js'

const TIME = /\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?[ \t]+(?:[-|] )?/.source
const LEVEL = /(?:[\w.]{1,40} (?:- )?)?\[?(?:INFO|WARN(?:ING)?|ERROR)\]?:?[ \t]+(?:[-|] )?(?:\w+(?:\.\w+){2,5}: )?/
  .source
const PLACE = /[[(] *\d+ ?\/ ?(?<planned>\d{1,7})[\])] +|\d{1,5}[.)] +|\.+ ?(?=[^\s.a-z/\d])/.source
const WORKER = /\[[^[\]]{1,80} #\d+-\d+\] +/.source
/** What a logger, a loop or a row of progress dots puts before the script's own words. Without a time, `ERROR` may be the result. */
const PREFIX = new RegExp(
  `^(?:${WORKER}|${TIME}(?:${LEVEL})?|INFO:[\\w.]+:|\\[?INFO\\]?:? +|::notice(?: .{1,200}?)?::)?(?:${PLACE})?`,
)
/** `3/5 name OK` and `Test 3/5: name … ok` start as a total could. */
const BARE_PLACE = /^(?:(?:Test|Case) )?\d+\/(\d{1,7}):? +(?!pass|fail|ok\b|correct|tests?\b|cases|checks)(?=\p{L})/iu

/** In `passed  3/5  name`, the place has a column of its own between the verdict and the name. */
const MIDDLE_PLACE = /^([a-z]+) {2,}\d+\/(\d{1,7}) {2}(?!tests?\b|cases|checks)(?=\p{L})/iu

/** A closing line in the manner of unittest. */
const CLOSING = /^(?:OK|PASSED) \((?:(?:skip\w*=(\d+)|(?:success|expected)\w*=\d+),? ?)+\)$/

const NO_RESULT = [
  // An echoed command, a comment or a document.
  /^(?:[${"]|\++ |\/\/|::|##\[|\[[{"])/,
  // A hook of pre-commit, whose dots fill the line.
  /^(?=.{79,}$)[^.]+\.{5,}(?:\(no files to check\))?(?:Passed|Failed|Skipped)$/,
  // An environment of tox that passed, whose runner has told its own results.
  /^\S+: OK (?:✔ in |\([\d.]+=setup\[)/,
  // A worker's word on a file, which passes though all its tests skipped.
  /^\[\d+-\d+\] PASSED in |^pass \S+\.[cm]?tsx?$/,
  // A count that grows with each case, or an earlier run's.
  /^(?:Running|Cumulative) (?:accuracy|score|total|pass rate)\b|^[^:]{0,20} so far: \d|^(?:Previous|Last) run: \d/i,
  // One more try at a service that is starting.
  /^Waiting (?:for|on) .*\.\. ?time(?:out|d out)$/,
  // How Gradle, Maven and Ninja say that a step of the build failed.
  /^(?:> Task |BUILD FAIL|FAILURE: Build |FAILED: (?:\[code=|\S+\.o(?:bj)?\b))/,
]

/** What linters and type checkers print: a count of problems, and a finding with its place or its rule. */
const LINT =
  /^\W*(?:Found )?\d+ (?:problems?|warnings?|errors? and \d+ warnings?)\b|^\d+:\d+ +(?:error|warning|[✖⚠×])|^[×x✖⚠] [\w-]+\([\w/-]+\): |^× [A-Z][^:]{20,}\.$|^\W*No (?:\w+ )?(?:lint )?(?:warnings|problems|issues)\b/u

/** A workflow's error command, a letter in place of a cross, or a warning sign before a case that got no answer. */
const COMPLAINT =
  /^(?:::error(?: .*?)?::|[xX] +(?=\p{L}{2})|[⚠⏱⏰⌛❗⛔]\ufe0f? *(?=.{1,200}(?:(?<!\d )timed out|no response|empty (?:response|answer)))(?!.*(?:retrying|continuing|fallback)))(.+)/u

/** An object as Python or Node prints it, or JSON behind a word for results. */
const OBJECT = /^(?:\w+\(|\[)?\{(?:'| \w+: )|^(?:eval[ _])?(?:results?|summary|totals?)[:=]? ?\{["']/i

/** What one line of a script's output says, if it is a result. */
export function parseLine(line: string): ResultLine | undefined {
  const trimmed = line.trim()
  const prefix = PREFIX.exec(trimmed)
  const text = trimmed.slice(prefix?.[0].length)
  const place = BARE_PLACE.exec(text)
  const middle = MIDDLE_PLACE.exec(text)
  const placed = middle
    ? leadingCase(text.replace(MIDDLE_PLACE, '$1  '), line.indexOf(trimmed))
    : place && trailingCase(text.slice(place[0].length))
  const result = placed ?? resultIn(text, line.indexOf(trimmed)) ?? caveatLine(text)
  const planned = placed ? (middle?.[2] ?? place?.[1]) : prefix?.groups?.planned
  if (result?.kind !== 'case' || !planned) return result
  // A closing list names the case again without its place, and must not pass for another trial.
  return { ...result, planned: Number(planned), ...(middle && { shape: 'middle place' }) }
}

function resultIn(text: string, indent: number): ResultLine | undefined {
  if (LINT.test(text) && !/\d (?:pass|fail)/.test(text)) return undefined
  const complaint = COMPLAINT.exec(text)?.[1]
  if (complaint) return caseLine('errored', complaint, `${indent} complaint`, false)
  const fields = OBJECT.test(text) && text.replace(/^[^{]*\{|[{}'")\]]|,$/g, '').trim()
  if (fields)
    return (
      keyedCase(fields) ??
      (/^(?:\w+: [\d.]+(?:, |$))+$/.test(fields) ? countedLine(fields) : undefined) ??
      totalOfPairs(fields)
    )
  if (NO_RESULT.some(shape => shape.test(text))) return undefined
  const [closing, skipped = 0] = CLOSING.exec(text) ?? []
  if (closing) return { kind: 'total', tally: { failed: 0, skipped: Number(skipped) }, shape: 'closing', isSure: false }
  if (/^\[ *RUN *\] /.test(text)) return { kind: 'start', isSure: true }
  if (/^(?:Test:|Testing|Checking|Evaluating) \D.*\.\.\.$/.test(text)) return { kind: 'start', isSure: false }
  if (saysStopped(text) && !/^[✓✔✅√]/.test(text)) return { kind: 'stop' }
  if (isRecapHeading(text)) return { kind: 'recap' }
  const claim = claimLine(text) ?? (indent === 0 ? missedThreshold(text) : undefined)
  if (claim) return claim

  const hasDigit = /\d/.test(text)
  const counted = hasDigit ? (planLine(text) ?? countedLine(text) ?? totalOfPairs(text)) : undefined
  if (hasBars(text) && !counted) return tableRow(text) ?? leadingCase(text, indent) ?? keyedCase(text)
  const leading = leadingCase(text, indent)
  if (leading) return totalOfVerdict(leading) ?? (counted && !isOneCase(leading, counted) ? counted : leading)
  if (counted || /^\w+[:=] *\d+$/.test(text)) return counted
  const found = trailingCase(text) ?? keyedCase(text)
  const failures = hasDigit && (!found || /\d$/.test(found.name)) ? totalOfFailures(text) : undefined
  return failures ?? found ?? (indent === 0 || /PASS|FAIL/.test(text) ? caseInProse(text) : undefined)
}

/** `FAIL  retries: 2/3` is one case, `❌ docs-sync  0/4` four, and `FAIL: 2 of 5 checks failed` a total. */
const isOneCase = ({ shape, verdict }: CaseLine, counted: ResultLine): boolean =>
  counted.kind === 'suite' &&
  !(verdict === 'errored' && counted.tally.failed !== undefined) &&
  (!shape.endsWith('mark') || (verdict === 'failed' && counted.tally.passed === counted.tally.total))
