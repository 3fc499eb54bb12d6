import type * as Vm from 'node:vm'
import type { RunningTest } from '../record.js'
import { load } from './load.js'

/** A test or a suite of Jest or Vitest. */
interface Task {
  name: string
  type?: string
  concurrent?: boolean
  parent?: Task
  suite?: Task
  file?: { filepath?: string }
}

/** Where tests run side by side, Jest and Vitest both name the wrong one. */
function testOf(
  task: Task | null | undefined,
  outer: (task: Task) => Task | undefined,
  file?: string,
): RunningTest | undefined {
  const titles: string[] = []
  for (let current = task; current; current = outer(current)) {
    if (current.concurrent) return undefined
    titles.unshift(current.name)
  }
  return task ? { file, titles } : undefined
}

let jestContext: WeakRef<object> | undefined

/** Jest keeps its state inside each test file's context, to which nothing outside refers. */
export function followJest(): void {
  if (!/jest|react-scripts/.test(process.argv[1] ?? '')) return
  const vm = load<{ createContext: typeof Vm.createContext }>('node:vm')
  vm.createContext = new Proxy(vm.createContext, {
    apply(create, self, args) {
      const context = Reflect.apply(create, self, args) as object
      // A context that a test makes must not take its place.
      if (!inJest()) jestContext = new WeakRef(context)
      return context
    },
  })
}

function inJest(): RunningTest | undefined {
  const context = jestContext?.deref()
  if (!context) return undefined
  const under = (name: string): unknown =>
    Reflect.get(context, Object.getOwnPropertySymbols(context).find(symbol => symbol.description === name) ?? name)
  const circus = under('JEST_STATE_SYMBOL') as { currentlyRunningTest?: Task | null } | undefined
  const matchers = under('$$jest-matchers-object') as { state?: { testPath?: string } } | undefined
  // The outermost block is Jest's own.
  return testOf(circus?.currentlyRunningTest, ({ parent }) => parent?.parent && parent, matchers?.state?.testPath)
}

function inVitest(): RunningTest | undefined {
  const task = (globalThis as { __vitest_worker__?: { current?: Task } }).__vitest_worker__?.current
  return task?.type === 'test' ? testOf(task, ({ suite }) => suite, task.file?.filepath) : undefined
}

interface NodeTest {
  getTestContext?: () => { fullName: string; filePath?: string; plan?: unknown } | undefined
}

/** Exact for concurrent tests too. Loading node:test where it is not in use would only cost time. */
function inNodeTest(): RunningTest | undefined {
  if (!(process as { moduleLoadList?: string[] }).moduleLoadList?.includes('NativeModule test')) return undefined
  const context = load<NodeTest>('node:test').getTestContext?.()
  // A suite's context has no plan.
  if (!context?.plan || context.fullName === '<root>') return undefined
  return { file: context.filePath, titles: context.fullName.split(' > ') }
}

export function runningTest(): RunningTest | undefined {
  try {
    return inJest() ?? inVitest() ?? inNodeTest()
  } catch {
    // These are the runners' private parts, and the call counts without them.
    return undefined
  }
}
