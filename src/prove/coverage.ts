import type { Proof } from '../model/observation.js'
import type { CoveredFile } from '../read/reading.js'
import type { Glob } from '../settings/settings.js'

export function proveCoverage(globs: Glob[], files: CoveredFile[], directory: string): Promise<Proof[]> {
  return Promise.resolve(
    globs.map(glob => ({
      setting: 'require-coverage',
      line: glob.source,
      holds: files.some(({ path, state }) => glob.matches(path) && state === 'ran'),
      detail: directory,
    })),
  )
}
