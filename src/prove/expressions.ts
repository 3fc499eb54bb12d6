import { type ASTNode, Environment, ParseError } from '@marcbachmann/cel-js'
import type { Counters, Proof } from '../model/observation.js'
import { snakeCase } from '../read/home-made/spelling.js'

const cel = new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false })
  .registerOperator('double % double', (left: number, right: number) => left % right)
  .registerFunction('divisor(double): double', (value: number) => {
    // A ratio over nothing does not exist, and infinity would pass any floor.
    if (value === 0) throw new Error('division by 0')
    return value
  })

const MACROS = ['all', 'exists', 'exists_one', 'filter', 'map']

/** An expression in which counter n is `values["n"]`, and `has()` of it is `present[n]`. */
interface Compiled {
  source: string
  names: string[]
  /** The names that `has()` asks about, which may be absent. */
  optional: Set<string>
}

export function syntaxErrorIn(expression: string): string | undefined {
  try {
    const { source, names } = compile(expression)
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

export function proveExpressions(lines: string[], counters: Counters): Proof[] {
  return lines.map(line => {
    const { source, names, optional } = compile(line)
    const values = names.map(name => valueOf(name, counters))
    const present = values.map(value => value !== undefined)
    const seen = names.map((name, n) => (present[n] ? `${name} = ${JSON.stringify(values[n])}` : `${name} is absent`))
    const proof = { setting: 'require', line, holds: false, detail: seen.join(', ') } as const
    if (names.some((name, n) => !present[n] && !optional.has(name))) return proof
    try {
      const known = Object.fromEntries([...values.entries()].filter(([n]) => present[n]))
      const result: unknown = cel.evaluate(source, { values: known, present })
      if (typeof result === 'boolean') return { ...proof, holds: result }
      return { ...proof, detail: `${proof.detail}, which is not true or false` }
    } catch (error) {
      if (present.includes(false)) return proof
      return { ...proof, detail: `${proof.detail}: ${(error as Error).message.split('\n', 1).join()}` }
    }
  })
}

/** CEL keeps whole and decimal numbers apart and has no `has(a)`, so those parts of the source are rewritten. */
function compile(expression: string): Compiled {
  const names: string[] = []
  const optional = new Set<string>()
  const slot = (name: string): number => (names.includes(name) ? names.indexOf(name) : names.push(name) - 1)

  function rewritten(node: ASTNode, bound: string[]): string {
    const name = nameOf(node, bound)
    if (name) return `dyn(values["${slot(name)}"])`
    if (node.op === 'value' && typeof node.args === 'bigint') return `${node.args}.0`
    if (node.op === 'call' && node.args[0] === 'has') {
      const [asked, ...more] = node.args[1].map(argument => nameOf(argument, bound))
      if (!asked || more.length > 0) throw new ParseError('has() takes the name of one counter')
      optional.add(asked)
      return `dyn(present[${slot(asked)}])`
    }
    const variable = node.op === 'rcall' && MACROS.includes(node.args[0]) ? node.args[2][0] : undefined
    const inner = variable?.op === 'id' ? [...bound, variable.args] : bound
    const text = printed(node, child =>
      node.op === '/' && child === node.args[1] ? `divisor(${rewritten(child, inner)})` : rewritten(child, inner),
    )
    return (node.op === 'call' || node.op === 'rcall') && /^(?:size|int)$/.test(node.args[0]) ? `double(${text})` : text
  }

  // A node's range leaves out the brackets at its ends.
  const { ast } = cel.parse(expression)
  return { source: expression.slice(0, ast.start) + rewritten(ast, []) + expression.slice(ast.end), names, optional }
}

/** The node's own source, with each child's replaced. */
function printed(node: ASTNode, print: (child: ASTNode) => string): string {
  const children = [node.args].flat(2).filter((part): part is ASTNode => part instanceof Object && 'op' in part)
  let text = ''
  let position = node.start
  for (const child of children) {
    text += node.input.slice(position, child.start) + print(child)
    position = child.end
  }
  return text + node.input.slice(position, node.end)
}

/** The dotted name that `a.b`, `a["b-c"]` or `a[0]` spells. */
function nameOf(node: ASTNode, bound: string[]): string | undefined {
  if (node.op === 'id') return bound.includes(node.args) ? undefined : node.args
  if (node.op !== '.' && node.op !== '[]') return undefined
  const [holder, member] = node.args
  const key = typeof member === 'string' ? member : member.op === 'value' && member.args
  const path = nameOf(holder, bound)
  return path && (typeof key === 'string' || typeof key === 'bigint') ? `${path}.${key}` : undefined
}

/** A counter by any spelling of its name, or the map or list of those under it. */
function valueOf(name: string, counters: Counters): unknown {
  if (Object.hasOwn(counters, name)) return counters[name]
  const wanted = snakeCase(name)
  const members: [string, unknown][] = []
  for (const [key, value] of Object.entries(counters)) {
    if (snakeCase(key) === wanted) return value
    if (snakeCase(key).startsWith(`${wanted}.`))
      members.push([key.split('.').slice(name.split('.').length).join('.'), value])
  }
  if (members.length === 0) return undefined
  return members.every(([key]) => /^\d+$/.test(key)) ? members.map(([, value]) => value) : Object.fromEntries(members)
}
