import { execFileSync } from 'node:child_process'

/** Makes a folder a repository that tracks all that it holds. */
export function track(cwd) {
  execFileSync('git', ['init', '-q', '--template='], { cwd })
  execFileSync('git', ['add', '--force', '.'], { cwd })
  return cwd
}
