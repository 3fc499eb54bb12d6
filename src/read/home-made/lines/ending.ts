import { groupBy } from '../../../model/group-by.js'
import type { PipeName } from '../../../text/output.js'
import type { CaseLine, Placed } from './result-line.js'
import { isFailure } from './sums.js'

/** The last lines of each pipe. */
export type Tails = Partial<Record<PipeName, string>>

const lastLineOf = (tail = ''): string => tail.trimEnd().split('\n').at(-1)?.trim() ?? ''

/** The line of a case that began last and never ended. */
export function openCaseIn(lines: Placed[], isSummedUp: boolean): string | undefined {
  const lastTwo = [...groupBy(lines, ({ pipe }) => pipe).values()].map(own => [own.at(-2), own.at(-1)])
  return lastTwo.find(
    ([before, last]) =>
      last?.kind === 'start' &&
      (last.isSure || (!isSummedUp && before?.kind !== 'start' && before?.text.includes('...'))),
  )?.[1]?.text
}

/** A test runner nests its results, times them or says where they are. Shell scripts nest a plain `ok` too. */
const isRunnersStyle = ({ text, name, isIndented, shape, isSure }: Placed<CaseLine>): boolean =>
  /^\S+\.\w+:\d+:|\w::\w|\d ?m?s\)?$|\[ +[A-Z]+ +\]/.test(text) ||
  (isIndented === true && !/^(?:|grade|result|status|verdict)$/i.test(name) && (isSure || !shape.endsWith('word')))

/** A figure or a closing word. */
const MAY_SUM_UP =
  /\d[%/.]|[:=] *\$?\d|\d [a-z]+s\b|pass|\bok|done|succe|complet|finish|good|work|green|clean|saved|writ|wrote|!/i

/** Every test runner ends with a summary, so passes in a runner's style that just stop were cut short. */
export function abruptEndOf(cases: Placed<CaseLine>[], tails: Tails): string | undefined {
  const last = cases.at(-1)
  if (!last || cases.some(isFailure) || !isRunnersStyle(last)) return undefined
  const tail = tails[last.pipe] ?? ''
  const place = tail.lastIndexOf(last.text)
  return place >= 0 && !MAY_SUM_UP.test(tail.slice(place + last.text.length)) ? lastLineOf(tail) : undefined
}

const TRACE_HEADING = /^.{0,100}Error\b.{0,500}(?=\n +at )/gm
const LAST_WORDS = /^(?:Fatal|Unhandled|Unexpected error|(?:Eval(?:uation)?|Run|Script) (?:crashed|failed))\b.*:/i
/** git says this of any folder or tag that a script asks about. */
const FROM_GIT = /^fatal: /
const FAREWELL = /^\W*(?:done|finished|all)\b|\bcompleted? successfully\b/i

/** `main().catch(console.error)` ends a script with an error and exits 0. One that got to its closing words only logged the error. */
export function caughtEndOf(tails: Tails): string | undefined {
  if (FAREWELL.test(lastLineOf(tails.stdout))) return undefined
  const errors = tails.stderr?.trimEnd() ?? ''
  if (/^(?:at |\}$)/.test(lastLineOf(errors))) return errors.match(TRACE_HEADING)?.at(-1)
  return Object.values(tails)
    .map(lastLineOf)
    .find(line => LAST_WORDS.test(line) && !FROM_GIT.test(line))
}

/** A script that Python cannot parse has no frames above its place. */
function pythonTraceIn(text: string): number {
  const start = text.lastIndexOf('Traceback (most recent call last):')
  return start >= 0 ? start : text.search(/^ {2}File ".*\n.*\n.*\n(?:Syntax|Indentation)Error: /m)
}

/** The uncaught error with which Python or Node ended the output. */
export function crashIn(tails: Tails): { message: string; trace: string } | undefined {
  for (const tail of Object.values(tails)) {
    const text = tail.trimEnd()
    const end = lastLineOf(text)
    const start = /^Node\.js v\d/.test(end)
      ? [...text.matchAll(/^[\w.]*(?:Error|Exception)\b/gm)].at(-1)?.index
      : /\n {2}.*\n[\w.]+(?:Error|Exception)\b.*$/.test(text)
        ? pythonTraceIn(text)
        : undefined
    if (start === undefined || start < 0) continue
    const trace = text.slice(start)
    return { message: /^(?:Traceback| {2}File )/.test(trace) ? end : (trace.split('\n', 1)[0] ?? ''), trace }
  }
  return undefined
}
