import { load } from '../../calls/node/load.js'
import type { TestFinder } from '../../calls/node/running-test.js'

interface NodeTest {
  getTestContext?: () => { fullName: string; filePath?: string; plan?: unknown } | undefined
}

/** Exact for concurrent tests too. Loading node:test where it is not in use would only cost time. */
export const inNodeTest: TestFinder = {
  find() {
    if (!(process as { moduleLoadList?: string[] }).moduleLoadList?.includes('NativeModule test')) return undefined
    const context = load<NodeTest>('node:test').getTestContext?.()
    // A suite's context has no plan.
    if (!context?.plan || context.fullName === '<root>') return undefined
    return { file: context.filePath, titles: context.fullName.split(' > ') }
  },
}
