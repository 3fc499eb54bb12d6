import type { Format } from '../format.js'
import { cobertura } from './cobertura.js'
import { goProfile } from './go-profile.js'
import { jacoco } from './jacoco.js'
import { lcov } from './lcov.js'

export const formats: Format[] = [lcov, cobertura, jacoco, goProfile]
