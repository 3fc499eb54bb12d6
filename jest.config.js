import { availableParallelism } from 'node:os'

const shared = {
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } }] },
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  roots: ['<rootDir>/src', '<rootDir>/__tests__'],
  modulePathIgnorePatterns: ['<rootDir>/__tests__/(recordings|fixtures)/'],
}

export default {
  testTimeout: 60_000,
  // Many tests wait for a child process, so one worker more than there are cores keeps them all busy.
  maxWorkers: availableParallelism() + 1,
  // Node never frees a test file's modules, and a large worker is slow to collect garbage and to start a process.
  workerIdleMemoryLimit: '200MB',
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  projects: [
    {
      ...shared,
      displayName: 'node-only',
      testMatch: ['<rootDir>/__tests__/**/*.test.js'],
      testPathIgnorePatterns: ['<rootDir>/__tests__/live/'],
    },
    { ...shared, displayName: 'live', testMatch: ['<rootDir>/__tests__/live/**/*.test.js'] },
  ],
}
