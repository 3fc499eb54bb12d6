import type { ConsoleReader } from '../../console/reader.js'
import { bun } from '../../../tools/bun/console.js'
import { deno, denoLoadError } from '../../../tools/deno/console.js'
import { jest } from '../../../tools/jest/console.js'
import { mocha, mochaLoadError } from '../../../tools/mocha/console.js'
import { nodeSpec } from '../../../tools/node-test/spec.js'
import { nodeTap } from '../../../tools/node-test/tap.js'
import { playwright } from '../../../tools/playwright/console.js'
import { vitest } from '../../../tools/vitest/console.js'

export const readers: ConsoleReader[] = [
  jest,
  vitest,
  nodeSpec,
  nodeTap,
  playwright,
  bun,
  deno,
  denoLoadError,
  mocha,
  mochaLoadError,
]
