import { downAcrossRuns } from '../../src/calls/findings.js'
import { requestsIn } from '../../src/calls/requests.js'
import { tally } from '../../src/calls/tally.js'
import { weighCalls } from '../../src/calls/weigh.js'
import { judge } from '../../src/judge/judge.js'
import { parseSettings } from '../../src/settings/parse.js'
import { observation } from '../support/observations.js'

let serial = 0
const call = facts => ({
  id: `${serial++}`,
  address: 'llm.example/chat',
  model: 'small',
  body: `${serial}`,
  done: true,
  ...facts,
})
const answered = facts => call({ status: 200, ...facts })
const lost = (error, facts) => call({ status: 429, error, ...facts })
const refused = (key, facts) => call({ status: 401, error: 'auth', key, ...facts })
const unconnected = facts => call({ model: undefined, body: undefined, size: 40, stopped: 'broken', ...facts })
const by = (...titles) => ({ test: { file: '/repo/a.test.js', titles } })
const times = (length, make) => Array.from({ length }, make)

const passed = (name = '', facts) => ({ outcome: 'passed', name, suite: '', ...facts })
const failed = (name = '', facts) => ({ outcome: 'failed', name, suite: '', message: 'expected Paris', ...facts })
const bare = () => failed('', { message: '', causeUnknown: true })

async function weighed(records, cases, homeMade) {
  const seen = await tally(requestsIn(records, new Set(['own'])))
  const { groups, findings, calls } = weighCalls([{ cases, homeMade }], seen, { watched: ['Node'], unwatched: [] })
  return observation(groups[0].cases, { findings, calls })
}

async function verdictOf(records, cases, { homeMade, ...inputs } = {}) {
  const rules = await parseSettings({ run: 'x', ...inputs }, '.')
  const { verdict, reasons, counts } = judge([await weighed(records, cases, homeMade)], undefined, rules)
  return [verdict, ...reasons.filter(reason => reason !== 'under-measured'), `${counts.blind} blind`].join(' ')
}

describe('the run', () => {
  test.each([
    ['no call', [], 'pass 0 blind'],
    ['one hard loss and no answer', [lost('rate-limit')], 'blind rate-limit dependency-down 0 blind'],
    ["the step's key, refused", [refused('own')], 'blind auth dependency-down 0 blind'],
    ['two soft losses', [refused('other'), call({ status: 404 })], 'pass 0 blind'],
    ['three soft losses', times(3, () => call({ stopped: 'aborted' })), 'blind network dependency-down 0 blind'],
    [
      'three calls that never ended',
      times(3, () => call({ done: undefined })),
      'blind network dependency-down 0 blind',
    ],
    ['a loss beside an answer', [answered(), lost('rate-limit')], 'pass 0 blind'],
    ['credit that ends half-way', [answered(), lost('credit')], 'blind credit 0 blind'],
    [
      'a dead judge',
      [answered(), lost('unavailable', { model: 'judge' })],
      'blind unavailable dependency-down 0 blind',
    ],
    [
      'dead embeddings',
      [answered(), lost('auth', { address: 'llm.example/embed', key: 'own' })],
      'blind auth dependency-down 0 blind',
    ],
    ['bad requests', times(5, () => call({ status: 400, error: 'bad-request' })), 'pass 0 blind'],
    [
      'an error that only its status tells',
      [call({ status: 503, done: undefined })],
      'blind unavailable dependency-down 0 blind',
    ],
    ['a retry that worked', [lost('credit', { body: 'a' }), answered({ body: 'a' })], 'pass 0 blind'],
    ['a connection that worked the second time', [unconnected(), answered({ size: 40 })], 'pass 0 blind'],
    ['no connection, beside an answer', [answered(), unconnected()], 'pass 0 blind'],
    ['a staged error, and a redirect', [call({ stopped: 'mocked' }), call({ status: 307 })], 'pass 0 blind'],
  ])('%s', async (_, records, expected) => {
    expect(await verdictOf(records, [passed('a')])).toBe(expected)
  })

  test('calls never make a pass', async () => {
    expect(await verdictOf([answered()], [failed('a')])).toBe('fail 0 blind')
  })

  test.each([
    ['retries are one request', times(20, () => lost('rate-limit', { body: 'a' })), 1],
    ['an answered call is not retried', times(3, () => answered({ body: 'a' })), 3],
    ['each test has its own', ['a', 'b'].map(name => lost('rate-limit', { body: 'a', ...by(name) })), 2],
    ["an SDK's first attempts are apart", [true, false, true, false].map(first => unconnected({ first })), 2],
    [
      'later records of an attempt replace earlier ones',
      [call({ id: 'a', done: undefined }), answered({ id: 'a' })],
      1,
    ],
  ])('%s', async (_, records, requests) => {
    expect((await weighed(records, [])).calls.endpoints).toMatchObject([{ requests }])
  })
})

