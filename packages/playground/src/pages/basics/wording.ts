import { basicsMessages } from '@kata/basics/messages';
import type { ErrorData, Language } from '@kata/core';
import type { Explain } from '../../visit/errors';
import { pageMessages } from './messages';
import type { Answer, Reading } from './worker';

export function wordAnswer({ text, type }: Answer, language: Language): string {
  const { yes, no } = pageMessages[language];
  if (type !== 'boolean') return text;
  return text === 'true' ? yes : no;
}

/** Commas can be read in several ways, so the numbers are written back as the language writes them. */
export function wordReading({ numbers, count }: Reading, language: Language): string {
  const written = numbers.map((number) => {
    const text = String(number);
    return language === 'fr' ? text.replace('.', ',') : text;
  });
  return pageMessages[language].readAs(count, count > written.length ? [...written, '…'] : written);
}

/** The library names an argument as a program does, such as `numbers[0]`. This names its field. */
export function wordError(error: ErrorData, language: Language, explain: Explain): string {
  const messages = pageMessages[language];
  const { name, cause, min } = error.details as { name?: string; cause?: ErrorData; min?: number };
  const labels: Readonly<Record<string, string>> = basicsMessages[language].parameters;
  const [, parameter = '', index] = /^(\w+)(?:\[(\d+)\])?$/.exec(name ?? '') ?? [];
  const label = labels[parameter];
  if (!label) return explain(error);
  if (cause?.details.text === '') return messages.inField(label, messages.empty);
  if (cause) return messages.inField(label, explain(cause));
  if (error.code === 'basics-too-few-items')
    return messages.inField(label, messages.tooFew(min ?? 1));
  const field = index ? messages.item(label, Number(index) + 1) : label;
  return explain({ ...error, details: { ...error.details, name: field } });
}
