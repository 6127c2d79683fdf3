import type { Summary } from '../../progress/backup';
import type { dataText as english } from '../en/data';
import { and, number, plural, quoted } from './format';

const contents = ({ played, wins, unfinished }: Summary): string =>
  and([
    plural(played, { one: '# partie jouée', other: '# parties jouées' }),
    plural(wins, { one: '# victoire', other: '# victoires' }),
    plural(unfinished, { one: '# partie inachevée', other: '# parties inachevées' }),
  ]);

export const dataText: typeof english = {
  id: 'data',
  title: 'Vos données',
  intro:
    'Elles ne sont conservées que dans ce navigateur. Exportez-les pour en garder une copie ou changer d’appareil.',
  unsaved:
    'Une partie de la progression n’est pas enregistrée, car le stockage du navigateur est plein ou bloqué. Un export la contient en entier.',
  export: 'Exporter la progression',
  import: 'Importer une progression',
  reset: 'Réinitialiser la progression',
  cancel: 'Annuler',
  unchanged: 'Rien n’a été modifié.',
  noRoom: 'Le stockage du navigateur est plein ou bloqué. Rien n’a été modifié.',
  askReset:
    'Les statistiques, calendriers et parties inachevées de tous les jeux seront effacés. Vos réglages sont conservés, et vous pourrez annuler.',
  confirmReset: 'Oui, réinitialiser',
  askImport: (file, here) => `Le fichier contient ${contents(file)}. Cet appareil compte ${contents(here)}.`,
  importNote:
    'Fusionner garde les deux, sans compter une partie deux fois. Remplacer ne garde que le fichier, avec ses réglages. Dans les deux cas, vous pourrez annuler.',
  merge: 'Fusionner avec ma progression',
  replace: 'Remplacer ma progression',
  done: { import: 'La progression a été importée.', reset: 'La progression a été réinitialisée.' },
  undo: { import: 'Annuler l’import', reset: 'Annuler la réinitialisation' },
  undoNote: (steps) =>
    `Votre ancienne progression est conservée. Annuler la rétablit, avec les parties jouées depuis. Vous pouvez annuler jusqu’à ${steps} étapes.`,
  outOfSteps: 'Plus de place pour une copie. Supprimez d’abord l’ancienne progression.',
  forget: 'Supprimer l’ancienne progression',
  askForget:
    'L’ancienne progression sera supprimée définitivement. Votre progression actuelle est conservée.',
  confirmForget: 'Oui, supprimer',
  forgotten: 'L’ancienne progression a été supprimée.',
  undone: 'Votre ancienne progression est de retour.',
  damaged: 'Télécharger les données abîmées',
  refused: (cause) => `${cause} Rien n’a été modifié.`,
  faults: {
    unreadable: 'Impossible de lire le fichier.',
    empty: 'Le fichier est vide.',
    foreign: 'Ce n’est pas un fichier de progression de Solitaire Pyramide.',
    'cut-short': 'Le fichier est tronqué ou abîmé\u00a0: son JSON est incomplet.',
    newer: 'Le fichier vient d’une version plus récente. Mettez le jeu à jour, puis importez le fichier.',
    'no-records': 'Le fichier est abîmé\u00a0: il ne contient aucun enregistrement.',
  },
  tooLarge: (megabytes) => `Le fichier dépasse la limite de ${number(megabytes)}\u00a0Mo.`,
  tooManyMoves: (inGame, inFile) =>
    `Le fichier contient trop de coups. La limite est de ${number(inGame)} par partie et de ${number(inFile)} en tout.`,
  damagedRecord: (record) => `Le fichier est abîmé\u00a0: l’enregistrement ${quoted(record)} est illisible.`,
};
