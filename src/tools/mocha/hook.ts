import type { RunnerHook } from '../../read/test-source.js'

export const mochaHook: RunnerHook = {
  name: 'mocha',
  sign: /\bmocha\b/,
  projectFiles: ['package.json', 'Makefile'],
  variable: 'MOCHA_OPTIONS',
  flag: '--require',
}
