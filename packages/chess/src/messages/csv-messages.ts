import type { Translations } from '@kata/core/messages';
import { excerpt } from '@kata/core/toolkit';
import type { Field, ListColumn } from '../csv/headings';

/** How a list of players was understood. */
export interface CsvMessages {
  /** Which column was taken for what, and which were not read. */
  columns(columns: readonly ListColumn[]): string;
  skipped(line: number, text: string): string;
}

function listColumns(
  columns: readonly ListColumn[],
  names: Readonly<Record<Field | 'unread', string>>,
  show: (heading: string, number: number) => string,
): string {
  const sentences = Object.entries(names).flatMap(([key, name]) => {
    const shown = columns
      .filter(({ field }) => (field ?? 'unread') === key)
      .map(({ heading, number }) => show(excerpt(heading), number));
    return shown.length > 0 ? `${name} ${shown.join(', ')}.` : [];
  });
  return sentences.join(' ');
}

const en: CsvMessages = {
  columns: (columns) =>
    listColumns(
      columns,
      {
        name: 'Name:',
        firstName: 'First name:',
        rating: 'Rating:',
        games: 'Games:',
        priorGames: 'Prior games:',
        retired: 'Retired:',
        unread: 'Not read:',
      },
      (heading, number) => (heading ? `"${heading}"` : `column ${number}`),
    ),
  skipped: (line, text) => `Line ${line} is not a player: "${excerpt(text)}"`,
};

const fr: CsvMessages = {
  columns: (columns) =>
    listColumns(
      columns,
      {
        name: 'Nom :',
        firstName: 'Prénom :',
        rating: 'Classement :',
        games: 'Parties :',
        priorGames: 'Parties antérieures :',
        retired: 'A quitté le club :',
        unread: 'Non lu :',
      },
      (heading, number) => (heading ? `« ${heading} »` : `colonne ${number}`),
    ),
  skipped: (line, text) => `La ligne ${line} n’est pas un joueur : « ${excerpt(text)} »`,
};

export const csvMessages: Translations<CsvMessages> = { en, fr };
