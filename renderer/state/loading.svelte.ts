import { messageOf } from '../../analyzer/text/words.ts';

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

  $effect(() => {
    void attempt;
    let isLatest = true;
    request().then(
      (value) => isLatest && (outcome = { value }),
      (error: unknown) => isLatest && (outcome = { error: messageOf(error) }),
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
