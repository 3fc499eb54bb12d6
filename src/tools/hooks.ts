// What is needed before the command starts, which should not have to wait for the whole list of tools.
import type { TestVariable } from '../calls/record.js'
import type { Hazard } from '../inject/hazards.js'
import type { RunnerHook } from '../read/test-source.js'
import { cypressHazard } from './cypress/hazard.js'
import { mochaHook } from './mocha/hook.js'
import { pytestHook } from './pytest/hook.js'
import { inPytest } from './pytest/running-test.js'

export const RUNNER_HOOKS: RunnerHook[] = [mochaHook, pytestHook]
export const TOOL_HAZARDS: Hazard[] = [cypressHazard]
export const TEST_VARIABLES: TestVariable[] = [inPytest]
