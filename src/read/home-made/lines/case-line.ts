import type { Counters } from '../../../model/observation.js'
import { roleOf } from '../rows/keys.js'
import { FAIL_MARKS, PASS_MARKS, SKIP_MARKS, verdictOf, type Verdict } from '../verdict-words.js'
import type { CaseLine } from './result-line.js'

export const MARK = `[${PASS_MARKS}${FAIL_MARKS}${SKIP_MARKS}]\\ufe0f?`
const UPPER = 'PASS(?:ED)?|FAIL(?:ED|URE)?|SKIP(?:PED)?|NOT OK|OK|XFAIL|ERROR|TIMEOUT|MISMATCH|WRONG|CRASH(?:ED)?'
const LOWER = '[Pp]ass(?:ed)?|[Ff]ail(?:ed)?|[Ss]kip(?:ped)?|not ok|[Oo]k|[Ee]rror'

/** A word in small letters may start a sentence, so it needs a colon or a column of its own. */
const LEADING = new RegExp(
  `^(?:[-*•>=#!]{1,4} )?(?:\\[(?!${UPPER}|${LOWER})[\\w./-]{2,40}\\] +)?(?:(?<mark>${MARK}) *)?` +
    `(?:[[(] *(?<boxed>${UPPER}|${LOWER}|${MARK}) *[\\])]:?|(?<word>${UPPER}|not ok|ok)(?<colon>:|(?= |\\t))|(?<small>${LOWER})(?<gap>:|(?=  |\\t| - )))?` +
    `[ \\t]*(?:(?:\\d+ )?[-–—|] +)?(?<rest>.*)$`,
  'u',
)
const TRAILING = new RegExp(
  `(?<=[^ \\t.])(?<gap> ?(?:\\.{2,}|…) *|:[ \\t]+| {2,}|[ \\t]*\\t| (?:[-–—→]|[-=]>) +| (?=\\[|${MARK}|PASS|FAIL)|(?<=^(?:[Tt]est|[Cc]ase|[Cc]heck|[Ss]cenario) \\S{1,80}) )` +
    `(?:\\[ *(?<boxed>${UPPER}|${LOWER}) *\\]|(?:${MARK} ?)?(?<word>${UPPER}|${LOWER})|(?<mark>${MARK}))(?=[.!]?$|[:,\\t]| [-–—(\\[ \\d]| \\w+=|(?<=(?:\\.\\.|:|  |^\\S+) ?(?:PASS|FAIL)(?:ED)?|[.:] failed) (?!to ))`,
  'u',
)
const LONGEST_NAME = 300

/** `ok  name`, `[FAIL] name: why` or `✓ name`. */
export function leadingCase(text: string, indent: number): CaseLine | undefined {
  const { mark, boxed, word, colon, small, gap, rest = '' } = LEADING.exec(text)?.groups ?? {}
  const token = boxed ?? word ?? small ?? mark
  const verdict = verdictOf(token)
  // `FAILED to connect` is a sentence.
  if (!verdict || !/[\p{L}\d]/u.test(rest) || (word && !colon && rest.startsWith('to '))) return undefined
  const style = boxed ? '[]' : token === mark ? 'mark' : colon || gap ? ':' : 'word'
  const firm = verdict !== 'errored' && !small && (verdict === 'failed' || /^(?:PASS|SKIP)/.test(token ?? ''))
  return caseLine(verdict, rest, `${indent} ${style}`, firm)
}

/** `name ... ok`, `name: FAIL (why)` or `name   [PASS]`. */
export function trailingCase(text: string): CaseLine | undefined {
  const match = TRAILING.exec(text.slice(0, LONGEST_NAME))
  const { gap = '', boxed, word, mark } = match?.groups ?? {}
  const token = boxed ?? word ?? mark
  const verdict = verdictOf(token)
  if (!match || !verdict) return undefined
  const name = text.slice(0, match.index).replace(/^(?:[-*•] |(?:Testing|Checking|Running|Evaluating):? )/, '')
  const remark = text.slice(match.index + match[0].length).replace(/^[\s:,–—-]+/, '')
  const firm = /^(?:PASS|FAIL)/.test(token ?? '') || (token === mark && verdict === 'failed')
  return { ...withCalls(text), kind: 'case', verdict, name, remark, shape: `trailing ${gap.trim().slice(0, 2)}`, firm }
}

export function caseLine(verdict: Verdict, text: string, shape: string, firm: boolean): CaseLine {
  const cut = /: | [-–—→] | [-=]> | [([]|\t| {2}/.exec(text)
  const name = (cut?.index ? text.slice(0, cut.index) : text).trim()
  const remark = cut?.index ? text.slice(cut.index).replace(/^[\s:–—→=>-]+/, '') : ''
  return { ...withCalls(text), kind: 'case', verdict, name, remark, shape, firm }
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
export const isChore = ({ name }: CaseLine): boolean =>
  /^(?:\d+ |(?:no|nothing|all|done|ok|ready|success|complete|finish|build|built|compil|install|download|start|stopp|connect|load|creat|generat|sav|wrote|writ|copi|pull|fetch|wait|setup|set up|clean|found|using|upload|deploy|initiali[sz]|skipp|prepar|remov)(?:e?d|e|ing|fully)?\b)|\b(?:started|ready|installed|completed?|successful(?:ly)?|loaded|saved|written|created|up to date)[.!]?$/i.test(
    name,
  )
