import type { Signs } from './signs.js'

export const RESOURCES: Signs = {
  exact: {
    'a full disk':
      /no space left on device|disk quota exceeded|not enough (?:space on the disk|disk space\.)|database or disk is full/i,
    'the operating system':
      /cannot allocate memory|(?:fatal|LLVM) error: out of memory|Out of memory: Kill|too many open files|\bspawn E(?:NOMEM|AGAIN)|ENOMEM: |std::bad_alloc|(?:fork:(?: retry:)?|pthread_create failed:) Resource temporarily|Killed signal terminated program/i,
    Node: /JavaScript heap out of memory|Array buffer allocation failed|ERR_WORKER_OUT_OF_MEMORY|reaching memory limit|limit for number of file watchers/,
    Python:
      /^(?:[\w.]+\._Array)?MemoryError\b|can't start new thread|Allocator: (?:not enough|can't allocate) memory|is killed by signal: Killed|out of shared memory/,
    'Java, .NET, Ruby, PHP':
      /OutOfMemory(?:Error|Exception)(?!: (?:Requested array size|Required array length))|insufficient memory for the Java Runtime|NoMemoryError|Allowed memory size of \d+ bytes exhausted/,
    'Go, Rust': /runtime: out of memory|memory allocation of \d+ bytes failed|signal: (?:killed$|9, SIGKILL)/,
    'GPUs, Ollama':
      /(?:CUDA|HIP|MPS backend|CUDA error:|cudaMalloc failed:) out of memory|OOM when allocating tensor|CUBLAS_STATUS_ALLOC_FAILED|No available memory for the cache|requires more system memory|memory layout cannot be allocated/,
    'pytest-xdist, process pools':
      /worker \S+ crashed while running|process pool was terminated abruptly|died with <Signals\.SIGKILL/,
    'Jest, Vitest, Playwright':
      /signal=SIGKILL|Jest worker ran out of memory|Worker exited unexpectedly|Jest worker encountered \d+ child process exceptions/,
    'node:test, nextest, CTest': /signal: 'SIGKILL'|signal 9(?: \(|: )SIGKILL|^Subprocess killed$/,
    'Mocha and PHPUnit, with a process for each test': /signalCode: `SIGKILL`|Framework\\Exception: Killed$/,
    'Docker, Gradle, Surefire': /OOMKilled(?!\W{1,3}false)|[Ee]xit (?:[Cc]ode|value):? 137\b(?! [a-z])/,
    Redis: /OOM command not allowed/,
    bash: /line \d+: +\d+ Killed\b/,
    'a stop reason': /^(?:out_of_memory|oom(?:_killed)?|disk_full)$/i,
  },
}
