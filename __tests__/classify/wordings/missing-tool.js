export default {
  'bash, zsh': {
    blind: [
      'test/run.sh: line 3: test/more.sh: No such file or directory',
      'zsh:12: command not found: jq',
      'run.sh: line 3: .venv/bin/pytest: No such file or directory',
      'run.sh: line 8: jq: command not found',
      'bash: line 12: ./node_modules/.bin/jest: No such file or directory',
      'zsh:1: command not found: jq',
      'zsh: command not found: jq',
    ],
    failed: 'UsageError: the command was not found in the menu',
  },
  'dash, BusyBox': {
    blind: [
      'Error: Command failed: jq .\n/bin/sh: 1: jq: not found',
      'sh: jq: not found',
      './run: 12: exec: jq: not found',
      'run: line 12: jq: not found',
    ],
    failed: ['get order: id: not found', 'sh: 1: jq: not found in the output'],
  },
  'env, make': {
    blind: [
      'make[10]: go: No such file or directory',
      "/usr/bin/env: 'node': No such file or directory",
      'make: pytest: No such file or directory',
      'make[1]: go: No such file or directory',
    ],
    failed: ['cat: out.txt: No such file or directory', 'cmake: out: No such file or directory'],
  },
  'a shell, by its exit code': {
    blind: ['exit status 127', 'Command failed with exit code 127: jq', 'exited with code: 127'],
    failed: 'exit status 1',
  },
  'cmd.exe': {
    blind: ["'jest' is not recognized as an internal or external command,"],
    failed: 'FormatException: String is not recognized as a valid DateTime.',
  },
  'PowerShell, which wraps its lines anywhere': {
    blind: ["The term 'jest' is not recognized as a name of a cmdlet", "The term 'jest' is not recognized as the name"],
    failed: 'FormatException: String is not recognized as a valid DateTime.',
  },
  Node: {
    blind: ['Error: spawn ffmpeg ENOENT', 'Error: spawnSync git ENOENT'],
    failed: "Error: ENOENT: no such file or directory, open 'out.txt'",
  },
  'package managers': { blind: ['error: no such command: `nextest`'], failed: 'Error: No such command "ship".' },
  Python: {
    blind: [
      'pdf2image.exceptions.PDFInfoNotInstalledError: Unable to get page count. Is poppler installed and in PATH?',
      'ImportError: Failed to initialize: Bad git executable.',
      "subprocess.CalledProcessError: Command 'jq .' returned non-zero exit status 127.",
      '/usr/bin/python3.12: No module named pytest',
    ],
    failed: "subprocess.CalledProcessError: Command 'jq .' returned non-zero exit status 1.",
  },
  Go: {
    blind: ['fork/exec /usr/local/bin/etcd: no such file or directory'],
    failed: 'open testdata/a.json: no such file or directory',
  },
  Java: {
    blind: ['java.io.IOException: Cannot run program "protoc": error=2, No such file or directory'],
    failed: 'java.io.FileNotFoundException: out.txt (No such file or directory)',
  },
  '.NET': {
    blind: [
      "Win32Exception : An error occurred trying to start process 'jq' with working directory '/app'. No such file or directory",
    ],
    failed: "System.IO.FileNotFoundException : Could not find file '/app/out.txt'.",
  },
  'Ruby, where a data file would name its system call': {
    blind: [
      'Errno::ENOENT: No such file or directory - terraform-1.9',
      'Errno::ENOENT: No such file or directory - convert',
      'No such file or directory - convert (Errno::ENOENT)',
    ],
    failed: [
      'Errno::ENOENT: No such file or directory @ rb_sysopen - out',
      'Errno::ENOENT: No such file or directory - out/a.txt',
    ],
  },
  Rust: {
    blind: ['failed to execute process: Os { code: 2, kind: NotFound, message: "No such file or directory" }'],
    failed:
      'called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }',
  },
  git: {
    blind: ["git: 'lfs' is not a git command. See 'git --help'."],
    failed: "git: 'comit' is not a git command. See 'git --help'.",
  },
  Docker: {
    blind: [
      "DockerException: Error while fetching server API version: ('Connection aborted.', ConnectionRefusedError(111))",
      'Error: connect ENOENT /var/run/docker.sock',
    ],
    failed: 'docker.errors.BuildError: The command returned a non-zero code: 1',
  },
  Testcontainers: {
    blind: [
      'java.lang.IllegalStateException: Could not find a valid Docker environment.',
      'Error: Could not find a working container runtime strategy',
    ],
    failed: 'ContainerLaunchException: Container startup failed for image shop:test',
  },
  Playwright: {
    blind: ["Error: browserType.launch: Chromium distribution 'chrome' is not found at /opt/google/chrome/chrome"],
    failed: 'Error: page.click: Target page, context or browser has been closed',
  },
  'Puppeteer, Cypress, Karma': {
    blind: [
      'Error: Could not find Chrome (ver. 131.0.6778.204).',
      'No binary for ChromeHeadless browser on your platform.',
    ],
    failed: 'Error: Could not find element #cart',
  },
  Selenium: {
    blind: [
      "WebDriverException: Message: 'chromedriver' executable needs to be in PATH.",
      'unknown error: cannot find Chrome binary',
      'Unable to obtain chromedriver',
    ],
    failed: 'NoSuchElementException: Message: no such element: Unable to locate element',
  },
  'the dynamic loader': {
    blind: [
      'ImportError: libGL.so.1: cannot open shared object file: No such file or directory',
      'chrome: error while loading shared libraries: libnss3.so',
    ],
    failed: 'Error while loading shared settings',
  },
  'build tools': {
    blind: [
      'error: linker `cc` not found',
      'Error: Unable to locate executable file: pnpm. Please verify either the file path exists',
      'xcrun: error: unable to find utility "simctl", not a developer tool or in PATH',
    ],
    failed: 'error: variable `linker` not found in this scope',
  },
  'a library that looked for its program': {
    blind: [
      'Error: The ChromeDriver could not be found on the current PATH.',
      'RuntimeError: ffmpeg not found. Please install it',
      'Error: Cannot find ffmpeg',
      'Error: pg_config executable not found.',
      'Error: Executable not found in $PATH: "rg"',
    ],
    failed: ['Error: node not found', 'Error: segment not found in path'],
  },
}
