import fc from 'fast-check'
import { pairCases } from '../../src/results/pair-cases.js'
import { compare } from '../../src/results/compare.js'
import { blind, failed, observation, passed, run, skipped } from './samples.js'

const NO_CHANGE = { newlyFailing: [], newlyBlind: [], newlySkipped: [], vanished: [] }
const keep = text => text

function changes(before, after, redact = keep) {
  const comparison = compare(before, after, redact)
  return Object.fromEntries(Object.keys(NO_CHANGE).map(list => [list, comparison[list].map(({ name }) => name)]))
}
const changesOfCases = (before, after, redact) => changes([observation(before)], [observation(after)], redact)
const leg = (name, cases, more) => observation(cases, { leg: name, ...more })

describe('cases', () => {
  test('each change lands in its list', () => {
    const before = [...['a', 'b', 'c', 'd', 'e'].map(name => passed(name)), failed('f'), failed('g')]
    const after = [passed('a'), failed('b'), blind('c'), skipped('d'), failed('f'), passed('g'), failed('new')]
    expect(changesOfCases(before, after)).toEqual({
      newlyFailing: ['b', 'new'],
      newlyBlind: ['c'],
      newlySkipped: ['d'],
      vanished: ['e'],
    })
  })

  test('the same name in another suite is another case', () => {
    expect(changesOfCases([passed('a')], [passed('a', { suite: 'tax' })]).vanished).toEqual(['a'])
  })

  test('same-named cases are counted one by one', () => {
    expect(
      changesOfCases([passed('a'), failed('a'), passed('a'), passed('a')], [failed('a'), passed('a'), failed('a')]),
    ).toEqual({
      ...NO_CHANGE,
      newlyFailing: ['a'],
      vanished: ['a'],
    })
  })

  test('order changes nothing', () => {
    const anyCase = fc
      .tuple(fc.constantFrom(passed, failed, blind, skipped), fc.constantFrom('', 'a', 'b'))
      .map(([make, name]) => make(name))
    fc.assert(
      fc.property(fc.array(anyCase), cases => {
        expect(changesOfCases(cases, cases.toReversed())).toEqual(NO_CHANGE)
      }),
      { seed: 1 },
    )
  })

  test('a name that holds a secret finds its redacted self', () => {
    const redact = text => text.replace('hunter2', '***')
    expect(changesOfCases([skipped('key ***')], [skipped('key hunter2')], redact)).toEqual(NO_CHANGE)
  })

  test('a failure that the runner names was one of the unnamed passes', () => {
    expect(changesOfCases(Array(3).fill(passed('')), [passed(''), passed(''), failed('c')])).toEqual({
      ...NO_CHANGE,
      newlyFailing: ['c'],
    })
  })

  test('where only totals are left, it is known how many vanished but not which', () => {
    expect(changesOfCases([passed('a'), passed('b'), skipped('c')], [passed(''), skipped('')])).toEqual({
      ...NO_CHANGE,
      vanished: [''],
    })
  })

  test('a large run with every case changed is compared in full', () => {
    const names = Array.from({ length: 200_000 }, (_, index) => `case ${index % 1000}`)
    const { newlyBlind, vanished } = changesOfCases(
      names.map(name => passed(name)),
      names.map(name => blind(name)),
    )
    expect([newlyBlind.length, vanished.length]).toEqual([200_000, 0])
  })
})

describe('legs', () => {
  test('a failure that moves to another leg is new there', () => {
    const before = [leg('linux', [failed('a')]), leg('windows', [passed('a')])]
    const after = [leg('linux', [passed('a')]), leg('windows', [failed('a')])]
    expect(changes(before, after)).toEqual({ ...NO_CHANGE, newlyFailing: ['a'] })
  })

  test('a test that moves to another shard has not vanished', () => {
    const before = [leg('1', [passed('a'), skipped('b')]), leg('2', [passed('c')])]
    const after = [leg('1', [passed('a')]), leg('2', [skipped('b'), passed('c')])]
    expect(changes(before, after)).toEqual(NO_CHANGE)
  })

  const rollUp = [observation([], { job: 'gate' }), leg('1', [passed('a')]), leg('2', [passed('b')])]

  test('a roll-up that lacks a shard is held to the whole', () => {
    expect(compare(rollUp, rollUp.slice(0, 2), keep)).toMatchObject({
      before: { measured: 2 },
      vanished: [passed('b')],
    })
  })

  test('a single leg is held to its own part of a roll-up', () => {
    expect(compare(rollUp, [rollUp[2]], keep)).toMatchObject({ before: { measured: 1 }, vanished: [] })
  })
})

describe('the run', () => {
  test('a counter that moved, came or went is listed, and absent is not 0', () => {
    const before = observation([], { counters: { calls: 9, model: 'a', gone: 0 } })
    const after = observation([], { counters: { calls: 0, model: 'a', fresh: true } })
    expect(compare([before], [after], keep).movedCounters).toEqual([
      { name: 'calls', before: 9, after: 0 },
      { name: 'gone', before: 0 },
      { name: 'fresh', after: true },
    ])
  })

  test("each leg's counters are kept apart", () => {
    const legs = (...calls) => calls.map((value, index) => leg(`${index + 1}`, [], { counters: { calls: value } }))
    expect(compare(legs(5, 7), legs(0, 7), keep).movedCounters).toEqual([
      { name: 'test (1): calls', before: 5, after: 0 },
    ])
  })

  test.each([
    [40, 4, true],
    [4, 40, true],
    [39, 4, false],
    [0.02, 0.5, false],
    [0, 0, false],
    [40, undefined, false],
  ])('from %s s to %s s is notable: %s', (before, after, notable) => {
    const timed = seconds => [observation([], { run: seconds === undefined ? undefined : run(seconds) })]
    expect(compare(timed(before), timed(after), keep).seconds).toEqual(notable ? { before, after } : undefined)
  })
})

test('the changes are the same whether or not the run keeps its order', () => {
  const cases = fc.array(
    fc.record({
      outcome: fc.constantFrom('passed', 'failed'),
      suite: fc.constantFrom('a', 'b'),
      name: fc.constantFrom('x', 'y', 'z'),
    }),
  )
  const changes = (before, after) => {
    const { changed, vanished } = pairCases([observation(before)], [observation(after)], text => text)
    return [changed.map(found => JSON.stringify(found)).sort(), vanished.map(({ suite, name }) => suite + name).sort()]
  }
  fc.assert(
    fc.property(cases, cases, cases, (shared, before, after) => {
      const [old, now] = [before, after].map(own => [...shared, ...own, ...shared])
      expect(changes(old, now)).toEqual(changes(before.toReversed(), after))
    }),
    { seed: 1 },
  )
})
