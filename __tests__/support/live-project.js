import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, runAction, workspace } from './gate.js'

export const JEST = `node "${join(ROOT, 'node_modules/jest/bin/jest.js')}" --config '{"cache":false,"transform":{}}'`
export const VITEST = 'node node_modules/vitest/vitest.mjs run'

/** A folder with `files`, from which this project's packages and those of the live tests can be imported. */
export function liveProject(files) {
  const outer = workspace(Object.fromEntries(Object.entries(files).map(([path, text]) => [`project/${path}`, text])))
  symlinkSync(join(ROOT, 'node_modules'), join(outer, 'node_modules'))
  symlinkSync(join(ROOT, '__tests__/live/packages/node_modules'), join(outer, 'project/node_modules'))
  return join(outer, 'project')
}

/** Runs the action in such a folder, and adds its result file to what it gives. */
export async function gateLive(inputs, files, env) {
  const cwd = liveProject(files)
  const ran = await runAction({ ...inputs, 'result-file': 'result.json' }, { cwd, env: { NO_COLOR: '1', ...env } })
  return { ...ran, cwd, result: JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8')) }
}
