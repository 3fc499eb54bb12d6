import { jest } from '@jest/globals'
import { Writable } from 'node:stream'
import { runAction, withInherited } from './gate.js'
import { hostIn } from './host.js'

// Work done ahead of time would outlive the test.
jest.unstable_mockModule('../../src/model/meanwhile.js', () => ({ meanwhile: async () => undefined }))

async function start(args, { cwd, env }) {
  const { runStep } = await import('../../src/github/run-step.js')
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
  const replaced = [
    jest.replaceProperty(process, 'env', withInherited(env)),
    jest.replaceProperty(process, 'argv', [process.execPath, ...args]),
  ]
  try {
    const log = new Writable({ write: (chunk, _, done) => (process.stdout.write(chunk), done()) })
    await runStep({ ...hostIn(cwd), echo: { stdout: log, stderr: log }, env: process.env, job: env.GITHUB_JOB })
    return { exitCode: process.exitCode, stdout: write.mock.calls.map(([text]) => text).join(''), stderr: '' }
  } finally {
    process.exitCode = undefined
    write.mockRestore()
    for (const property of replaced) property.restore()
  }
}

/** `runAction` at a tenth of the cost, one at a time. A wrong setting throws, and no hook is loaded. */
export const stepInProcess = (inputs, options) => runAction(inputs, { ...options, start })
