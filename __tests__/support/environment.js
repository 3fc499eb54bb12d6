import { runInContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

const BUILT_INS =
  'Array, BigInt, Boolean, Buffer, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, WeakSet'

/** In Jest's sandbox each use of a global calls into Node. A constant of the same name is found without that. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup()
    runInContext(`const { ${BUILT_INS} } = globalThis`, this.getVmContext())
  }
}
