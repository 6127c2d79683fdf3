import { cardsOf, type Move } from '../../engine/moves';
import type { reviewText as english } from '../en/review';
import { theCards, theRanks } from './cards';
import { moves, movesDative, number, percent } from './format';

function doing(move: Move, name = theCards): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'vom Stapel ziehen' : 'die Ablage wenden';
  return `${name(cardsOf(move), 'accusative')} nehmen`;
}

export const reviewText: typeof english = {
  id: 'review',
  title: 'Analyse',
  finding: 'Ergebnis der Analyse',
  working: 'Gehe die Partie durch\u00a0…',
  unknown: 'Unklar: Der Löser hat für diese Partie keine Antwort geliefert.',
  retry: 'Noch einmal',
  alive: 'Diese Partie ist noch lösbar.',
  never: 'Dieses Blatt war nie lösbar.',
  notFound: 'Unklar, wo die Partie verloren ging. „Zurück“ geht weiterhin.',
  lostBy: (index, move) => `Zug ${number(index + 1)} hat den Sieg gekostet: ${doing(move)}.`,
  instead: (advice) => `Es gab einen Weg zum Sieg. ${advice}`,
  wentBack: (steps) => `${moves(steps)} zurück. Rot hat verloren, Blau gewinnt.`,
  playOn: 'Dort weiterspielen',
  showStuck: 'Sackgasse zeigen',
  showOwn: 'Deine Züge zeigen',
  weighing: 'Fehler oder Pech? Rechne nach\u00a0…',
  avoidable: 'Das war vermeidbar.',
  unlucky: 'Das konntest du nicht wissen.',
  allSeen: 'Du hattest alle Karten gesehen, die noch kommen sollten.',
  odds: ({ unseen, orders, played, other, otherMove }) =>
    `Die ${number(unseen)} Karten, die du noch nicht kanntest, wurden in ${number(orders)} verschiedenen Reihenfolgen gegeben. Nach deinem Zug blieb die Partie in ${percent(played / orders)} der Fälle lösbar, nach dem Zug „${doing(otherMove)}“ in ${percent(other / orders)}.`,
  comesBack: 'Diese Stellung findest du unter „Rätsel“ wieder.',
  par(played, par) {
    const first = `${moves(played)}; ${par.proved ? 'Par' : 'die Bestmarke'} ist ${number(par.moves)}.`;
    if (played > par.moves) return `${first} Du liegst ${number(played - par.moves)} darüber.`;
    return `${first} ${par.proved ? 'Besser geht es nicht.' : 'Ein kürzerer Weg wurde nicht gefunden.'}`;
  },
  stars: (most) =>
    `Einen Stern gibt es für den Sieg, den zweiten ohne Tipp und den dritten, wenn du zudem höchstens ${moves(most)} brauchst.`,
  watchShorter: 'Kürzeren Weg ansehen',
  step: 'Schritt',
  count: (index, count) => `Zug ${number(index + 1)} von ${number(count)}`,
  place: (index, count, move) => `Zug ${number(index + 1)} von ${number(count)}: ${doing(move, theRanks)}`,
  end: (count) => `Ende, nach ${movesDative(count)}`,
  previous: 'Zurück',
  next: 'Weiter',
  close: 'Schließen',
};
