// The entry point of the Node hook that watches provider calls. It is given the runners that can name a call's test.
import { watchProcess } from '../calls/node/start.js'
import type { CallOptions } from '../calls/record.js'
import type { Write } from '../inject/hook.js'
import { inJest } from './jest/running-test.js'
import { inNodeTest } from './node-test/running-test.js'
import { inVitest } from './vitest/running-test.js'

export const start = (options: CallOptions, write: Write): void =>
  watchProcess(options, write, [inJest, inVitest, inNodeTest])
