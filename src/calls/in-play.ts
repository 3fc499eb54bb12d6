import { assignmentsIn } from '../text/assignments.js'
import { providerVariable } from './providers.js'

/** Whether the step is given a provider's key or address, even an empty one, or its script sets one. */
export const isProviderInPlay = (script: string, env: NodeJS.ProcessEnv): boolean =>
  [...Object.keys(env), ...assignmentsIn(script).flatMap(({ name }) => (/[a-z]/.test(name) ? [] : name))].some(
    providerVariable,
  )
