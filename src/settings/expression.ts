import { type ASTNode, Environment, ParseError } from '@marcbachmann/cel-js'

export const cel = new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false })
  .registerOperator('double % double', (left: number, right: number) => left % right)
  .registerFunction('divisor(double): double', (value: number) => {
    // A ratio over nothing does not exist, and infinity would pass any floor.
    if (value === 0) throw new Error('division by 0')
    return value
  })
  .registerFunction('share(double): double', (value: number) => {
    if (value > 1) throw new Error('it is no share from 0 to 1, so compare it with a plain number')
    return value
  })

const MACROS = ['all', 'exists', 'exists_one', 'filter', 'map']
const COMPARISONS = ['<', '<=', '>', '>=', '==', '!=']
/** A string, which stays as it is, or a number with a percent sign that is no remainder. */
const PERCENT_SIGN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<![\w.])(\d+(?:\.\d+)?)%(?!\s*[\w(])/g

/** The parts that `a.b`, `a["b-c"]` or `a[0]` spells. */
export type Name = string[]

/** An expression in which name n is `values["n"]`, and `has()` of it is `present[n]`. */
export interface Compiled {
  source: string
  names: Name[]
  /** The places in `names` that `has()` asks about, which may be absent. */
  optional: Set<number>
  /** Present where a percentage is compared with a fraction: the line as it was probably meant. */
  meant?: string
}

export function syntaxErrorIn(expression: string): string | undefined {
  try {
    const { source, names } = compile(expression, () => false)
    const { error, type } = cel.check(source)
    if (error) return error.summary
    if (type !== 'bool' && type !== 'dyn') return 'it is not true or false: compare it with something'
    return names.length > 0 ? undefined : 'it names no counter'
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    return /\s(?:and|or|not)\s|[^=!<>]=[^=]/i.test(expression)
      ? `${error.summary} (the operators are &&, ||, ! and ==)`
      : error.summary
  }
}

interface Scope {
  /** The variables of the macros around. */
  bound: string[]
  /** Here `80%` is 80, not 0.8. */
  inPercent: boolean
}

/** CEL keeps whole and decimal numbers apart and has no `has(a)` or `80%`, so those parts of the source are rewritten. */
export function compile(line: string, isPercentage: (name: Name) => boolean): Compiled {
  const expression = line.replace(PERCENT_SIGN, (text, amount?: string) => (amount ? `percent(${amount})` : text))
  const names: Name[] = []
  const optional = new Set<number>()
  const fractions: ASTNode[] = []

  function slot(name: Name): number {
    const known = names.findIndex(other => other.join('.') === name.join('.'))
    return known < 0 ? names.push(name) - 1 : known
  }

  function holdsPercentage(node: ASTNode, bound: string[]): boolean {
    const name = nameOf(node, bound)
    if (name) return isPercentage(name)
    return (node.op === '+' || node.op === '-') && childrenOf(node).some(child => holdsPercentage(child, bound))
  }

  const termsOf = (node: ASTNode, bound: string[]): ASTNode[] =>
    !nameOf(node, bound) && holdsPercentage(node, bound)
      ? childrenOf(node).flatMap(child => termsOf(child, bound))
      : [node]

  /** In `a - 0.8 >= 0` the fraction is the floor. Beside a second figure, as in `a + 0.5 >= 80`, it is a margin. */
  function fractionsIn(sides: ASTNode[], bound: string[]): ASTNode[] {
    const terms = sides.flatMap(side => termsOf(side, bound))
    const figures = terms.filter(term => constantOf(term) !== 0 && !isFraction(term))
    return (figures.length === 1 ? terms : sides).filter(isFraction)
  }

  function comparison(node: ASTNode, bound: string[]): string {
    const sides = childrenOf(node)
    const inPercent = sides.some(side => holdsPercentage(side, bound))
    if (inPercent) fractions.push(...fractionsIn(sides, bound))
    const wantsShare = !inPercent && sides.some(side => percentIn(side) !== undefined)
    return printed(node, side => {
      const text = rewritten(side, { bound, inPercent })
      return wantsShare && nameOf(side, bound) ? `share(${text})` : text
    })
  }

  function rewritten(node: ASTNode, { bound, inPercent }: Scope): string {
    const name = nameOf(node, bound)
    if (name) return `dyn(values["${slot(name)}"])`
    if (node.op === 'value' && typeof node.args === 'bigint') return `${node.args}.0`
    const percent = percentIn(node)
    if (percent !== undefined) return `${percent}e${inPercent ? 0 : -2}`
    if (COMPARISONS.includes(node.op)) return comparison(node, bound)
    if (node.op === 'call' && node.args[0] === 'has') {
      const [asked, ...more] = node.args[1].map(argument => nameOf(argument, bound))
      if (!asked || more.length > 0) throw new ParseError('has() takes the name of one counter')
      optional.add(slot(asked))
      return `dyn(present[${slot(asked)}])`
    }
    const variable = node.op === 'rcall' && MACROS.includes(node.args[0]) ? node.args[2][0] : undefined
    const inner = {
      bound: variable?.op === 'id' ? [...bound, variable.args] : bound,
      inPercent: inPercent && node.op !== '*' && node.op !== '/',
    }
    const text = printed(node, child =>
      node.op === '/' && child === node.args[1] ? `divisor(${rewritten(child, inner)})` : rewritten(child, inner),
    )
    return (node.op === 'call' || node.op === 'rcall') && /^(?:size|int)$/.test(node.args[0]) ? `double(${text})` : text
  }

  // A node's range leaves out the brackets at its ends.
  const { ast } = cel.parse(expression)
  const body = rewritten(ast, { bound: [], inPercent: false })
  const source = expression.slice(0, ast.start) + body + expression.slice(ast.end)
  return { source, names, optional, meant: fractions.length ? inPercents(expression, fractions) : undefined }
}

const numberOf = (node: ASTNode | undefined): number | undefined =>
  node?.op === 'value' && /number|bigint/.test(typeof node.args) ? Number(node.args) : undefined

const percentIn = (node: ASTNode): number | undefined =>
  node.op === 'call' && node.args[0] === 'percent' ? numberOf(node.args[1][0]) : undefined

const ARITHMETIC: Partial<Record<string, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
}

