import type { RunningTest } from '../record.js'

/** How the hook learns from a runner, inside its process, which test is running. */
export interface TestFinder {
  /** Called before the runner is loaded. */
  prepare?: () => void
  find: () => RunningTest | undefined
}

/** A test or a suite. */
export interface Task {
  name: string
  concurrent?: boolean
}

/** Where tests run side by side, a runner that keeps one current task names the wrong one. */
export function testOf<Own extends Task>(
  task: Own | null | undefined,
  outer: (task: Own) => Own | undefined,
  file?: string,
): RunningTest | undefined {
  const titles: string[] = []
  for (let current = task; current; current = outer(current)) {
    if (current.concurrent) return undefined
    titles.unshift(current.name)
  }
  return task ? { file, titles } : undefined
}

export function runningTest(finders: TestFinder[]): RunningTest | undefined {
  try {
    return finders.reduce<RunningTest | undefined>((found, { find }) => found ?? find(), undefined)
  } catch {
    // These are the runners' private parts, and the call counts without them.
    return undefined
  }
}
