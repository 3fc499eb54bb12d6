import { type Task, type TestFinder, testOf } from '../../calls/node/running-test.js'

interface VitestTask extends Task {
  type?: string
  suite?: VitestTask
  file?: { filepath?: string }
}

export const inVitest: TestFinder = {
  find() {
    const task = (globalThis as { __vitest_worker__?: { current?: VitestTask } }).__vitest_worker__?.current
    return task?.type === 'test' ? testOf(task, ({ suite }) => suite, task.file?.filepath) : undefined
  },
}
