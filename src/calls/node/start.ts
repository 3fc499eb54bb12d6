// The Node hook. It listens to diagnostics channels, so fetch and http stay the functions that they were.
import type { Write } from '../../inject/hook.js'
import type { CallOptions } from '../record.js'
import { callStarter } from './call.js'
import { watchFetch } from './fetch.js'
import { watchHttp } from './http.js'
import { watchHttp2 } from './http2.js'
import type { TestFinder } from './running-test.js'

export function watchProcess(options: CallOptions, write: Write, finders: TestFinder[]): void {
  const begin = callStarter(options, write, finders)
  watchFetch(begin)
  watchHttp(begin)
  watchHttp2(begin)
  for (const { prepare } of finders) prepare?.()
}
