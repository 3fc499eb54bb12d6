import type * as AsyncHooks from 'node:async_hooks'
import { load } from '../../calls/node/load.js'
import { testOf, type TestFinder } from '../../calls/node/running-test.js'

/** The runner's own record of a test, a suite or a hook, which is an async resource. */
interface NodeTest {
  name: string
  parent: NodeTest | null
}

const owners = new WeakMap<object, NodeTest>()
let currentOwner: (() => NodeTest | undefined) | undefined

/** Follows each test through what it starts, so it is exact for concurrent tests too. */
export const inNodeTest: TestFinder = {
  prepare() {
    // Such a hook slows every promise, but `node --test` has one of its own already.
    if (!process.env.NODE_TEST_CONTEXT) return
    const { createHook, executionAsyncResource } = load<typeof AsyncHooks>('node:async_hooks')
    currentOwner = () => owners.get(executionAsyncResource())
    createHook({
      init(_id, type, _trigger, resource) {
        const owner = type === 'Test' ? (resource as NodeTest) : currentOwner?.()
        if (owner) owners.set(resource, owner)
      },
    }).enable()
  },
  find() {
    const owner = currentOwner?.()
    // Only the root has no parent.
    if (!owner?.parent || owner.constructor.name !== 'Test') return undefined
    return testOf(owner, ({ parent }) => (parent?.parent ? parent : undefined), process.argv[1])
  },
}
