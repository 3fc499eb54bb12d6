import type { Counters } from '../../../model/observation.js'
import { roleOf } from '../rows/keys.js'
import { FAIL_MARKS, PASS_MARKS, passOf, SKIP_MARKS, truthOf, verdictOf, type StatedOutcome } from '../verdict-words.js'
import type { CaseLine } from './result-line.js'

export const MARK = `[${PASS_MARKS}${FAIL_MARKS}${SKIP_MARKS}]\\ufe0f?`
/** Logs use these too, so they count only among lines like them. */
const OTHER_FAILURES =
  'BAD|NG|KO|NOK|XX|MISS(?:ED)?|INCORRECT|REGRESS(?:ED|ION)|PARTIAL|INCONCLUSIVE|XPASS|EXCEPTION|FALL[OÓA]|FALH(?:A|OU)|ERRO(?!R)|[EÉ]CHEC|FEHLER|UN(?:SCORED|GRADED)|NO[ _](?:VERDICT|RESPONSE|ANSWER)|TIMED[ _]OUT'
const UPPER = `PASS(?:ED)?|FAIL(?:ED|URE)?|SKIP(?:PED)?|NOT OK|OK|CORRECT|XFAIL|ERR(?:OR)?|TIMEOUT|MISMATCH|WRONG|CRASH(?:ED)?|${OTHER_FAILURES}`
const LOWER =
  '[Pp]ass(?:ed)?|[Ff]ail(?:ed)?|[Ss]kip(?:ped)?|not ok|[Oo]k|[Ee]rror|(?<=\\.\\. ?)(?:mismatch|wrong|incorrect|timeout|timed out|crashed)'

/** A word in small letters may start a sentence, so it needs a colon or a column of its own. */
const LEADING = new RegExp(
  `^(?:[-*•>=#!]{1,4} )?(?:\\[(?!${UPPER}|${LOWER})[\\w./-]{2,40}\\] +)?(?:(?<mark>${MARK}) *)?` +
    `(?:[[(][ *]*(?<boxed>${UPPER}|${LOWER}|${MARK})[ *]*[\\])]:?|(?<word>${UPPER}|not ok|ok)(?<colon>:|(?= |\\t))|(?<small>${LOWER})(?<gap>:|(?=  |\\t| - )))?` +
    `[ \\t]*(?:(?:\\d+ )?[-–—|] +)?(?<rest>.*)$`,
  'u',
)
const TRAILING = new RegExp(
  `(?<=[^ \\t.])(?<gap> ?(?:\\.{2,}|…) *|:[ \\t]+| {2,}|[ \\t]*\\t| (?:[-–—→]|[-=]>) +| (?=\\[|${MARK}|PASS|FAIL|(?:${UPPER}|${LOWER})(?:  |\\t))|(?<lastWord> )(?=(?:${UPPER})$)|(?<=:\\d+:\\w+):|(?<=^(?:[Tt]est|[Cc]ase|[Cc]heck|[Ss]cenario) \\S{1,80}) )` +
    `(?:\\[ *(?<boxed>${UPPER}|${LOWER}|${MARK}) *\\]|(?:${MARK} ?)?(?<word>${UPPER}|${LOWER})|(?<mark>${MARK}))(?=[.!]?$|[:,\\t]| [-–—(\\[ \\d]| \\w+=|(?<=${MARK}) |(?<=(?:\\.\\.|:|  |^\\S+) ?(?:PASS|FAIL)(?:ED)?|[.:] failed) (?!to ))`,
  'u',
)
const IN_PROSE = /^(?:(?<first>pass|fail)|(?<name>.+?) (?<word>(?:PASS|FAIL)(?:ED)?)) (?!to )(?<rest>.+)/
const KEYED =
  /(?<=^| )(?:(?:status|result|verdict|outcome)=(?<word>PASS(?:ED)?|FAIL(?:ED)?|pass|fail)|(?:[Pp]ass(?:ed)?|(?:is_)?[Cc]orrect|(?<!(?:pattern|regex)=.*)(?:exact_)?match(?!.* expected(?:=|: )(?:[Tt]rue|[Ff]alse)))(?:=|: )(?<truth>[Tt]rue|[Ff]alse))\b/
/** `expected: FAIL` is one side of a comparison. */
const SIDE = /^\W*(?:expect(?:ed)?|want(?:ed)?|gold|label|got|actual|predicted)\W*$|\b(?:expect(?:ed)?|want(?:ed)?)$/i
const LONGEST_NAME = 300

const OTHER_FAILURE = new RegExp(`^(?:${OTHER_FAILURES})$`)
const isOtherFailure = (token = ''): boolean => OTHER_FAILURE.test(token)
const verdictOfToken = (token?: string): StatedOutcome | undefined =>
  isOtherFailure(token) ? 'failed' : verdictOf(token)

