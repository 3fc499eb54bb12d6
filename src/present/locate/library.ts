const LIBRARY_PATH =
  /(?:^|[\s(/])(?:node_modules|site-packages|dist-packages|vendor|third_party|_deps|gems|\.cargo|\.rustup|rustc|hostedtoolcache|pkg\/mod|lib\/(?:python[\d.]*|ruby)|go[\d.-]*\/src\/(?:testing|runtime|reflect))\/|(?:^|[\s(])(?:node|ext):\w/

/** Frames that name no file of the user's: the engine's own, and those of the JVM's and .NET's test frameworks. */
const PLATFORM_FRAME =
  /\((?:<anonymous>|native|index \d+)\)$|^\s*at (?:app\/\/)?(?:java\.|jdk\.|sun\.|worker\.org\.gradle\.|org\.(?:junit|opentest4j|gradle|testng|apache\.maven)\.|System\.|Xunit\.|NUnit\.)/

export const isLibraryPath = (path: string): boolean => LIBRARY_PATH.test(path.replaceAll('\\', '/'))

export const isLibraryFrame = (line: string): boolean =>
  /^\s*(?:at |❯ |from |#\d* |[^\s:]+:\d+(?::in |$| \+0x))/.test(line) &&
  (isLibraryPath(line) || PLATFORM_FRAME.test(line))
