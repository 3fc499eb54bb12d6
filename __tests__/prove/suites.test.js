import { proveSuites } from '../../src/prove/suites.js'
import { nameGlob } from '../../src/settings/name-glob.js'

const cases = [
  { outcome: 'passed', suite: 'cart', name: 'adds', file: 'test/cart.js' },
  { outcome: 'skipped', suite: 'cart', name: 'cart on Windows', file: 'test/cart.js' },
  { outcome: 'failed', suite: 'tax', name: 'rounds' },
  { outcome: 'blind', suite: 'db', name: 'adds', file: 'test/db.js' },
  { outcome: 'skipped', suite: 'db', name: 'saves', file: 'test/db.js' },
]

test.each([
  ['cart', true, 'measured: cart'],
  ['cart*', true, 'measured: cart'],
  ['tax', true, 'measured: tax'],
  ['rounds', true, 'measured: tax › rounds'],
  ['db', false, 'nothing was measured in db (1 blind, 1 skipped)'],
  ['test/*', false, 'nothing was measured in test/db.js (1 blind, 1 skipped)'],
  ['adds', false, 'nothing was measured in db › adds (1 blind)'],
  ['cart on Windows', false, 'nothing was measured in cart › cart on Windows (1 skipped)'],
  ['billing', false, 'no suite, file or test has this name. The suites are cart, db, tax'],
])('%s', (line, holds, detail) => {
  expect(proveSuites([nameGlob(line)], cases)).toEqual([{ setting: 'require-suites', line, holds, detail }])
})

test('cases known only by their number prove no name', () => {
  expect(proveSuites([nameGlob('*')], [{ outcome: 'passed', suite: '', name: '' }])[0].holds).toBe(false)
})

test('a long list is cut, and says by how much', () => {
  const skips = Array.from({ length: 12 }, (_, index) => ({ outcome: 'skipped', suite: `s${index}`, name: 't' }))
  expect(proveSuites([nameGlob('s*')], skips)[0].detail).toMatch(/ and 2 more$/)
})
