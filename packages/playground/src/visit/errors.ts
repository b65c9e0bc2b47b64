import { KataError, type ErrorData } from '@kata/core';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** Gives an error's sentence in a player's words, in the visitor's language. */
export type Explain = (error: ErrorData) => string;

export const Explanation = createContext<Explain>(({ message }) => message);

export const useExplain = (): Explain => useContext(Explanation);

export type Attempt<Value> =
  | { readonly value: Value; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: ErrorData };

/** Turns a library's refusal into a value that can be shown. Any other error is a fault, and is thrown. */
export function attempt<Value>(call: () => Value): Attempt<Value> {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof KataError) return { error: error.toJSON() };
    throw error;
  }
}
