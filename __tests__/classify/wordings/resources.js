export default {
  'a full disk': { blind: ['OSError: [Errno 122] Disk quota exceeded'], failed: 'Error: no space left in the cart' },
  'the operating system': {
    blind: [
      'OSError: [Errno 12] Cannot allocate memory',
      'Error: EMFILE: too many open files',
      'bash: fork: retry: Resource temporarily unavailable',
      'bash: fork: Resource temporarily unavailable',
    ],
    failed: 'BlockingIOError: [Errno 11] Resource temporarily unavailable',
  },
  Node: {
    blind: ['FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'],
    failed: 'RangeError: Invalid array length',
  },
  Python: {
    blind: [
      "RuntimeError: can't start new thread",
      'DefaultCPUAllocator: not enough memory: you tried to allocate 10 bytes.',
      'RuntimeError: DataLoader worker (pid 3) is killed by signal: Killed.',
      'MemoryError',
      'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB',
    ],
    failed: ['RecursionError: maximum recursion depth exceeded', 'shop.SharedMemoryError: bad key'],
  },
  'Java, .NET, Ruby, PHP': {
    blind: [
      'There is insufficient memory for the Java Runtime Environment to continue.',
      'java.lang.OutOfMemoryError: Java heap space',
      'Allowed memory size of 134217728 bytes exhausted',
    ],
    failed: 'java.lang.StackOverflowError',
  },
  'Go, Rust': {
    blind: ['fatal error: runtime: out of memory', 'memory allocation of 1024 bytes failed', 'signal: killed'],
    failed: ['signal: segmentation fault', 'signal: killed too late'],
  },
  'GPUs, Ollama': {
    blind: [
      'cudaMalloc failed: out of memory',
      'RuntimeError: CUDA out of memory.',
      'model requires more system memory (8 GiB)',
    ],
    failed: 'RuntimeError: CUDA error: device-side assert triggered',
  },
  'pytest-xdist, process pools': {
    blind: ["failed on setup with \"worker 'gw1' crashed while running 'tests/test_a.py::test_b'\""],
    failed: "CalledProcessError: Command 'shop' died with <Signals.SIGSEGV: 11>.",
  },
  'Jest, Vitest, Playwright': {
    blind: [
      'A jest worker process (pid=7) was terminated by another process: signal=SIGKILL, exitCode=null.',
      'Jest worker encountered 10 child process exceptions, exceeding retry limit',
    ],
    failed: 'Error: worker process exited unexpectedly (code=1, signal=null)',
  },
  'node:test, nextest, CTest': {
    blind: ["[Error: test failed] { exitCode: null, signal: 'SIGKILL' }", 'Subprocess killed'],
    failed: [
      '[Error: test failed] { exitCode: 1, signal: null }',
      'Subprocess killed the wrong child',
      'no Subprocess killed',
    ],
  },
  'Mocha and PHPUnit, with a process for each test': {
    blind: [
      'Uncaught Workerpool Worker terminated Unexpectedly\n    exitCode: `null`\n    signalCode: `SIGKILL`',
      'PHPUnit\\Framework\\Exception: Killed',
    ],
    failed: [
      'Uncaught Workerpool Worker terminated Unexpectedly\n    exitCode: `1`\n    signalCode: `null`',
      'PHPUnit\\Framework\\Exception: Killed the wrong order',
    ],
  },
  'Docker, Gradle, Surefire': {
    blind: ['container ended: OOMKilled', "Process 'Gradle Test Executor 1' finished with non-zero exit value 137"],
    failed: 'container ended: {"OOMKilled": false}',
  },
  Redis: {
    blind: ["OOM command not allowed when used memory > 'maxmemory'."],
    failed: 'Error: command not allowed for this user',
  },
  bash: { blind: ['run.sh: line 12:  4242 Killed    python eval.py'], failed: 'Error: 12 Killed mutants of 13' },
  'a stop reason': { blind: ['out_of_memory', 'oom', 'reason: oom_killed'], failed: ['no room', 'oom score is wrong'] },
}
