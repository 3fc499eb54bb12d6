import type { RunnerHook } from '../read/test-source.js'
import { mochaHook } from './mocha/hook.js'
import { pytestHook } from './pytest/hook.js'

/** Apart from the list of tools, which the command should not have to wait for. */
export const RUNNER_HOOKS: RunnerHook[] = [mochaHook, pytestHook]
