/** What runs after each test file, the last first. Files that share a process load the other helpers only once. */
export const afterFile: (() => unknown)[] = [];
