import { untrack } from 'svelte';
import { messageOf } from '#analyzer/text/words.ts';
import { api } from '../state/api.svelte.ts';

export interface LogJob<T> {
  /** The last result, which stays on screen while the next one is worked out. */
  readonly value: T | undefined;
  readonly error: string | undefined;
  /** From 0 to 1, or null if it is not running. */
  readonly progress: number | null;
  stop(): void;
  reload(): void;
}

const POLL_EVERY = 150;

/** Like `load`, for a scan that shows its progress, and is stopped once it is overtaken. Null asks for nothing. */
export function logJob<T>(request: (jobId: string) => Promise<T> | null): LogJob<T> {
  let outcome = $state.raw<{ value?: T; error?: string }>({});
  let progress = $state<number | null>(null);
  let attempt = $state(0);
  let stop = (): void => {};

  $effect(() => {
    void attempt;
    const jobId = crypto.randomUUID();
    const result = request(jobId);
    if (!result) return;
    let isRunning = true;
    progress = 0;
    outcome = { value: untrack(() => outcome.value) };
    const poll = setInterval(() => {
      api.logJobProgress(jobId).then((share) => isRunning && share > 0 && (progress = share), end);
    }, POLL_EVERY);
    function end(): void {
      clearInterval(poll);
    }
    function settle(last: typeof outcome): void {
      if (isRunning) [isRunning, progress, outcome] = [false, null, last];
      end();
    }
    result.then(
      (value) => settle({ value }),
      (error: unknown) => settle({ value: outcome.value, error: messageOf(error) }),
    );
    stop = () => void api.stopLogJob(jobId).catch(end);
    return () => {
      if (isRunning) stop();
      [isRunning, progress] = [false, null];
      end();
    };
  });

  return {
    get value() {
      return outcome.value;
    },
    get error() {
      return outcome.error;
    },
    get progress() {
      return progress;
    },
    stop: () => stop(),
    reload: () => attempt++,
  };
}
