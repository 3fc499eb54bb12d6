import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { gate } from '../../src/pipeline/gate.js'
import { parseSettings } from '../../src/settings/parse.js'
import { hostIn } from './host.js'
import { track } from './track.js'

/** The whole pipeline's result, in a fresh folder that holds `files`. Some ten times quicker than starting the bundle. */
export async function gateInProcess(inputs, { files = {}, isTracked, env, host } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gate-test-')))
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), content)
    }
    if (isTracked) track(root)
    return await gate(await parseSettings(inputs, root), { ...hostIn(root, { env }), ...host })
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
}
