import { createHash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { judge } from '../judge/judge.js'
import type { Case } from '../model/case.js'
import { count } from '../model/counts.js'
import { groupBy } from '../model/group-by.js'
import type { Host } from '../model/host.js'
import type { Observation, Proof, Source } from '../model/observation.js'
import { observe } from './observe/observe.js'
import { inTemporaryFolder } from '../run/temporary-folder.js'
import { git } from '../run/git.js'
import { withoutCommands } from '../run/workflow-commands.js'
import type { Settings } from '../settings/settings.js'

/** The files through which a step speaks to the runner and to later steps. */
const STEP_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY']

export interface ControlOutcome {
  /** Takes the real run, which the control must resemble. */
  proofBeside: (real: Observation) => Proof
  /** The code is no longer what was checked out, so a real run would mean nothing. */
  leftChanges: boolean
}

/** Runs the script that must give a failed case. Its failures are never counted, annotated or summarised. */
export async function runControl(script: string, settings: Settings, host: Host): Promise<ControlOutcome> {
  const commit = (await git(host.root, 'rev-parse', '--verify', 'HEAD'))?.[0]?.trim()
  const before = await changedFiles(host.root, commit)
  // An old report that holds a failure shows nothing about this script, allowed or not.
  const bare = {
    ...settings,
    countsOldReports: () => false,
    require: [],
    assert: [],
    requireSuites: [],
    testFiles: [],
    requireCoverage: [],
  }
  const [control] = await apartFromTheJob(host, apart => observe(script, bare, apart))
  const after = await changedFiles(host.root, commit)

  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(path => before.get(path) !== after.get(path))
  const { failed, passed, blind } = count(control.cases)
  function faultBeside(real: Observation): string | undefined {
    if (changed.length) return `The control left tracked files changed: ${changed.join(', ')}`
    const isMereWords =
      failed > 0 &&
      control.sources.every(source => !source.counts.failed || isHomeMade(source)) &&
      real.cases.length > 0 &&
      !real.sources.some(isHomeMade)
    if (isMereWords) return "The control printed a failure, but the run's own test runner reported none"
    // A real run that is judged to fail has shown for itself that it can.
    const brokeNothing =
      failed > 0 && !failsMore(control.cases, real.cases) && judge([real], undefined, settings).verdict !== 'fail'
    return brokeNothing ? 'Each case that failed in the control fails in the real run too' : undefined
  }
  return {
    proofBeside(real) {
      const fault = faultBeside(real)
      const detail = fault ?? `The control gave ${failed} failed, ${passed} passed and ${blind} blind`
      return { setting: 'control', line: script, holds: failed > 0 && !fault, detail }
    },
    leftChanges: changed.length > 0,
  }
}

/** Gives `use` a host from which nothing reaches the job's annotations, summary or later steps. */
function apartFromTheJob<Value>(host: Host, use: (apart: Host) => Promise<Value>): Promise<Value> {
  return inTemporaryFolder(host, async folder => {
    const env = { ...host.env }
    for (const name of STEP_FILES) if (env[name]) await writeFile((env[name] = join(folder, name)), '')
    const echo = { stdout: withoutCommands(host.echo.stdout), stderr: withoutCommands(host.echo.stderr) }
    const value = await use({ ...host, env, echo })
    await Promise.all(Object.values(echo).map(pipe => new Promise(resolve => pipe.end(resolve))))
    return value
  })
}

/** Cases that were only counted share a name, so it is their number that differs. */
function failsMore(control: Case[], real: Case[]): boolean {
  const failuresByName = (cases: Case[]): Map<string, Case[]> =>
    groupBy(
      cases.filter(({ outcome }) => outcome === 'failed'),
      ({ suite, name }) => `${suite}\n${name}`,
    )
  const known = failuresByName(real)
  return [...failuresByName(control)].some(([name, { length }]) => length > (known.get(name)?.length ?? 0))
}

const isHomeMade = ({ homeMade, counts }: Source): boolean => counts.total > 0 && !!homeMade

/** The tracked files that differ from `commit`, each with a digest of its content. */
async function changedFiles(root: string, commit: string | undefined): Promise<Map<string, string>> {
  const lists = await Promise.all([
    git(root, 'ls-files', '-z', '--modified'),
    commit
      ? git(root, 'diff-index', '-z', '--cached', '--name-only', '--relative', commit, '--')
      : git(root, 'ls-files', '-z'),
  ])
  const digests = new Map<string, string>()
  for (const path of lists.flatMap(paths => paths ?? [])) {
    const content = await readFile(resolve(root, path)).catch(() => undefined)
    digests.set(path, content ? createHash('sha256').update(content).digest('hex') : 'absent')
  }
  return digests
}
