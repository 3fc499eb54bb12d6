import type { ConsoleReader } from '../../console/reader.js'
import { bun } from './bun.js'
import { deno, denoLoadError } from './deno.js'
import { jest } from './jest.js'
import { mocha, mochaLoadError } from './mocha.js'
import { nodeSpec } from './node-spec.js'
import { nodeTap } from './node-tap.js'
import { playwright } from './playwright.js'
import { vitest } from './vitest.js'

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
