import { Writable } from 'node:stream'

/** A host whose command's output goes nowhere. */
export function hostIn(root, { env, ...rest } = {}) {
  const nowhere = new Writable({ write: (_, __, done) => done() })
  return {
    env: { PATH: process.env.PATH, ...env },
    root,
    job: 'test',
    echo: { stdout: nowhere, stderr: nowhere },
    cancel: new AbortController().signal,
    masked: new Set(),
    ...rest,
  }
}
