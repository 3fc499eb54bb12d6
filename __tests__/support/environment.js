import { setFlagsFromString } from 'node:v8'
import { runInContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

// Each test file loads its own copy of the code, which is seldom worth optimising. Later versions of V8 have no such flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=3000000')

const BUILT_INS =
  'Array, BigInt, Boolean, Buffer, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, WeakSet'

/** In Jest's sandbox each use of a global calls into Node. A constant of the same name is found without that. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup()
    runInContext(`const { ${BUILT_INS} } = globalThis`, this.getVmContext())
  }
}
