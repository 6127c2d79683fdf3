import type { Aim } from '../../coach/hint';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { hintText as english } from '../en/hint';
import { theRank, theRanks } from './cards';
import { number, plural } from './format';

const few = (cards: readonly Card[]): string =>
  cards.length > 2 ? `${number(cards.length)} Karten` : theRanks(cards, 'accusative');

function reach({ steps, redeals, cards, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const wanted = theRanks(cards, 'accusative');
  const goal =
    cards.length > 1
      ? `um ${wanted} zusammenzubringen`
      : `um ${wanted}${partner ? ` für ${theRank(partner, 'accusative')}` : ''} zu holen`;
  if (redeals === 0) return `Zieh ${plural(steps, { one: 'einmal', other: '#-mal' })}, ${goal}.`;
  if (steps === 1) return `Wende die Ablage, ${goal}.`;
  return `Zieh und wende (${number(steps)} Züge), ${goal}.`;
}

function advice(move: Move, aim: Aim): string {
  const action = `Nimm ${theRanks(cardsOf(move), 'accusative')}`;
  switch (aim.kind) {
    case 'win':
      return `${action}, um zu gewinnen.`;
    case 'frees':
      return `${action}: Das legt ${few(aim.cards)} frei.`;
    case 'brings':
      return `${action}: Das bringt ${theRanks(aim.cards, 'accusative')} für den nächsten Zug.`;
    case 'loosens':
      return `${action}: Das hilft, ${few(aim.cards)} freizulegen.`;
    case 'clears':
      return `${action}: Das Spielfeld wird leerer.`;
    case 'empties':
      return `${action}: Auch Stapel und Ablage müssen leer werden.`;
    case 'thins':
      return `${action}: So erreichst du andere Karten in Stapel und Ablage.`;
    case 'reach':
      return reach(aim);
    case 'look':
      return move.kind === 'redeal'
        ? 'Wende die Ablage, um ein Paar zu finden.'
        : 'Zieh vom Stapel, um ein Paar zu finden.';
  }
}

export const hintText: typeof english = {
  id: 'hint',
  advice,
  hint(hint) {
    switch (hint.kind) {
      case 'sure':
        return advice(hint.move, hint.aim);
      case 'guess':
        return `Sieg ungewiss. ${advice(hint.move, hint.aim)}`;
      case 'lost':
        return 'Diese Partie ist von hier aus nicht mehr lösbar.';
      case 'dead-end':
        return 'In keiner Runde lässt sich noch eine Karte entfernen.';
    }
  },
};
