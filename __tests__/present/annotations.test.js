import { annotationsOf } from '../../src/present/annotations.js'
import { workspace } from '../support/gate.js'
import { contextOf, failed, resultOf, times } from './results.js'
import { SCENE_FILES, SCENES } from './scenes.js'

const root = workspace(SCENE_FILES)
const annotate = async (result, maxFailures = 10) =>
  annotationsOf(result, await contextOf(result, { root }), maxFailures)
const levels = async result => (await annotate(result)).map(({ level }) => level)

test('a failing run gets its headline, then its blind reasons, then its failures on their lines', async () => {
  const [headline, reason, first, ...others] = await annotate(SCENES.fail())
  expect(headline).toEqual({
    level: 'notice',
    title: 'test',
    message: 'Fail: 3 failed, 20 of 23 measured (87%). Reason: network',
  })
  expect(reason).toMatchObject({ level: 'warning', title: 'Network error (network): 2 blind cases' })
  expect(reason.message).toMatch(/ECONNREFUSED[^]*Start the service/)
  expect(first).toMatchObject({
    level: 'error',
    title: 'cart › applies a discount',
    file: 'src/cart.test.js',
    line: 14,
  })
  expect(first.message).toContain('Expected: 190\nReceived: 100')
  expect(others.map(({ file }) => file)).toEqual(['src/cart.test.js', undefined])
})

test.each([
  ['pass', ['notice']],
  ['blind', ['notice', 'warning']],
  ['blind-allowed', ['notice', 'notice']],
  ['unexplained-exit', ['notice', 'error']],
  ['build-error', ['notice', 'error']],
  ['drill-failed', ['notice', 'error']],
])('%s gives %j', async (scene, expected) => expect(await levels(SCENES[scene]())).toEqual(expected))

test('a failure that is tolerated is only a warning', async () => {
  expect(await levels(resultOf('pass', { cases: [failed('a', 'no')] }))).toEqual(['notice', 'warning'])
})

test('many findings of one reason share an annotation', async () => {
  const causes = times(30, n => ({ reason: 'unreadable-report', subject: `${n}.xml`, evidence: 'cut short' }))
  const [, only, ...others] = await annotate(resultOf('blind', {}, { causes }))
  expect(only.message).toContain('1.xml: cut short\nAnd 29 more like it.')
  expect(others).toEqual([])
})

test('the one failure that differs is among the first of thousands', async () => {
  const annotations = await annotate(SCENES['many-failures'](), 2)
  expect(annotations.map(({ title }) => title)).toEqual([
    'test',
    'pages 1 › renders page 1',
    'cart › applies a discount',
  ])
})

test('a title and a message stay within what GitHub keeps', async () => {
  const long = 'x'.repeat(5000)
  const [, { title, message }] = await annotate(
    resultOf('fail', { cases: [failed(long, `${long}\n`.repeat(11), { suite: `y${long}` })] }),
  )
  expect(title.length).toBeLessThanOrEqual(255)
  expect(message.length).toBeLessThanOrEqual(4096)
})
