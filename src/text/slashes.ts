import { sep } from 'node:path'

/** Paths in settings, results and summaries are written alike on every system. */
export const withSlashes = (path: string): string => path.replaceAll(sep, '/')
