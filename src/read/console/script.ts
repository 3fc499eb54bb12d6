import { basename, resolve } from 'node:path'
import { matchingLines, type Output } from '../../text/output.js'
import { textOf } from '../../text/text-of.js'
const PARALLEL =
  /(?<![&>|<])&(?![&>])|\b(?:parallel|concurrently|run-p) |\b(?:xargs\b.* -P|make\b.* -j)|\brun-all .*(?:-p|--parallel)\b/
const HIDES_EXITS = /\|\||\bset \+/
/** npm, pnpm, Yarn and Bun print a package's script before they run it. */
export const ECHOED = /^[>$] \S/
const SHELL_FILE = /[\w./-]+\.(?:ba)?sh\b/g
const BEFORE_PROGRAM = /^(?:[({!] *|(?:ba|z)?sh(?: +-\w+)+ +['"]|(?:then|do|else|if|time|exec|env|\w+=\S*) +)*/
const IS_PATH = /\/|\w\.\w/
/** What may stand before a runner's name in a command, and run nothing else. */
const LAUNCHERS =
  /^(?:\w+=\S* |(?:npx|c8|nyc|cross-env|python[\d.]*|-m|(?:bundle|pnpm) exec|(?:uv|poetry|coverage) run) )*(?:\S*\/)?$/
/** Commands that print nothing, and the heading under which a package's script is echoed. */
const SILENT = /^(?:$|(?:cd|export) |\S+@\S+ )/
const PACKAGE_SCRIPT = /^(?:npm|pnpm|yarn) (?:run )?[\w:-]+$/
const MOST_ECHOED = 1000

/** What `make test` runs, where one plain rule with no prerequisites says so. */
function recipeOf(command: string, directory: string): string | undefined {
  const target = /^make ([\w-]+)$/.exec(command.trim())?.[1]
  if (!target) return undefined
  const [, rule = '', second] = `\n${textOf(resolve(directory, 'Makefile'))}`.split(new RegExp(`\n${target} *:`))
  const [head = '', ...lines] = rule.split(/\r?\n(?=[^\t#\r\n])/, 1)[0]?.split(/\r?\n/) ?? []
  const isPlain = second === undefined && /^\s*(?:#|$)/.test(head) && !/^\s*@?make |^(?:if|else)/m.test(rule)
  return isPlain ? lines.map(line => line.replace(/^\t@?/, '')).join('\n') : undefined
}

/** What is known of the commands that ran: the step's script, the shell files that it names, and those that were echoed. */
export class Script {
  #lines?: string[]

  constructor(
    private readonly command: string,
    private readonly output: Output,
    private readonly directory = '.',
  ) {}

  /** Two runs may then print into each other. */
  get isParallel(): boolean {
    return this.lines.some(line => PARALLEL.test(line))
  }

  /** A command may then have failed though the script exited 0. */
  get hidesExits(): boolean {
    return this.isParallel || this.lines.some(line => HIDES_EXITS.test(line))
  }

  /** The commands in which `program` matches. */
  callsOf(program: RegExp): string[] {
    return this.calls.filter(call => program.test(call) && !/\b(?:install|add)\b/.test(call))
  }

  /** Whether `program` is all that ran, so that its tests printed whatever it did not. */
  callsOnly(program: RegExp): boolean {
    const recipe = recipeOf(this.command, this.directory)
    if (recipe) return new Script(recipe, this.output, this.directory).callsOnly(program)
    // Only the runner's own echo shows that package scripts are echoed at all.
    const isEchoed = !program.test(this.command)
    const [only = '', second] = this.calls
      .map(call => call.trim())
      .filter(call => !SILENT.test(call) && !(isEchoed && PACKAGE_SCRIPT.test(call)))
    const name = second === undefined && program.exec(only)
    // `scripts/pytest-and-evals` is no runner.
    return (
      !!name &&
      LAUNCHERS.test(only.slice(0, name.index)) &&
      !/^[\w.-]{2}/.test(only.slice(name.index + name[0].length - 1))
    )
  }

  private get calls(): string[] {
    return this.lines.flatMap(line => line.split(/[;&|]+/))
  }

  /** The commands that start with this program, without the paths that they name. */
  wordsOf(program: string): string[] {
    return this.callsOf(/./)
      .map(call => call.trim().replace(BEFORE_PROGRAM, '').split(/\s+/))
      .filter(([first = '']) => basename(first) === basename(program))
      .map(words => words.filter((word, index) => index === 0 || !IS_PATH.test(word)).join(' '))
  }

  /** Most runs never ask, which spares a pass over the output. */
  private get lines(): string[] {
    if (this.#lines) return this.#lines
    const texts = [this.command]
    for (const line of matchingLines(this.output, ECHOED)) if (texts.push(line.slice(2)) > MOST_ECHOED) break
    const files = [...new Set(texts.join('\n').match(SHELL_FILE))].map(path => textOf(resolve(this.directory, path)))
    return (this.#lines = [...texts, ...files]
      .flatMap(text => text.replace(/\\\r?\n/g, ' ').split('\n'))
      .filter(line => !line.trimStart().startsWith('#')))
  }
}
