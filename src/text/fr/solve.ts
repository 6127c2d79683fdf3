import { isCard, type Rank } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import type { solveText as english } from '../en/solve';
import type { Spot } from '../en/solve';
import { agree, cardName, ofPlural, ofRank, rankName, suitName, the, theCard } from './cards';
import { and, capital, moves, number, plural } from './format';
import { index, placeName } from './solution';

const spotName = (spot: Spot): string =>
  spot.pile === 'board' ? placeName(spot) : `${placeName(spot)}, carte ${spot.card}`;
const name = (card: Written): string => (isCard(card) ? cardName(card) : rankName(card));
const inWaste = (waste: number | null): string => `dans la défausse${waste ? ` ${waste}` : ''}`;
/** A rank's cards, or with no rank, points. */
const amount = (count: number, rank: Rank | null): string =>
  rank ? ofRank(count, rank) : plural(count, { one: '# point', other: '# points' });

export const solveText: typeof english = {
  id: 'solve',
  title: 'Résoudre votre donne',
  places: {
    label: 'Les cartes saisies',
    card: (spot, card) => `${capital(spotName(spot))}\u00a0: ${name(card)}`,
    blank: (spot) => `${capital(spotName(spot))}\u00a0: vide`,
    gone: (spot) => `${capital(spotName(spot))}\u00a0: retirée`,
    unseen: (spot) => `${capital(spotName(spot))}\u00a0: cachée`,
    waste: (count) => (count > 1 ? 'Défausse, de bas en haut' : count === 1 ? 'Défausse' : 'Défausse vide'),
    oneWaste: (waste) => `Défausse ${waste}`,
    stock: (count) => `Pioche\u00a0: ${number(count)}, de haut en bas`,
    moreInWaste: (waste) => `Une carte de plus ${inWaste(waste)}`,
    fewerInWaste: (waste) => `Une carte de moins ${inWaste(waste)}`,
  },
  keys: {
    label: 'Touches',
    rank: (rank) => `Saisir ${ofRank(1, rank)}`,
    suit: (suit) => `Choisir ${suitName(suit)}`,
    erase: 'Effacer',
    undo: 'Annuler',
    redo: 'Rétablir',
    gone: 'Retirée',
    unseen: 'Cachée',
    insert: 'Insérer',
    closeUp: 'Suppr.',
  },
  status: {
    first: 'Saisissez les valeurs, rangée par rangée depuis le haut. Les couleurs sont inutiles.',
    next: (spot, left) => `À saisir\u00a0: ${spotName(spot)} (encore ${number(left)})`,
    change: (spot) => `Modifier\u00a0: ${spotName(spot)}.`,
    turnedUp: 'Quelle carte est sortie\u00a0?',
    restUnseen: 'Reste caché',
    restGone: 'Reste retiré',
    done: 'Terminé',
    tooMany: (rank, count) =>
      `${capital(the(rank))} figure ${number(count)} fois, or un paquet en a quatre. Touchez la carte en trop.`,
    twice: (card) => `${capital(theCard(card))} figure deux fois. Touchez la carte en trop.`,
    coversGone: 'La carte marquée couvre une carte retirée\u00a0: elle a donc dû partir aussi.',
    unpaired: (ranks) =>
      `Vérifiez la saisie\u00a0: il est parti plus ${and(ranks.map(ofPlural))} que de partenaires.`,
    readDeck: (first) => `La pioche commence par ${index(first)}.`,
    readBoard: 'Les 52 cartes ont été lues.',
    readPosition: 'La position a été lue.',
    reverse: 'Inverser la pioche',
  },
  paste: {
    open: 'Coller',
    title: 'Coller une donne',
    label: 'Une donne, une position ou un lien',
    note: 'Le tableau rangée par rangée, puis la pioche depuis le dessus. Les valeurs suffisent, presque sous n’importe quelle forme. Valet, dame et roi s’écrivent J, Q et K.',
    read: 'Lire',
  },
  options: {
    title: 'Jeu et objectif',
    game: 'Jeu',
    microsoft: 'Microsoft Solitaire Collection',
    microsoftNote: 'Pyramide détente, avec une défausse vide au départ.',
    goal: 'Objectif',
    goals: { win: 'Vider le tableau', score: 'Score', rank: 'Cartes d’une valeur' },
    winGame: 'Gagner la partie',
    scoreNote: 'Le score des défis\u00a0: 5 par paire ou roi, et de 25 à 500 par rangée.',
    rank: 'Valeur',
    target: 'Reste à obtenir',
    targetNote: 'Laissez vide pour obtenir le maximum.',
    badTarget: 'Saisissez un nombre entier, ou rien.',
    summary: (rank, target) =>
      target !== undefined
        ? capital(amount(target, rank))
        : rank
          ? `Max. ${ofPlural(rank)}`
          : 'Score maximal',
    redeals: 'Recyclages restants',
    suits: 'Saisir aussi les couleurs',
    suitsNote: 'Elles ne changent jamais la réponse.',
    clear: 'Tout effacer',
    done: 'Terminé',
  },
  result: {
    solving: 'Résolution…',
    proving: 'Recherche de mieux…',
    failed: 'Le solveur n’a pas donné de réponse.',
    retry: 'Réessayer',
    alreadyWon: 'Cette partie est déjà gagnée.',
    winnable: (count, shortest) =>
      `C’est gagnable, en ${moves(count)}${shortest ? ', le minimum possible' : ''}.`,
    unwinnable: 'Ce n’est pas gagnable.',
    unknown: 'Impossible de dire si c’est gagnable.',
    leaves: (left) =>
      plural(left, {
        one: 'La meilleure séquence trouvée laisse # carte.',
        other: 'La meilleure séquence trouvée laisse # cartes.',
      }),
    most: (value, rank) => `Le maximum possible\u00a0: ${amount(value, rank)}.`,
    mostFound: (value, rank) => `La meilleure séquence trouvée rapporte ${amount(value, rank)}.`,
    reached: (value, rank, count) =>
      `L’objectif est atteignable\u00a0: ${amount(value, rank)} en ${moves(count)}.`,
    outOfReach: 'L’objectif est hors de portée dans cette donne.',
    alsoClears: 'Cette séquence vide aussi le tableau.',
    cannotClear: 'Le tableau ne peut pas être vidé.',
    markedStuck: (rank) =>
      `${capital(the(rank))} ${agree(rank, 'marqué', 'marquée')} ne rejoindra jamais un partenaire.`,
    markedWait: 'Les cartes marquées se bloquent\u00a0: tout partenaire de l’une est sous une autre.',
    show: 'Voir les étapes',
    resume: 'Retour aux étapes',
    play: 'Jouer',
    watchedNote: 'Si vous voyez les étapes, gagner avec ces cartes ne compte pas.',
  },
  odds: {
    title: 'Une estimation. Touchez votre coup.',
    method: (orders) =>
      `Part des cas où la partie reste gagnable après chaque coup, sur ${number(orders)} ordres aléatoires des cartes cachées.`,
    trying: (orders) => `Test des ordres des cartes cachées\u00a0: déjà ${number(orders)}…`,
    goalWaits: 'L’objectif compte dès que toutes les cartes sont connues.',
    turn: 'Piocher',
    redeal: 'Recycler',
    none: 'Il ne reste aucun coup.',
  },
};
