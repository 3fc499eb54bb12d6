// The entry point of a process of its own. @actions/cache cannot be aborted, unpacks into
// GITHUB_WORKSPACE, and turns a fault of the service into an error annotation.
import { restoreCache, saveCache } from '@actions/cache'

const [file = '', prefix = '', suffix] = process.argv.slice(2)

// A second key makes every version of the service match by prefix, newest first.
void (suffix === undefined ? restoreCache([file], prefix, [prefix]) : saveCache([file], prefix + suffix))
