import { KataError, type ErrorData } from '@kata/core';
import { explainError } from '@kata/core/messages';
import type { ErrorCatalogue } from '@kata/core/toolkit';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useLanguage } from './settings';

/** The French sentences for the errors of the page that is open. */
export const FrenchErrors = createContext<ErrorCatalogue>({});

/** Gives an error's sentence in the visitor's language. */
export function useExplain(): (error: ErrorData) => string {
  const language = useLanguage();
  const french = useContext(FrenchErrors);
  return (error) => explainError(error, language, french);
}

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
