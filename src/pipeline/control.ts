import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { devNull } from 'node:os'
import { resolve } from 'node:path'
import { count } from '../model/counts.js'
import type { Host } from '../model/host.js'
import type { Observation, Proof, Source } from '../model/observation.js'
import { observe } from './observe/observe.js'
import { git } from '../run/git.js'
import { withoutAnnotations } from '../run/workflow-commands.js'
import type { Settings } from '../settings/settings.js'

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
  const quiet: Host = {
    ...host,
    env: { ...host.env, ...(host.env.GITHUB_STEP_SUMMARY && { GITHUB_STEP_SUMMARY: devNull }) },
    echo: { stdout: withoutAnnotations(host.echo.stdout), stderr: withoutAnnotations(host.echo.stderr) },
  }
  // An old report that holds a failure shows nothing about this script, allowed or not.
  const [control] = await observe(
    script,
    { ...settings, allowBlind: [], require: [], requireSuites: [], requireCoverage: [] },
    quiet,
  )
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
    return isMereWords ? "The control printed a failure, but the run's own test runner reported none" : undefined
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

const isHomeMade = ({ format, counts }: Source): boolean => counts.total > 0 && format.startsWith('home-made')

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