/** `ok  name`, `[FAIL] name: why` or `✓ name`. */
export function leadingCase(text: string, indent: number): CaseLine | undefined {
  const { mark, boxed, word, colon, small, gap, rest = '' } = LEADING.exec(text)?.groups ?? {}
  const token = boxed ?? word ?? small ?? mark
  const verdict = verdictOfToken(token)
  // `ok = check()` is source code, `XPASS: 0` a count, and `FAILED to connect` a sentence.
  if (/^=[^=>]/.test(rest) || (colon && rest === '0')) return undefined
  // `passed: false` names no case.
  if ((gap ?? colon) === ':' && /^(?:true|false|yes|no),?$/i.test(rest)) {
    const holds = truthOf(rest.replace(',', '')) === (verdict === 'passed')
    return verdict === 'passed' || (verdict === 'failed' && !holds)
      ? caseLine(holds ? 'passed' : 'failed', '', 'keyed', false)
      : undefined
  }
  if (!verdict || !/[\p{L}\d]/u.test(rest) || (word && !colon && rest.startsWith('to '))) return undefined
  const style = boxed ? '[]' : token === mark ? 'mark' : colon || gap ? ':' : 'word'
  const isSure =
    verdict !== 'errored' &&
    !small &&
    !isOtherFailure(token) &&
    (verdict === 'failed' || /^(?:PASS|SKIP)/.test(token ?? ''))
  return caseLine(verdict, rest, `${indent} ${style}`, isSure)
}

/** `name ... ok`, `name: FAIL (why)` or `name   [PASS]`. */
export function trailingCase(text: string): CaseLine | undefined {
  const match = TRAILING.exec(text.slice(0, LONGEST_NAME))
  const { gap = '', lastWord, boxed, word, mark } = match?.groups ?? {}
  const token = boxed ?? word ?? mark
  const verdict = verdictOfToken(token)
  if (!match || !verdict) return undefined
  const name = text.slice(0, match.index).replace(/^(?:[-*•] |(?:Testing|Checking|Running|Evaluating):? )/, '')
  if (SIDE.test(name)) return undefined
  const remark = text.slice(match.index + match[0].length).replace(/^[\s:,–—-]+/, '')
  const isSure = /^(?:PASS|FAIL)/.test(token ?? '') || (!/\w/.test(token ?? '') && verdict === 'failed')
  const shape = `trailing ${gap.trim().slice(0, 2)}`
  return { ...withCalls(text), kind: 'case', verdict, name, remark, shape, isSure, isProse: Boolean(lastWord) }
}

/** `pass dark on light` or `Question two FAIL missing keywords`, with only spaces around the verdict. */
export function caseInProse(text: string): CaseLine | undefined {
  const { first, name = '', word = first, rest = '' } = IN_PROSE.exec(text.slice(0, LONGEST_NAME))?.groups ?? {}
  const verdict = verdictOf(word)
  if (!verdict || SIDE.test(name)) return undefined
  const found = first ? caseLine(verdict, rest, '0 word', false) : caseLine(verdict, `${name}: ${rest}`, 'prose', false)
  return { ...found, isProse: true }
}

/** `id=3 status=FAIL` or `refund: correct=False`. */
export function keyedCase(text: string): CaseLine | undefined {
  const match = KEYED.exec(text.slice(0, LONGEST_NAME))
  const verdict = passOf(match?.groups?.word ?? match?.groups?.truth)
  if (!match || !verdict) return undefined
  const name = text.slice(0, match.index).replace(/[\s:|,]{1,40}$/, '')
  const remark = text.slice(match.index + match[0].length).replace(/^[\s:|,]+/, '')
  return { ...withCalls(text), kind: 'case', verdict, name, remark, shape: 'keyed', isSure: false }
}

export function caseLine(verdict: StatedOutcome, text: string, shape: string, isSure: boolean): CaseLine {
  const cut = /: | [-–—→] | [-=]> | [([]|\t| {2}/.exec(text)
  const name = (cut?.index ? text.slice(0, cut.index) : text).trim()
  const remark = cut?.index ? text.slice(cut.index).replace(/^[\s:–—→=>-]+/, '') : ''
  return { ...withCalls(text), kind: 'case', verdict, name, remark, shape, isSure }
}

/** `llm_calls=0  llm_errors=0` on a case's line. */
function withCalls(text: string): Pick<CaseLine, 'calls' | 'counters'> {
  if (!text.includes('calls')) return {}
  const counters: Counters = {}
  let calls: number | undefined
  for (const [, key = '', digits] of text.matchAll(/\b(\w{1,40})(?:=|: ?)(\d{1,15})\b/g)) {
    const role = roleOf(key)
    if (role === 'calls') calls = (calls ?? 0) + Number(digits)
    if (role === 'calls' || key.endsWith('errors')) counters[key] = Number(digits)
  }
  return { calls, counters }
}

/** What build tools and set-up steps tick off: `✓ built in 1.2s`, `✅ No changes`, `Starting db... ok`. */
export const isChore = ({ name, isProse = false }: CaseLine): boolean =>
  isProse ||
  /^(?:\d+ |(?:no|nothing|all|done|ok|ready|success|complete|finish|build|built|compil|install|download|start|stopp|connect|load|creat|generat|sav|wrote|writ|copi|pull|fetch|wait|setup|set up|clean|found|using|upload|deploy|initiali[sz]|skipp|prepar|remov|lint|collect|finali[sz]|bundl|transform|formatt)(?:e?d|e|ing|fully)?\b)|\b(?:started|ready|installed|completed?|successful(?:ly)?|loaded|saved|written|created|up to date)[.!]?$/i.test(
    name,
  )
