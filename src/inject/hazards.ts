import { readdirSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { attempt } from '../model/attempt.js'
import { git } from '../run/git.js'
import { withSlashes } from '../text/slashes.js'
import { textOf } from '../text/text-of.js'
import { VARIABLES, type Runtime } from './hook.js'
import type { Syntax } from './keep-hooks.js'
import { SAVES_ENVIRONMENT, usesValue } from './uses.js'

/** Where a command is about to run. */
export interface Place {
  script: string
  /** Absent unless the command is a script in which the hooks can be kept. */
  syntax?: Syntax
  env: NodeJS.ProcessEnv
  /** The repository's root and the working directory, both absolute. */
  root: string
  directory: string
  /** What single tools add to the hazards here. */
  toolHazards?: Hazard[]
}

/** A sign that a value in the runtime's variable would change what the command does. */
export interface Hazard {
  runtime: Runtime
  /** Every file with the sign holds this, if it need not hold the variable's name. */
  word?: string
  sign: Pick<RegExp, 'test'>
  /** Completes "package.json …". */
  what: string
  /** It is harmless if the step has a value of its own there, or if it has none. */
  onlyIf?: 'unset' | 'set'
  /** The names of the files in which it counts. */
  files?: RegExp
  /** It is common in helper scripts, so it counts only in those that the command seems to run. */
  onlyIfRun?: boolean
}

const whereUnset = (runtime: Runtime, name = VARIABLES[runtime]): Hazard[] => [
  {
    runtime,
    // `${X:-a}` and `[ -z "$X" ]` in a shell, `X ?= a` in Make, `{env:X:a}` in tox, `env.X || 'a'` and `setdefault("X", …)` in a program.
    sign: RegExp(
      String.raw`\$\{${name}:?[-=](?!["']{0,2}\})|-z "?\$\{?${name}\b|\b${name} *\?=|\{env:${name}:[^}]|\.${name} *(?:\|\||\?\?)=? *["'\x60][^"'\x60]|(?:setdefault|get|getenv)\(["']${name}["'], *(?!["']{2}|None)\S`,
    ),
    what: `gives ${name} a default, which the hook would displace`,
    onlyIf: 'unset',
  },
  {
    runtime,
    sign: RegExp(String.raw`^(?:export )?${name} *=`, 'm'),
    what: `sets ${name}, and the hook would displace that`,
    onlyIf: 'unset',
    files: /^(?!.*(?:example|sample|template)).*\.env(?:\.|$)/,
  },
]

const whereUsed = (runtime: Runtime, name = VARIABLES[runtime]): Hazard[] => [
  {
    runtime,
    sign: { test: text => usesValue(text, name) },
    what: `uses the value of ${name}, which would hold the hook`,
    onlyIfRun: true,
  },
  {
    runtime,
    sign: SAVES_ENVIRONMENT,
    what: 'saves its environment, which would hold the hook',
    onlyIfRun: true,
  },
]

const HAZARDS: Hazard[] = [
  ...whereUnset('Node'),
  ...whereUnset('Python'),
  {
    runtime: 'Python',
    sign: /PYTHONPATH *:?= *["']?(?:\$+[{(]?PYTHONPATH(?::-)?[})]?["']?:|(?:(?!PYTHONPATH:\+)\S){1,300}:["']?\$+[{(]?PYTHONPATH\b(?!:\+))/,
    what: 'joins an empty PYTHONPATH to a folder, which also adds the current one',
    onlyIf: 'unset',
  },
  {
    runtime: 'Node',
    word: '-permission',
    sign: /(?<![\w-])--(?:experimental-)?permission(?![\w-])/,
    what: "limits Node's permissions",
  },
  {
    runtime: 'Node',
    word: 'electron',
    sign: /"electron" *: *"|(?:^|npx |exec |yarn )electron /m,
    what: 'uses Electron, which objects to NODE_OPTIONS',
  },
  {
    runtime: 'Node',
    sign: /(?:-e|--env|--build-arg)[ =]["']?NODE_OPTIONS(?:["']?(?:\s|$)|=["']?\$\{?NODE_OPTIONS)/,
    what: 'passes NODE_OPTIONS to a container',
  },
  {
    runtime: 'Node',
    sign: /\$\{?NODE_OPTIONS|NODE_OPTIONS:? *$/m,
    what: 'passes NODE_OPTIONS to a container',
    files: /compose.*\.ya?ml$/,
  },
  {
    runtime: 'Node',
    sign: /\benv .{0,200}NODE_OPTIONS=\$\{?NODE_OPTIONS/,
    what: 'passes NODE_OPTIONS on without quotes',
    onlyIf: 'set',
  },
  ...whereUsed('Node'),
  ...whereUsed('Python'),
]

const hazardsAt = ({ toolHazards = [] }: Place): Hazard[] => [...HAZARDS, ...toolHazards]
const wordsAt = (place: Place): string[] => [
  ...new Set(hazardsAt(place).map(({ word, runtime }) => word ?? VARIABLES[runtime])),
]

/** The files that say how programs are started. Searching every tracked file would hold up the command. */
const LAUNCHERS =
  '*.sh *.bash *.mk *akefile *ustfile *Taskfile* *package.json *.env *.env.* *compose*.y*ml *.toml *.ini *noxfile.py bin/* script/* scripts/*'
/** These count though git does not track them. */
const AT_HAND = /^(?:package\.json|Makefile)$|\.env(?:\.|$)|\.sh$/

/** For each runtime that a hook had better stay out of, the first reason. */
export function findHazards(texts: StartingText[], place: Place): Partial<Record<Runtime, string>> {
  const { env } = place
  const found: Partial<Record<Runtime, string>> = {}
  for (const { runtime, sign, what, onlyIf, files, onlyIfRun } of hazardsAt(place)) {
    if (found[runtime] || onlyIf === (env[VARIABLES[runtime]] ? 'unset' : 'set')) continue
    const where = texts.find(
      ({ name, text }) =>
        (!files || files.test(basename(name))) && sign.test(text) && (!onlyIfRun || isRun(name, texts)),
    )
    if (where) found[runtime] = `${where.name} ${what}`
  }
  return found
}

/** Whether another text names this one, or the tool that reads it. */
function isRun(name: string, texts: StartingText[]): boolean {
  if (name === COMMAND || name.endsWith('package.json')) return true
  const tool = /(?:make|just|task|nox)(?=file)|tox(?=\.ini)/i.exec(name.replace(/\.mk$/, 'Makefile'))?.[0]
  return texts.some(other => other.name !== name && other.text.includes(tool?.toLowerCase() ?? basename(name)))
}

export interface StartingText {
  name: string
  text: string
}

export const COMMAND = 'the command'

/** The script, and the files that say how programs are started. */
export const startingTexts = async (place: Place): Promise<StartingText[]> => [
  { name: COMMAND, text: place.script },
  { name: 'NODE_OPTIONS', text: place.env.NODE_OPTIONS ?? '' },
  ...(await launchers(place, wordsAt(place))).map(path => ({
    name: withSlashes(relative(place.root, path)),
    text: textOf(path),
  })),
]

/** Whether the script, or a file that says how programs are started, holds this word. */
export const isMentioned = async (word: string, place: Place): Promise<boolean> =>
  place.script.includes(word) || (await launchers(place, [word])).some(path => textOf(path).includes(word))

async function launchers({ root, directory }: Place, wanted: string[]): Promise<string[]> {
  const words = wanted.flatMap(word => ['-e', word])
  const tracked = (await git(root, 'grep', '-z', '-l', '-I', '-F', ...words, '--', ...LAUNCHERS.split(' '))) ?? []
  const atHand = (attempt(() => readdirSync(directory, { withFileTypes: true })) ?? [])
    // A password manager may serve `.env` through a named pipe, which a read would wait on.
    .filter(entry => entry.isFile() && AT_HAND.test(entry.name))
    .map(({ name }) => join(directory, name))
  return [...new Set([...tracked.map(path => join(root, path)), ...atHand])]
}
