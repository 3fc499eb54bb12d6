import { join } from 'node:path'
import { ROOT, runAction, workspace } from '../support/gate.js'

const JEST = join(ROOT, 'node_modules/jest/bin/jest.js')

const PROJECT = {
  'package.json': '{}',
  'src/discount.js': 'exports.discount = (price, percent) => {\n  return price - (price * percent) / 100\n}\n',
}

const HONEST = `
  const { discount } = require('./src/discount')
  test('takes 5% off', () => expect(discount(200, 5)).toBe(190))`

/** Jest loads the module to learn its shape, so its top level shows as covered. */
const AUTOMOCKED = `
  jest.mock('./src/discount')
  require('./src/discount').discount.mockReturnValue(190)
  ${HONEST}`

/** The module is never loaded, so the coverage leaves it out. */
const REPLACED = `
  jest.mock('./src/discount', () => ({ discount: () => 190 }))
  ${HONEST}`

const FILES = { lcovonly: 'coverage/lcov.info', cobertura: 'coverage/cobertura-coverage.xml' }

function gate(suite, reporter, flags = '') {
  const run = `node "${JEST}" --json --outputFile=results.json --coverage --coverageReporters=${reporter} ${flags}`
  return runAction(
    { run, reports: `results.json\n${FILES[reporter]}`, 'require-coverage': 'src/**' },
    { cwd: workspace({ ...PROJECT, 'discount.test.js': suite }) },
  )
}

describe.each([
  ['lcovonly', ''],
  ['cobertura', ''],
  ['lcovonly', '--coverageProvider=v8'],
])('Jest with %s %s', (reporter, flags) => {
  test('the honest suite passes', async () => {
    const { exitCode, outputs } = await gate(HONEST, reporter, flags)
    expect(outputs).toMatchObject({ verdict: 'pass', passed: '1', total: '1' })
    expect(exitCode).toBe(0)
  })

  test.each([
    ['automocked', AUTOMOCKED],
    ['replaced', REPLACED],
  ])('a green suite whose module is %s is blind, and the module is named', async (_, suite) => {
    const { exitCode, outputs, summary } = await gate(suite, reporter, flags)
    expect(outputs).toMatchObject({ verdict: 'blind', passed: '1', reasons: expect.stringContaining('unproven') })
    expect(summary).toContain('src/discount.js')
    expect(exitCode).toBe(2)
  })
})
