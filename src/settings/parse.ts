import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { attempt } from '../model/attempt.js'
import { DRILL_REASONS } from '../model/observation.js'
import type { Share } from '../model/share.js'
import { checkCombinations } from './combinations.js'
import type { InputName, RawInputs } from './inputs.js'
import { nameGlob } from './name-glob.js'
import { SettingError, WrongValue } from './setting-error.js'
import { DISPLAYS, type Command, type Settings } from './settings.js'
import { shell } from './shells.js'
import { allowances, blindPatterns, expressions, fields, leg, linePattern, needs } from './structured.js'
import { decimal, oneOf, seconds, share, wholeNumber, words } from './values.js'
import { watchCalls } from './watch-calls.js'

const MOST_RETRIES = 10

/** The one place where typed text becomes settings. `argv` is a command given after `--`. */
export async function parseSettings(raw: RawInputs, base: string, argv?: Command): Promise<Settings> {
  async function read<Value>(
    name: InputName,
    parse: (text: string) => Value | Promise<Value>,
  ): Promise<Value | undefined> {
    const text = raw[name]?.trim()
    try {
      return text ? await parse(text) : undefined
    } catch (error) {
      throw error instanceof WrongValue ? new SettingError(`${name}: got "${error.arrived}". ${error.wanted}`) : error
    }
  }
  const workingDirectory = (await read('working-directory', text => folder(text, base))) ?? base
  const allowBlind = (await read('allow-blind', allowances)) ?? []
  const settings: Settings = {
    run: argv ?? (await read('run', String)),
    shell: await read('shell', shell),
    workingDirectory,
    timeoutSeconds: await read('timeout', seconds),
    reports: (await read('reports', reports)) ?? [],
    name: await read('name', String),
    leg: (await read('matrix', leg)) ?? '',
    minTests: await read('min-tests', text => wholeNumber(text, 1)),
    minReports: await read('min-reports', text => wholeNumber(text, 1)),
    minMeasuredFraction: await read('min-measured-fraction', share),
    minPassRate: await read('min-pass-rate', share),
    minSuitePassRate: await read('min-suite-pass-rate', share),
    allowBlind,
    countsOldReports: line =>
      allowBlind.some(({ reason, glob }) => reason === 'stale-report' && (glob?.matches(line) ?? true)),
    maxAllowedBlind: await read('max-allowed-blind', text => (/[%.]/.test(text) ? share(text) : wholeNumber(text, 0))),
    blindPatterns: (await read('blind-patterns', blindPatterns)) ?? [],
    passScore: await read('pass-score', decimal),
    fields: (await read('fields', fields)) ?? {},
    linePattern: await read('line-pattern', linePattern),
    assert: (await read('assert', expressions)) ?? [],
    require: (await read('require', expressions)) ?? [],
    requireSuites: (await read('require-suites', text => words(text).map(nameGlob))) ?? [],
    requireCoverage:
      (await read('require-coverage', async text => (await import('./path-globs.js')).pathGlobs(words(text)))) ?? [],
    testFiles:
      (await read('test-files', async text => (await import('./path-globs.js')).testFileGlobs(words(text)))) ?? [],
    control: await read('control', String),
    watchCalls: await read('watch-calls', watchCalls),
    drill: await read('drill', text => oneOf(text, DRILL_REASONS)),
    retryBlind: (await read('retry-blind', text => wholeNumber(text, 0, MOST_RETRIES))) ?? 0,
    baseline: await read('baseline', String),
    detectRegression: await read('detect-regression', drop),
    maxDrop: await read('max-drop', share),
    needs: await read('needs', needs),
    enforce: (await read('enforce', text => oneOf(text, ['true', 'false'] as const))) !== 'false',
    resultFile: await read('result-file', text => writableFile(text, workingDirectory)),
    publish: (await read('publish', text => [...new Set(words(text).map(word => oneOf(word, DISPLAYS)))])) ?? [],
    token: await read('token', String),
  }
  checkCombinations(settings, raw)
  return settings
}

function drop(text: string): Share {
  const value = share(text)
  if (value.numerator > 0n && value.numerator < value.denominator) return value
  throw new WrongValue(text, 'Give the smallest drop that must be seen, such as 10%.')
}

const isFolder = (path: string): boolean => !!attempt(() => statSync(path).isDirectory())

function folder(text: string, base: string): string {
  if (isFolder(resolve(base, text))) return resolve(base, text)
  throw new WrongValue(text, 'Name a folder that exists.')
}

/** Checked now, since a fault found after the run would cost its result. */
function writableFile(text: string, base: string): string {
  const path = resolve(base, text)
  let existing = path
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing)
  const isWritable = attempt(() => {
    accessSync(existing, constants.W_OK)
    return existing === path ? statSync(path).isFile() : isFolder(existing)
  })
  if (isWritable && !/[/\\]$/.test(text)) return path
  throw new WrongValue(text, 'Name a file that can be written, such as gate-result.json.')
}

function reports(text: string): string[] {
  const lines = words(text)
  if (lines.some(line => !line.startsWith('!'))) return lines
  throw new WrongValue(text, 'Give at least one glob that does not start with "!".')
}
