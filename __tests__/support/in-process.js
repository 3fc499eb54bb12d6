import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { gate } from '../../src/pipeline/gate.js'
import { parseSettings } from '../../src/settings/parse.js'
import { hostIn } from './host.js'
import { track } from './track.js'

/** Removing a folder takes longer than most runs, so emptied ones are used again. */
const emptyFolders = []
// Not every runner of this file is Jest.
const atTheEnd = globalThis.afterAll ?? (work => process.once('exit', work))
atTheEnd(() => emptyFolders.splice(0).forEach(folder => rmSync(folder, { recursive: true, force: true })))

/** The whole pipeline's result, in a folder that holds only `files`. Some ten times quicker than starting the bundle. */
export async function gateInProcess(inputs, { files = {}, isTracked, env, host } = {}) {
  const root = emptyFolders.pop() ?? realpathSync(mkdtempSync(join(tmpdir(), 'gate-test-')))
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), content)
    }
    if (isTracked) track(root)
    return await gate(await parseSettings(inputs, root), { ...hostIn(root, { env }), ...host })
  } finally {
    for (const name of readdirSync(root)) rmSync(join(root, name), { recursive: true, force: true })
    emptyFolders.push(root)
  }
}
