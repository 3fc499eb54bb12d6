// Seeded evals whose cases pass, or score, by chance. A run is a list of cases as a result file holds them.

/** Mulberry32. */
export function seeded(seed) {
  return () => {
    let mixed = (seed += 0x6d2b79f5)
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

const each = (length, make) => Array.from({ length }, (_, index) => make(index))

/** Each case's chance to pass: 70% of them steady, 10% hopeless, 20% shaky. */
export const mixed = size =>
  each(size, index => {
    const place = (index + 0.5) / size
    return place < 0.7 ? 0.99 : place < 0.8 ? 0.02 : 0.3 + (0.6 * (place - 0.8)) / 0.2
  })
export const even = (size, chance) => each(size, () => chance)

export const unchanged = chances => chances
export const breaking = times => chances => chances.map((chance, index) => (index < times ? 0 : chance))
export const worseBy = share => chances => chances.map(chance => chance * (1 - share))

const caseOf = (index, passed, more) => ({
  outcome: passed ? 'passed' : 'failed',
  suite: `suite ${index % 4}`,
  name: `case ${index}`,
  ...(!passed && { message: 'wrong answer' }),
  ...more,
})

export const verdicts = (chances, random) => chances.map((chance, index) => caseOf(index, random() < chance))

export const scores = (chances, random) =>
  chances.map((chance, index) => {
    const score = Number(Math.min(1, Math.max(0, chance * 0.9 + (random() + random() - 1) * 0.25)).toFixed(3))
    return caseOf(index, score >= 0.5, { score })
  })

export const repeated = times => (chances, random) => each(times, () => verdicts(chances, random)).flat()

/** As with a response cache: the repeats of a case agree. */
export const cachedRepeats = (chances, random) => verdicts(chances, random).flatMap(found => [found, found, found])

export const totals = (chances, random) => verdicts(chances, random).map(found => ({ ...found, suite: '', name: '' }))

/** One case in ten has another name, and one in twenty is blind. */
export const churning = (chances, random) =>
  verdicts(chances, random).map(found => {
    const roll = random()
    if (roll < 0.05) return { ...found, outcome: 'blind', reason: 'rate-limit', message: '429' }
    return roll < 0.15 ? { ...found, name: `${found.name}, ${roll}` } : found
  })

/** `main` changes the last `mainRuns` earlier runs and this one, and `change` this one alone. */
export function runsOf(scene, random) {
  const { chances = mixed(100), runs = 20, draw = verdicts, drawNow = draw } = scene
  const { change = unchanged, main = unchanged, mainRuns = 0 } = scene
  const earlier = each(runs, run => draw(run < runs - mainRuns ? chances : main(chances), random))
  return [...earlier, drawNow(change(main(chances)), random)]
}

export const TARGETS = {
  Unchanged: {},
  'Five steady cases break': { change: breaking(5) },
  'Every case 12% worse': { change: worseBy(0.12) },
}

/** None of these has changed against the default branch. */
export const UNCHANGED = {
  '20 cases, 1 run': { chances: mixed(20), runs: 1 },
  '20 cases, 20 runs': { chances: mixed(20) },
  '60 coin flips, 5 runs': { chances: even(60, 0.5), runs: 5 },
  '300 cases that pass 97%, 10 runs': { chances: even(300, 0.97), runs: 10 },
  '5,000 cases, 1 run': { chances: mixed(5000), runs: 1 },
  '5,000 cases, 20 runs': { chances: mixed(5000) },
  '60 scores, 3 runs': { chances: mixed(60), runs: 3, draw: scores },
  '500 scores, 20 runs': { chances: mixed(500), draw: scores },
  '50 cases with 5 repeats, 10 runs': { chances: mixed(50), runs: 10, draw: repeated(5) },
  'Repeats that always agree': { draw: cachedRepeats },
  'Five repeats before, one now': { draw: repeated(5), drawNow: verdicts },
  'New, renamed and blind cases': { chances: mixed(200), draw: churning },
  'Only totals, 400 cases': { chances: mixed(400), draw: totals },
  'Five cases broke on main, last run': { main: breaking(5), mainRuns: 1 },
  'Main became 12% worse, last run': { main: worseBy(0.12), mainRuns: 1 },
  'Main became 12% worse, 6 runs ago': { main: worseBy(0.12), mainRuns: 6 },
  'Main became 5% worse, last run': { main: worseBy(0.05), mainRuns: 1 },
}
