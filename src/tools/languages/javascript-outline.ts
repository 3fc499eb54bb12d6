// Finds the calls that declare tests, in JavaScript or TypeScript. It works on tokens, so any dialect will do.
import jsTokens from 'js-tokens'
import type { Declaration } from '../../read/test-source.js'

const FIRST_WORD = /^(?:[fx]?(?:it|describe)|x?(?:test|context|specify)|suite|module|QUnit)$/
const LATER_WORD =
  /^(?:only|skip|todo|fixme|test|describe|module|serial|parallel|concurrent|sequential|shuffle|fail(?:s|ing)?|each|for|if|skipIf|runIf)$/
/** These take a table or a condition first, and give the function that takes the title. */
const CURRIED = /^(?:each|for|if|skipIf|runIf)$/
const GROUP = /describe|context|suite|module/
const FOCUS = /^f|\.only\b/
const SKIP = /^x|\.(?:skip|todo|fixme)\b/
const UNSEEN = /Comment$|^(?:WhiteSpace|LineTerminatorSequence)$/
const CONDITION = /^(?:if|for|while)$/
/** What may stand before a statement that always runs, unless it is a name or a literal. */
const BEFORE_STATEMENT = /^[;{})\]]$/

interface Token {
  type: string
  value: string
  line: number
  /** How many brackets are open around it. */
  depth: number
  /** For a bracket, the index of the other. */
  partner?: number
}

function tokensOf(source: string): Token[] {
  const tokens: Token[] = []
  const open: number[] = []
  let line = 1
  for (const { type, value } of jsTokens(source, { jsx: /<\/\w*>|\/>/.test(source) })) {
    if (!UNSEEN.test(type)) {
      const isBracket = type === 'Punctuator'
      const partner = (isBracket && /^[)\]}]$/.test(value)) || type === 'TemplateTail' ? open.pop() : undefined
      const index = tokens.push({ type, value, line, depth: open.length, partner }) - 1
      Object.assign(tokens[partner ?? -1] ?? {}, { partner: index })
      if ((isBracket && /^[([{]$/.test(value)) || type === 'TemplateHead') open.push(index)
    }
    if (value.includes('\n')) line += value.split('\n').length - 1
  }
  return tokens
}

/** The dotted name that starts at `start` and declares something, and the index of the bracket before its title. */
function callAt(tokens: Token[], start: number): { name: string; bracket: number } | undefined {
  const valueAt = (index: number): string => tokens[index]?.value ?? ''
  if (!FIRST_WORD.test(valueAt(start)) || /^(?:\??\.|function)$/.test(valueAt(start - 1))) return undefined
  let [name, index] = [valueAt(start), start + 1]
  while (valueAt(index) === '.' && LATER_WORD.test(valueAt(index + 1))) {
    name += `.${valueAt(index + 1)}`
    index += 2
    if (CURRIED.test(valueAt(index - 1)) && !name.startsWith('QUnit')) index = (tokens[index]?.partner ?? index) + 1
  }
  return valueAt(index) === '(' ? { name, bracket: index } : undefined
}

function titleOf(name: string, [first, next]: Token[]): Pick<Declaration, 'title' | 'isWholeTitle'> {
  const isLiteral = first?.type === 'StringLiteral' || first?.type === 'NoSubstitutionTemplate'
  if (!isLiteral && first?.type !== 'TemplateHead') return { title: '', isWholeTitle: false }
  const text = first.value.slice(1, isLiteral ? -1 : -2).replace(/\\(['"`])/g, '$1')
  const isTable = /\.(?:each|for)\b/.test(name)
  const [title = ''] = text.split(isTable ? /[\\%$]/ : '\\')
  return { title: title.trim(), isWholeTitle: isLiteral && !isTable && title === text && next?.value !== '+' }
}

/** The keys that are plainly true in the options after a title, as in `{ only: true }`. */
function optionsOf(tokens: Token[], bracket: number): string[] {
  const start = tokens[bracket + 3]
  const inside = start?.value === '{' ? tokens.slice(bracket + 4, start.partner) : []
  return inside
    .filter(({ depth }, at) => depth === inside[0]?.depth && inside[at + 2]?.value === 'true')
    .map(({ value }) => value)
}

function startsStatement(tokens: Token[], index: number): boolean {
  const before = tokens[index - 1]
  if (before?.value === 'await') return startsStatement(tokens, index - 1)
  if (before?.type !== 'Punctuator') return before?.value !== 'else'
  return BEFORE_STATEMENT.test(before.value) && !CONDITION.test(tokens[(before.partner ?? 0) - 1]?.value ?? '')
}

export function outlineOf(source: string): Declaration[] {
  const tokens = tokensOf(source)
  const all: Declaration[] = []
  const groups: { declared: Declaration; end: number; bodyDepth: number }[] = []
  for (let index = 0; index < tokens.length; index++) {
    while (index > (groups.at(-1)?.end ?? Infinity)) groups.pop()
    const [token, call] = [tokens[index], callAt(tokens, index)]
    if (!token || !call) continue
    const { name, bracket } = call
    const end = tokens[bracket]?.partner ?? tokens.length
    const options = optionsOf(tokens, bracket)
    const outer = groups.at(-1)
    const title = titleOf(name, tokens.slice(bracket + 1, bracket + 3))
    // A project may well have a `fit` of its own.
    if (name === 'fit' && !title.title) continue
    const declared: Declaration = {
      line: token.line,
      isGroup: GROUP.test(name),
      ...title,
      marker: FOCUS.test(name) ? name : options.includes('only') ? 'only: true' : undefined,
      isUnconditional:
        (outer?.declared.isUnconditional ?? true) &&
        token.depth === (outer?.bodyDepth ?? 0) &&
        !/\.(?:if|skipIf|runIf)\b/.test(name) &&
        startsStatement(tokens, index),
      group: outer?.declared,
    }
    const isSkipped = SKIP.test(name) || options.includes('skip')
    if (!isSkipped) all.push(declared)
    // A test's own body declares nothing for this run, though it may for a runner that it tests.
    if (isSkipped || !declared.isGroup) index = end
    else groups.push({ declared, end, bodyDepth: token.depth + 2 })
  }
  return all
}
