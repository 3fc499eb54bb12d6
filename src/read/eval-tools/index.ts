import type { Format } from '../format.js'

export const formats: Format[] = []
