/**
 * Waits for a value, or rejects with the signal's reason as soon as it aborts, whether or not the work
 * notices. It leaves no listener behind, so one signal can serve any number of waits.
 */
export function unlessAborted<Value>(
  value: Value | Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      reject(signal?.reason as Error);
    };
    if (signal?.aborted) giveUp();
    signal?.addEventListener('abort', giveUp);
    void Promise.resolve(value)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', giveUp));
  });
}
