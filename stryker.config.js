// `npm run mutate` checks counting, judging and the statistics, where no mutant may survive. `npm run mutate:classify` checks classifying.
const JUDGING = {
  mutate: ['src/judge/**/*.ts', 'src/model/counts.ts', 'src/model/share.ts', 'src/read/declared.ts'],
  tests: ['judge/*', 'model/*', 'read/declared'],
  floor: 100,
}
const CLASSIFYING = { mutate: ['src/classify/**/*.ts'], tests: ['classify/*'], floor: 90 }
const { mutate, tests, floor } = process.env.npm_lifecycle_event === 'mutate:classify' ? CLASSIFYING : JUDGING

export default {
  mutate,
  buildCommand: 'esbuild src/**/*.ts --outdir=src --log-level=error',
  testRunner: 'mocha',
  mochaOptions: {
    spec: tests.map(glob => `__tests__/${glob}.test.js`),
    require: ['./__tests__/support/mocha-globals.js'],
  },
  coverageAnalysis: 'perTest',
  disableTypeChecks: false,
  ignorePatterns: ['dist', '.tools', 'docs', '__tests__/recordings/*/*/**'],
  reporters: ['progress-append-only', 'clear-text'],
  clearTextReporter: { reportTests: false, logTests: false, allowColor: false },
  thresholds: { high: floor, low: floor, break: floor },
  concurrency: 2,
}
