// The entry point of a process of its own. @actions/cache cannot be aborted, unpacks into
// GITHUB_WORKSPACE, and turns a fault of the service into an error annotation.
import { restoreCache, saveCache } from '@actions/cache'

const [file = '', direction, key = '', ...wider] = process.argv.slice(2)

// Only the further keys match by prefix, newest first, in every version of the service.
void (direction === 'save' ? saveCache([file], key) : restoreCache([file], key, [key, ...wider]))
