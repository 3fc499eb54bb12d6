import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { devNull } from 'node:os'
import { resolve } from 'node:path'
import { count } from '../model/counts.js'
import type { Host } from '../model/host.js'
import type { Proof } from '../model/observation.js'
import { observe } from '../observe/observe.js'
import { git } from '../run/git.js'
import { withoutAnnotations } from '../run/workflow-commands.js'
import type { Settings } from '../settings/settings.js'

export interface ControlOutcome {
  proof: Proof
  /** The code is no longer what was checked out, so a real run would mean nothing. */
  leftChanges: boolean
}

/** Runs the script that must give a failed case. Its failures are never counted, annotated or summarised. */
export async function runControl(script: string, settings: Settings, host: Host): Promise<ControlOutcome> {
  const [commit] = (await git(host.root, 'log', '-z', '-1', '--format=%H')) ?? []
  const before = await changedFiles(host.root, commit)
  const quiet: Host = {
    ...host,
    env: { ...host.env, ...(host.env.GITHUB_STEP_SUMMARY && { GITHUB_STEP_SUMMARY: devNull }) },
    echo: { stdout: withoutAnnotations(host.echo.stdout), stderr: withoutAnnotations(host.echo.stderr) },
  }
  // An old report that holds a failure shows nothing about this script, allowed or not.
  const [{ cases }] = await observe(
    script,
    { ...settings, allowBlind: [], require: [], requireSuites: [], requireCoverage: [] },
    quiet,
  )
  const after = await changedFiles(host.root, commit)

  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(path => before.get(path) !== after.get(path))
  const { failed, passed, blind } = count(cases)
  const detail = changed.length
    ? `The control left tracked files changed: ${changed.join(', ')}`
    : `The control gave ${failed} failed, ${passed} passed and ${blind} blind`
  return {
    proof: { setting: 'control', line: script, holds: failed > 0 && !changed.length, detail },
    leftChanges: changed.length > 0,
  }
}

/** The tracked files that differ from `commit`, each with a digest of its content. */
async function changedFiles(root: string, commit: string | undefined): Promise<Map<string, string>> {
  const lists = await Promise.all([
    git(root, 'ls-files', '-z', '--modified'),
    git(root, 'diff', '-z', '--cached', '--name-only', '--relative', ...(commit ? [commit] : [])),
  ])
  const digests = new Map<string, string>()
  for (const path of lists.flatMap(paths => paths ?? [])) {
    const content = await readFile(resolve(root, path)).catch(() => undefined)
    digests.set(path, content ? createHash('sha256').update(content).digest('hex') : 'absent')
  }
  return digests
}
