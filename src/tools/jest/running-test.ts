import type * as Vm from 'node:vm'
import { load } from '../../calls/node/load.js'
import { type Task, type TestFinder, testOf } from '../../calls/node/running-test.js'
import type { RunningTest } from '../../calls/record.js'

interface CircusBlock extends Task {
  parent?: CircusBlock
}

let latest: WeakRef<object> | undefined

/** Jest keeps its state inside each test file's context, to which nothing outside refers. */
function prepare(): void {
  if (!/jest|react-scripts/.test(process.argv[1] ?? '')) return
  const vm = load<{ createContext: typeof Vm.createContext }>('node:vm')
  vm.createContext = new Proxy(vm.createContext, {
    apply(create, self, args) {
      const context = Reflect.apply(create, self, args) as object
      // A context that a test makes must not take its place.
      if (!find()) latest = new WeakRef(context)
      return context
    },
  })
}

function find(): RunningTest | undefined {
  const context = latest?.deref()
  if (!context) return undefined
  const under = (name: string): unknown =>
    Reflect.get(context, Object.getOwnPropertySymbols(context).find(symbol => symbol.description === name) ?? name)
  const circus = under('JEST_STATE_SYMBOL') as { currentlyRunningTest?: CircusBlock | null } | undefined
  const matchers = under('$$jest-matchers-object') as { state?: { testPath?: string } } | undefined
  // The outermost block is Jest's own.
  return testOf(circus?.currentlyRunningTest, ({ parent }) => parent?.parent && parent, matchers?.state?.testPath)
}

export const inJest: TestFinder = { prepare, find }
