import { askBot } from '@kata/core';
import { h, render } from 'preact';
import { onTestFinished, vi } from 'vitest';

/** Runs a hook in a component that draws nothing. `now` is what it last gave. */
export function mount<Result>(useHook: () => Result) {
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  const root = {} as Element;
  const draw = () => render(h(Component, { fresh: {} }), root);
  const hook = {
    now: undefined as Result,
    /** Does something to the hook, and waits until it has been drawn again. */
    async act(action: (now: Result) => unknown) {
      await action(hook.now);
      await new Promise(setImmediate);
      draw();
      await new Promise(setImmediate);
    },
  };
  function Component() {
    hook.now = useHook();
    return null;
  }
  draw();
  onTestFinished(() => render(null, root));
  return hook;
}

/** Stands for a game's workers, which answer only when they are told to. */
export function slowWorkers(definition) {
  const questions = [];
  const createWorker = () => {
    const worker = {
      postMessage: ({ input }) => questions.push({ worker, input }),
      terminate: () => undefined,
    };
    return worker as unknown as Worker;
  };
  async function answer() {
    const { worker, input } = questions.shift();
    worker.onmessage({ data: { type: 'done', value: await askBot(definition, input) } });
  }
  async function answerAll(hook) {
    while (questions.length > 0) await hook.act(answer);
  }
  return { createWorker, questions, answer, answerAll };
}
