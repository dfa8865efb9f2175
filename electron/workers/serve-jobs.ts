import { parentPort } from 'node:worker_threads';
import { messageOf } from '#analyzer/text/words.ts';

export type JobTable = Record<string, (input: never) => unknown>;
export interface JobRequest {
  name: string;
  input: unknown;
}
export type JobReply = { result: unknown } | { error: string; code: unknown };

/** Makes this thread answer a `WorkerPool`. */
export function serveJobs(jobs: JobTable): void {
  parentPort?.on('message', async ({ name, input }: JobRequest) => {
    let reply: JobReply;
    try {
      reply = { result: await jobs[name]?.(input as never) };
    } catch (error) {
      reply = { error: messageOf(error), code: error instanceof Error && 'code' in error ? error.code : undefined };
    }
    parentPort?.postMessage(reply);
  });
}