describe('a case', () => {
  const live = () => answered(by('other'))

  test.each([
    ['passed on lost calls', [lost('rate-limit', by('a'))], passed('a'), 'blind rate-limit 1 blind'],
    ['failed on lost calls', [lost('rate-limit', by('a'))], failed('a'), 'blind rate-limit 1 blind'],
    ['failed with one answer', [lost('rate-limit', by('a')), answered(by('a'))], failed('a'), 'fail 0 blind'],
    ["failed beside another's loss", [lost('rate-limit')], failed('a'), 'fail 0 blind'],
    ['provoked a 401', [refused('other', by('a'))], passed('a'), 'pass 0 blind'],
    ['provoked a 401, and failed', [refused('other', by('a'))], failed('a'), 'fail 0 blind'],
    ['is one of the unnamed passes', [lost('rate-limit', by('a'))], passed(), 'blind rate-limit 1 blind'],
    [
      'has the name of a test in another file',
      [lost('rate-limit', by('a'))],
      failed('a', { file: 'b.test.js' }),
      'fail 0 blind',
    ],
  ])('that %s', async (_, records, found, expected) => {
    expect(await verdictOf([live(), ...records], [passed('other'), found])).toBe(expected)
  })

  test.each([
    { name: 'cart › adds 1.5' },
    { name: 'a.test.js > cart > adds 1.5' },
    { name: 'a.test.js::cart::adds 1.5' },
    { name: 'cart adds 1.5', file: 'a.test.js' },
    { name: 'adds 1.5', suite: 'cart' },
  ])('is found as %j', async facts => {
    const namesake = passed('adds 1.5', { suite: 'stock' })
    const { cases, calls } = await weighed([lost('credit', by('cart', 'adds 1.5'))], [namesake, passed('', facts)])
    expect(cases.map(({ outcome }) => outcome)).toEqual(['passed', 'blind'])
    expect(calls.stayedGreen).toEqual(['cart › adds 1.5'])
  })

  test('is left alone where two could be meant', async () => {
    expect(await verdictOf([live(), lost('rate-limit', by('a'))], [failed('a'), passed('a')])).toBe('fail 0 blind')
  })
})

describe('failures with no error of their own', () => {
  const losses = length => times(length, () => lost('rate-limit'))
  const wrong = () => failed('a', { certain: true })

  test.each([
    ['a loss for each', [answered(), ...losses(2)], times(2, bare), 'blind rate-limit 2 blind'],
    ['one more than the losses', [answered(), ...losses(2)], times(3, bare), 'fail 0 blind'],
    [
      'the same question, never answered',
      times(2, () => unconnected()),
      times(2, bare),
      'blind network dependency-down 2 blind',
    ],
    [
      'a loss that a blind case took',
      [answered(), ...losses(1)],
      [bare(), { ...failed('b'), outcome: 'blind', reason: 'rate-limit' }],
      'fail rate-limit 1 blind',
    ],
    ["a script's default answer", [answered(), ...losses(1)], [wrong()], 'blind rate-limit 1 blind'],
    ["a script's own crash", [answered(), ...losses(1)], [failed('a', { message: 'TypeError' })], 'fail 0 blind'],
  ])('%s', async (_, records, cases, expected) => {
    expect(await verdictOf(records, cases, { homeMade: true })).toBe(expected)
  })

  test("an eval tool's certain failure stays", async () => {
    expect(await verdictOf([answered(), ...losses(1)], [wrong()])).toBe('fail 0 blind')
  })
})

describe('empty and cut-off answers', () => {
  const empty = () => answered({ flaw: 'empty' })

  test.each([
    [
      'every row passed on one',
      [empty(), answered({ flaw: 'cutOff' })],
      [passed('a'), passed('b')],
      true,
      'blind no-score 2 blind',
    ],
    ['some row did', [empty(), answered()], [passed('a'), passed('b')], true, 'blind no-score 0 blind'],
    ['a failed row may have had it', [empty(), answered()], [passed('a'), failed('b')], true, 'fail 0 blind'],
    [
      "one step of an agent's many",
      [empty(), answered(), answered()],
      [passed('a'), passed('b')],
      true,
      'pass 0 blind',
    ],
    ["a runner's test may want it", [empty()], [passed('a')], false, 'pass 0 blind'],
  ])('%s', async (_, records, cases, homeMade, expected) => {
    expect(await verdictOf(records, cases, { homeMade })).toBe(expected)
  })
})

describe('allow-blind', () => {
  const blocks = async (line, records) => {
    const seen = await weighed(records, [passed('live'), passed('a'), passed('b')])
    return judge([seen], undefined, await parseSettings({ run: 'x', 'allow-blind': line }, '.')).blocks
  }

  test.each([
    ['dependency-down: llm.example/chat small', [lost('credit')], false],
    ['dependency-down: llm.example/embed*', [lost('credit')], true],
    ['credit', [lost('credit')], false],
    ['rate-limit', [lost('credit')], true],
    ['credit: live', [lost('credit', by('live'))], false],
    ['credit: live', [lost('credit', by('live')), lost('credit')], true],
  ])('%s', async (line, records, expected) => {
    expect(await blocks(line, records)).toBe(expected)
  })
})

test('shards add up their soft losses, and an outage that one has found is not found twice', async () => {
  const shard = length =>
    weighed(
      times(length, () => refused('other')),
      [passed('a')],
    )
  expect(downAcrossRuns([await shard(2), await shard(1)])).toMatchObject([{ reason: 'dependency-down', cause: 'auth' }])
  expect(downAcrossRuns([await shard(1), await shard(1)])).toEqual([])
  expect(downAcrossRuns([await shard(3), await shard(1)])).toEqual([])
})
