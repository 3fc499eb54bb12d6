// Jest's globals on Mocha, which runs a mutant's tests in a tenth of the time.
import { expect } from 'expect'
import { bind } from 'jest-each'

// Mocha defines its own globals only after this file has run.
const withEach = name => {
  const define = (...args) => globalThis[name](...args)
  return Object.assign(define, { each: bind(define, false) })
}
let describe
Object.assign(globalThis, { expect, test: withEach('it'), mochaDescribe: (...args) => describe(...args) })
const describeWithEach = withEach('mochaDescribe')
Object.defineProperty(globalThis, 'describe', {
  get: () => describeWithEach,
  set(mochas) {
    describe = mochas
  },
})
