import { errorFactory, type TranslatedErrors } from '@kata/core/toolkit';

const clubCommandErrors = {
  'club-busy': (d: { path: string; seconds: number }) =>
    `${d.path} has been locked by other commands for ${d.seconds} s. Nothing was changed.`,
  'club-export-exists': (d: { path: string }) =>
    `${d.path} already exists. Choose another name, or add --force to replace it.`,
};

export const clubCommandError = errorFactory(clubCommandErrors);

export const frenchClubCommandErrors: TranslatedErrors<typeof clubCommandErrors> = {
  'club-busy': (d) =>
    `${d.path} est verrouillé par d’autres commandes depuis ${d.seconds} s. Rien n’a été modifié.`,
  'club-export-exists': (d) =>
    `${d.path} existe déjà. Choisissez un autre nom, ou ajoutez --force pour le remplacer.`,
};
