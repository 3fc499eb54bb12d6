// `npm run mutate` checks counting and judging, where no mutant may survive. `npm run mutate:classify` checks classifying.
import { shared } from './jest.config.js'

const STAGES = {
  judging: {
    mutate: ['src/judge/*.ts', 'src/model/counts.ts', 'src/model/share.ts'],
    tests: ['judge', 'model'],
    floor: 100,
  },
  classifying: { mutate: ['src/classify/**/*.ts'], tests: ['classify'], floor: 90 },
}
const { mutate, tests, floor } =
  STAGES[process.env.npm_lifecycle_event === 'mutate:classify' ? 'classifying' : 'judging']

export default {
  mutate,
  testRunner: 'jest',
  testRunnerNodeArgs: ['--experimental-vm-modules', '--no-warnings'],
  jest: {
    enableFindRelatedTests: false,
    config: {
      ...shared,
      projects: undefined,
      testMatch: tests.map(folder => `<rootDir>/__tests__/${folder}/**/*.test.js`),
    },
  },
  coverageAnalysis: 'perTest',
  disableTypeChecks: false,
  ignorePatterns: ['dist', '.tools', 'docs', '__tests__/recordings/*/**'],
  reporters: ['progress-append-only', 'clear-text'],
  // Jest leaks each run's modules, and slows down as it does.
  maxTestRunnerReuse: 40,
  clearTextReporter: { reportTests: false, logTests: false, allowColor: false },
  thresholds: { high: floor, low: floor, break: floor },
  concurrency: 2,
}
