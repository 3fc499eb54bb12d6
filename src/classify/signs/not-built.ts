import type { Signs } from './signs.js'

export const NOT_BUILT: Signs = {
  exact: {
    Node: /Cannot find (?:module|package) ['"]|ERR_MODULE_NOT_FOUND|ERR_REQUIRE_ESM|ERR_UNKNOWN_FILE_EXTENSION/,
    'Vite, esbuild': /Failed to (?:load url|resolve import) |Transform failed with|Failed to parse source for import/,
    Python: /ModuleNotFoundError: /,
    Ruby: /cannot load such file -- /,
    Perl: /Can't locate \S+ in @INC/,
    Bats: /bats_load_safe: Could not find /,
    compilers:
      /\berror (?:TS|CS)\d+: |^error\[E\d+\]|error: could not compile|COMPILATION ERROR|Compilation failed; see|Unresolved compilation problem|PHP Parse error/,
  },
}

/** A runner's own words for a file that did not load, whatever the error was. */
export const DID_NOT_LOAD =
  /^[ \t●]{0,8}(?:collection failure$|ImportError while (?:importing test module|loading conftest)|ImportError: Failed to import test module|Test suite failed to run|An error occurred while loading |FAIL\s+\S+ \[(?:build|setup) failed\])/m

/** In one test these may be the code's own fault. In a whole file they mean that it did not load. */
export const BAD_SOURCE =
  /^(?!.*JSON)(?:Exception during run: )?(?:SyntaxError|IndentationError|ImportError|LoadError)\b/
