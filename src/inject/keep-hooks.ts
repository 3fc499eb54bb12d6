// `NODE_OPTIONS=x jest` and `PYTHONPATH=src pytest` would drop the hooks. These put them before such a value.
import { delimiter } from 'node:path'
import { withValues, type Assignment } from '../text/assignments.js'
import { usesValue } from './uses.js'

export type Syntax = 'sh' | 'pwsh'

/** For each variable, what must stand before a user's value. */
export type Prefixes = Partial<Record<string, string>>

export function prefixesIn({ NODE_OPTIONS = '', PYTHONPATH = '' }: NodeJS.ProcessEnv): Prefixes {
  const ours = (entries: string[], separator: string): string =>
    entries.flatMap(entry => (entry.includes('.measured-gate-') ? entry + separator : [])).join('')
  return {
    NODE_OPTIONS: ours(NODE_OPTIONS.match(/--require=(?:"(?:\\.|[^"\\])*"|\S*)/g) ?? [], ' '),
    PYTHONPATH: ours(PYTHONPATH.split(delimiter), delimiter),
  }
}

/** An empty value is cleared on purpose, and a process with limited permissions may not read the hook. */
const canFollow = (value: string): boolean => !!value && !/-permission|\.measured-gate-/.test(value)

/** What to change in the environment of a child process. */
export const keptInEnvironment = (env: NodeJS.ProcessEnv, prefixes: Prefixes): [name: string, value: string][] =>
  Object.entries(prefixes).flatMap(([name, prefix]): [string, string][] => {
    const value = env[name]
    return prefix && typeof value === 'string' && canFollow(value) ? [[name, prefix + value]] : []
  })

/** Quotes, escapes, comments, arrays and here-documents, in which an assignment is only text. */
const TEXT =
  /'[^']*'?|"(?:\\[^]|\$\([^()]*\)|[^"\\])*"?|\\[^]|(?<!\S)#.*|(?<==)\([^)]*|<<[-~]? *["'\\]?([^\s"';&|<>()]+)[^]*?(?:\n\t*\1(?=\r?\n)|$)/g
/** What may stand before an assignment that the shell, or `env` on this machine, carries out. */
const COMMAND_START =
  /(?:^|[\n;&|({])\s*(?:(?:if|then|else|do|!|time|exec|timeout \S+|env|export|\w+=[^\s;&|]*)[ \t]+)*$/
/** An empty entry after the hook's would stand for the current folder. */
const IS_A_PATH = /^(?:[\w./~]|\$[({]?(?:PWD|pwd|GITHUB_WORKSPACE)\b)/

/** The script, with the hooks in each value that would replace them. */
export function keptInScript(script: string, syntax: Syntax, prefixes: Prefixes): string {
  const code = script.replace(TEXT, text => (text === '\\\n' ? '  ' : '_'.repeat(text.length)))
  function isKept({ name, at, valueAt }: Assignment): boolean {
    const word = /^(?:"[^"\n]*"|'[^'\n]*'|[^\s;&|])*/.exec(script.slice(valueAt, valueAt + 999))?.[0] ?? ''
    const bare = word.replace(/["']/g, '')
    return (
      code[at] === script[at] &&
      (syntax === 'sh' ? script[at + name.length] === '=' : script[at] === '$' && /^["']/.test(word)) &&
      COMMAND_START.test(code.slice(Math.max(0, at - 999), at)) &&
      // Not a pattern of `case`.
      !/^[^\s(;&]*\)/.test(script.slice(valueAt, valueAt + 999)) &&
      !usesValue(script, name) &&
      canFollow(bare) &&
      !bare.includes(name) &&
      // The longer value has a space, at which a use without quotes would be split.
      (name === 'PYTHONPATH' ? IS_A_PATH.test(bare) : !/\$\{?NODE_OPTIONS/.test(code))
    )
  }
  return withValues(script, assignment => {
    const { name, quote, value } = assignment
    const prefix = Object.hasOwn(prefixes, name) ? prefixes[name] : undefined
    // Git's bash for Windows would no longer convert a path that follows a semicolon.
    if (!prefix || (syntax === 'sh' ? /'|;$/ : /'/).test(prefix) || !isKept(assignment)) return undefined
    // A tilde is expanded only after a colon that is not in quotes.
    const quoted = syntax === 'sh' ? `'${prefix}'`.replace(/:'$/, "':") : `'${prefix}' + `
    return quoted + quote + value + quote
  })
}
