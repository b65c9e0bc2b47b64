import type { Translations } from '@kata/core/messages';

const en = {
  askName: 'What is your name? ',
  label: (text: string) => `${text}:`,
};

const fr: typeof en = {
  askName: 'Quel est votre nom ? ',
  label: (text) => `${text} :`,
};

export const cardMessages: Translations<typeof en> = { en, fr };