/** A number, or what plain numbers such as `2 / 3` come to. */
function constantOf(node: ASTNode): number | undefined {
  const operate = ARITHMETIC[node.op]
  if (!operate) return numberOf(node)
  const [left, right] = childrenOf(node).map(constantOf)
  return left === undefined || right === undefined ? undefined : operate(left, right)
}

function isFraction(node: ASTNode): boolean {
  const value = constantOf(node) ?? 0
  return value > 0 && value <= 1
}

function inPercents(expression: string, fractions: ASTNode[]): string {
  return fractions
    .toSorted((a, b) => b.start - a.start)
    .reduce((text, node) => {
      const amount = Number((Number(constantOf(node)) * 100).toPrecision(12))
      // A range leaves out the brackets at its ends, so it can hold one of a pair. That one stays.
      const inside = text.slice(node.start, node.end)
      const open = inside.split('(').length - inside.split(')').length
      const written = `${'('.repeat(Math.max(open, 0))}${amount}${amount > 1 ? '' : '%'}${')'.repeat(Math.max(-open, 0))}`
      return text.slice(0, node.start) + written + text.slice(node.end)
    }, expression)
    .replace(/\bpercent\(([\d.]+)\)/g, '$1%')
}

const childrenOf = (node: ASTNode): ASTNode[] =>
  [node.args].flat(2).filter((part): part is ASTNode => part instanceof Object && 'op' in part)

/** The node's own source, with each child's replaced. */
function printed(node: ASTNode, print: (child: ASTNode) => string): string {
  let text = ''
  let position = node.start
  for (const child of childrenOf(node)) {
    text += node.input.slice(position, child.start) + print(child)
    position = child.end
  }
  return text + node.input.slice(position, node.end)
}

function nameOf(node: ASTNode, bound: string[]): Name | undefined {
  if (node.op === 'id') return bound.includes(node.args) ? undefined : [node.args]
  if (node.op !== '.' && node.op !== '[]') return undefined
  const [holder, member] = node.args
  const key = typeof member === 'string' ? member : member.op === 'value' && member.args
  const path = nameOf(holder, bound)
  return path && (typeof key === 'string' || typeof key === 'bigint') ? [...path, String(key)] : undefined
}
