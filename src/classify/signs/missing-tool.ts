import type { Signs } from './signs.js'

const WELL_KNOWN_PROGRAM =
  '(?:ffmpeg|ffprobe|git|docker|kubectl|helm|terraform|protoc|pandoc|pdflatex|pdftotext|wkhtmltopdf|tesseract|soffice|libreoffice|node|npm|npx|java|python|cargo|gcc|clang|cmake|psql|redis-server|chromedriver|geckodriver|ollama|jq|curl|rg)'

export const MISSING_TOOL: Signs = {
  exact: {
    'bash, zsh':
      /\S: command not found|line \d+: \S*(?:\/\.?bin\/[\w.-]+|\.sh): No such file|zsh:(?:\d+:)? command not found/,
    'dash, BusyBox': /(?:sh|: \d+|line \d+): (?:exec: )?[^\s:]+: not found$/,
    'env, make': /\benv: \S+: No such file or directory|^make(?:\[\d+\])?: [^\s:]+: No such file or directory/,
    'a shell, by its exit code': /\bexit(?:ed with)? (?:status|code):? 127\b/,
    'cmd.exe': /is not recognized as an internal or external command/,
    'PowerShell, which wraps its lines anywhere':
      /name of a cmdlet|(?:is not )?recognized as (?:the|a) name(?: of(?: a)?)?$/,
    Node: /\bspawn(?:Sync)? \S+ ENOENT/,
    'package managers': /could not determine executable to run|error: no such command: |Failed to spawn: /,
    Python:
      /python[\d.]*: No module named|TesseractNotFoundError|ExecutableNotFound|PDFInfoNotInstalledError|Bad git executable|CLINotFoundError: Claude Code|No pandoc was found|Found no NVIDIA driver|\[E050\] Can't find model/,
    Go: /executable file not found in|fork\/exec \S+ no such file or directory/,
    Java: /Cannot run program .*(?:error=2,|error: 2 )|JAVA_HOME is not (?:set|defined)|no \S+ in java\.library\.path/,
    '.NET': /trying to start process .*(?:No such file|cannot find the file)|You must install or update \.NET/,
    'Ruby, where a data file would name its system call':
      /No such file or directory - [\w-]+[.\d]*(?: \(Errno::ENOENT\))?$/,
    Rust: /(?:execute|spawn|run|start)[^:]{0,60}: Os \{ code: 2, kind: NotFound/,
    git: /git: '(?:lfs|svn|filter-repo)' is not a git command/,
    Docker:
      /Cannot connect to the Docker daemon|(?:connect to|connecting to) the docker (?:API|daemon)|Error while fetching server API version|docker daemon is not running|(?:ENOENT|ECONNREFUSED|EACCES|assign requested address|dial unix) \S*docker\.sock/i,
    Testcontainers:
      /find a (?:valid Docker environment|working container runtime)|Docker is either not running or misconfigured|rootless Docker not found|ContainerFetchException/,
    Playwright:
      /Executable doesn't exist at|Host system is missing dependencies|distribution \S+ is not found at|without having a XServer/,
    'Puppeteer, Cypress, Karma':
      /Could not find (?:Chrom|Firefox|expected browser)|Browser was not found at|Cypress binary is missing|No version of Cypress is installed|No binary for \w+ browser/,
    Selenium:
      /executable needs to be in PATH|NoSuchDriver(?:Exception|Error)|Unable to obtain (?:driver for|\w+driver)|cannot find \w+ binary|path to the driver executable|ChromeDriver only supports|Chrome failed to start/,
    'the dynamic loader': /error while loading shared libraries|\.so[.\d]*: cannot open shared object file/,
    'build tools':
      /linker \S+ not found|Unable to locate executable file: |unable to find utility |invalid active developer path/,
    'a library that looked for its program': new RegExp(
      `(?:not|n't) (?:be )?found (?:in|on) (?:the |your )?(?:current |system )?\\$?PATH\\b|\\S (?:executable|binary) not found|(?:[Cc]annot|[Cc]ould not) find \\W?${WELL_KNOWN_PROGRAM}\\W?(?:$|\\. )|Error: (?!node )${WELL_KNOWN_PROGRAM} (?:is )?not (?:found|installed)`,
    ),
  },
}

/** Python words a missing program as it does a missing data file. Only the frames tell them apart. */
export const NO_SUCH_FILE = /^FileNotFoundError: /
export const STARTS_A_PROGRAM = /\b_execute_child\b|child_exception_type/

/** With the frames left out, a well-known name tells it too. */
export const NAMES_A_PROGRAM = new RegExp(`^FileNotFoundError: .{0,40} '${WELL_KNOWN_PROGRAM}(?:-?\\d[\\d.]*)?'\\n*$`)
