import { messageOf } from '#analyzer/text/words.ts';
import { ServiceStoppedError } from './api.svelte.ts';

export interface Loading<T> {
  /** The last result, which stays on screen while the next one loads. */
  readonly value: T | undefined;
  readonly error: string | undefined;
  reload(): void;
}

/** Runs `request` now, and again whenever the state that it reads changes. An overtaken answer is ignored. */
export function load<T>(request: () => Promise<T>): Loading<T> {
  let outcome = $state.raw<{ value?: T; error?: string }>({});
  let attempt = $state(0);
  let isSecondTry = false;

  $effect(() => {
    void attempt;
    let isLatest = true;
    // Only once, because this very request may be what ends the service.
    const mayRetry = !isSecondTry;
    isSecondTry = false;
    request().then(
      (value) => isLatest && (outcome = { value }),
      (error: unknown) => {
        if (!isLatest) return;
        isSecondTry = mayRetry && error instanceof ServiceStoppedError;
        if (isSecondTry) attempt++;
        else outcome = { error: messageOf(error) };
      },
    );
    return () => (isLatest = false);
  });

  return {
    get value() {
      return outcome.value;
    },
    get error() {
      return outcome.error;
    },
    reload: () => attempt++,
  };
}
