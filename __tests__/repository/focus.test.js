import { gateInProcess } from '../support/in-process.js'

/** The places of the markers that block, for a command that printed `log`. */
async function focusIn(log, files, call = '') {
  const { judgement } = await gateInProcess(
    { run: `cat log\n: ${call}` },
    { files: { ...files, log }, isTracked: true },
  )
  expect(judgement.counts.measured).toBeGreaterThan(0)
  return judgement.causes
    .filter(({ reason }) => reason === 'focused')
    .map(({ place }) => place && `${place.file}:${place.line}`)
}

const MARKED = "it.only('adds', () => {})\nit('rounds', () => {})\n"
const mocha = (...names) => `\n\n${names.map(name => `  ✔ ${name}\n`).join('')}\n  ${names.length} passing (2ms)\n\n`
const DOTS = '\n\n  .\n\n  1 passing (2ms)\n\n'
const jest = tests =>
  `PASS a.test.js\nPASS b.test.js\n\nTest Suites: 2 passed, 2 total\nTests: ${tests}, 4 total\nTime: 1 s\n`
const PLAYWRIGHT = '\nRunning 1 test using 1 worker\n·\n  1 passed (1.0s)\n'
const SPEC = { 'tests/a.spec.js': `import { test } from '@playwright/test'\n${MARKED.replaceAll('it', 'test')}` }
const rspec = head => `${head}\n.\n\nFinished in 0.01 seconds (files took 0.1 seconds to load)\n1 example, 0 failures\n`
const RULE = '-'.repeat(31)
const BUN = `bun test v1.5.0\n\na.test.js:\n\n# Unhandled error between tests\n${RULE}\nerror: .only is disabled in CI environments\n${RULE}\n\nb.test.js:\n(pass) taxes\n\n 1 pass\n 0 fail\n 1 error\nRan 1 test across 2 files. [3.00ms]\n`
const RUBY = { 'spec/a_spec.rb': "# fit 'old' do\ndescribe 'a' do\n  it 'adds', :focus do\n  end\nend\n" }

test.each(
  [
    ['only the marked test ran', mocha('adds'), { 'test/a.js': MARKED }, ['test/a.js:1']],
    ['its neighbour ran too', mocha('adds', 'rounds'), { 'test/a.js': MARKED }, []],
    ['a namesake ran among other tests', mocha('adds', 'taxes'), { 'test/a.js': MARKED }, []],
    ['it is in a fixture', mocha('adds'), { 'test/fixtures/a.js': MARKED }, []],
    ['its file ran, and tests were skipped', jest('1 skipped, 3 passed'), { 'a.test.js': MARKED }, ['a.test.js:1']],
    ['nothing was skipped', jest('4 passed'), { 'a.test.js': MARKED }, []],
    ['its file did not run', jest('1 skipped, 3 passed'), { 'c.test.js': MARKED }, []],
    ['a condition guards it', jest('1 skipped, 3 passed'), { 'a.test.js': `if (debug) ${MARKED}` }, []],
    ['the totals of a whole run fit', PLAYWRIGHT, SPEC, ['tests/a.spec.js:2'], 'playwright test'],
    ['the totals of another file fit', PLAYWRIGHT, SPEC, [], 'playwright test b.spec'],
    ['the dots of `test` fit', DOTS, { 'test/a.js': MARKED }, ['test/a.js:1'], 'mocha -R dot'],
    [
      'the dots of a glob fit',
      DOTS,
      { 'lib/b/a.test.js': MARKED },
      ['lib/b/a.test.js:1'],
      "mocha -R dot './lib/**/*.js'",
    ],
    ['the dots are too many', DOTS.replace('1 pass', '3 pass'), { 'test/a.js': MARKED }, [], 'mocha -R dot'],
    ['the dots are of another file', DOTS, { 'test/a.js': MARKED }, [], 'mocha -R dot test/b.js'],
    ['the dots are of chosen tests', DOTS, { 'test/a.js': MARKED }, [], 'mocha -R dot -g taxes test'],
    ['bun refuses it', BUN, { 'a.test.js': MARKED, 'c.test.js': MARKED }, ['a.test.js:1']],
    ['RSpec says so', rspec('Run options: include {:focus=>true}'), RUBY, ['spec/a_spec.rb:3']],
    [
      'RSpec found no example with the tag',
      rspec('Run options: include {:focus=>true}\n\nAll examples were filtered out; ignoring {:focus=>true}'),
      RUBY,
      [],
    ],
  ].map(([title, log, files, expected, call]) => ({ title, log, files, expected, call })),
)('a marker, where $title', async ({ log, files, expected, call }) =>
  expect(await focusIn(log, files, call)).toEqual(expected),
)

test('its place starts at the root, and its file can be allowed', async () => {
  const inputs = { run: 'cat log', 'working-directory': 'web', 'allow-blind': 'focused: test/a.js' }
  const files = { 'web/test/a.js': MARKED, 'web/log': mocha('adds') }
  const { judgement } = await gateInProcess(inputs, { files, isTracked: true })
  expect(judgement.causes).toMatchObject([
    { reason: 'focused', allowed: true, place: { file: 'web/test/a.js', line: 1 } },
  ])
})
