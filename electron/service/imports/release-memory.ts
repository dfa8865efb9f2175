/**
 * Gives this thread's unused memory back to the system, before it waits for another. V8 would keep it until the thread
 * is busy again, and after reading 70,000 files that is 150 MB.
 */
export async function releaseMemory(): Promise<void> {
  const { Session } = await import('node:inspector');
  const session = new Session();
  session.connect();
  // V8 holds a lock while it answers, for which disconnecting would wait.
  await new Promise((resolve) => session.post('HeapProfiler.collectGarbage', () => setImmediate(resolve)));
  session.disconnect();
}
