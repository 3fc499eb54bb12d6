import picomatch from 'picomatch'
import { WrongValue } from './setting-error.js'
import type { Glob, TestFileGlob } from './settings.js'

/** A line that starts with `!` takes files out of all the others. */
export function pathGlobs(lines: string[]): Glob[] {
  const ignore = lines.filter(line => line.startsWith('!')).map(line => line.slice(1))
  const wanted = lines.filter(line => !line.startsWith('!'))
  if (!wanted.length) throw new WrongValue(lines.join(', '), 'Give at least one glob that does not start with "!".')
  // A glob may name the file, or a folder above it.
  const withContents = (glob: string): string[] => [glob, `${glob.replace(/\/$/, '')}/**`]
  return wanted.map(source => ({
    source,
    matches: picomatch(/\*/.test(source) ? source : withContents(source), {
      dot: true,
      ignore: ignore.flatMap(withContents),
    }),
  }))
}

export function testFileGlobs(lines: string[]): TestFileGlob[] {
  const wanted = lines.filter(line => !line.startsWith('!'))
  const globs = pathGlobs(lines.map(line => (line === 'auto' ? '**' : line.replace(/^(!?)\.\//, '$1'))))
  return globs.map(({ matches }, at) => ({ source: wanted[at] ?? '', isAuto: wanted[at] === 'auto', matches }))
}
