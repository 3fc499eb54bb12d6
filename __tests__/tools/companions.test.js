import { TOOLS } from '../../src/tools/index.js'
import { readReport } from '../support/read-report.js'

const isCompanion = text =>
  readReport(text).then(
    ({ kind }) => kind === 'companion',
    () => false,
  )
const isCompanionPath = path => TOOLS.some(({ companionPaths }) => companionPaths?.test(path))

test.each([
  ['<failsafe-summary/>', true],
  ['<testng-results/>', false],
  ['<suite><test><classes/></test></suite>', true],
  ['<suite/>', false],
  ['<project/>', false],
])('%s is a companion: %s', async (xml, expected) => {
  expect(await isCompanion(xml)).toBe(expected)
})

test.each([
  [`${'-'.repeat(79)}\nTest set: shop.CartTest\n`, true],
  ['# Created at 2026-03-02T09:14:05.120\nCorrupted channel\n', true],
  ['# Created by hand\npassed: 3\n', false],
])('%j is a companion: %s', async (text, expected) => {
  expect(await isCompanion(text)).toBe(expected)
})

test.each([
  ['app/build/test-results/test/binary/output.bin.idx', true],
  ['target/surefire-reports/shop.CartTest-output.txt', true],
  ['target/surefire-reports/TEST-shop.CartTest.xml', false],
  ['results/output.bin', false],
])('%s is a companion: %s', (path, expected) => {
  expect(isCompanionPath(path)).toBe(expected)
})

test.each([
  ['<failsafe-summary timeout="false"><failureMessage/></failsafe-summary>', { kind: 'companion' }],
  ['<failsafe-summary timeout="true"/>', { findings: [{ reason: 'incomplete' }] }],
  [
    '<failsafe-summary><failureMessage>The forked VM terminated\nat x</failureMessage></failsafe-summary>',
    { findings: [{ reason: 'incomplete', evidence: 'The forked VM terminated' }] },
  ],
])('%s', async (xml, expected) => expect(await readReport(xml)).toMatchObject(expected))
