// The Node hook. It listens to diagnostics channels, so fetch and http stay the functions that they were.
import type { Write } from '../../inject/hook.js'
import type { CallOptions } from '../record.js'
import { callStarter } from './call.js'
import { watchFetch } from './fetch.js'
import { watchHttp } from './http.js'
import { watchHttp2 } from './http2.js'
import { followJest } from './running-test.js'

export function start(options: CallOptions, write: Write): void {
  const begin = callStarter(options, write)
  watchFetch(begin)
  watchHttp(begin)
  watchHttp2(begin)
  followJest()
}
