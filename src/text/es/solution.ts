import type { Place } from '../../coach/instructions';
import type { Written } from '../../notation/deck/written';
import type { solutionText as english } from '../en/solution';
import { printedRank, printedSuit } from '../printed';
import { capital, number, plural } from './format';

/** As printed on the card: `10♥`, or `10` where no suit was given. */
export const index = (card: Written): string => printedRank(card) + printedSuit(card);

export function placeName(place: Place): string {
  if (place.pile === 'board') return `fila ${place.row}, carta ${place.card}`;
  if (place.pile === 'stock') return 'mazo';
  return place.waste ? `descarte ${place.waste}` : 'descarte';
}

export const solutionText: typeof english = {
  id: 'solution',
  title: 'Solución',
  step(turns, cards) {
    const lead = turns.flatMap((times, run) => [
      ...(run > 0 ? ['recicla'] : []),
      ...(times > 0 ? [plural(times, { one: 'roba una vez', other: 'roba # veces' })] : []),
    ]);
    const removal = cards.length > 1 ? cards.map(index).join(' con ') : `retira ${cards.map(index).join()}`;
    return capital([...lead, lead.length > 0 ? `luego ${removal}` : removal].join(', '));
  },
  places: (places) => capital(places.map(placeName).join(' + ')),
  copiedStep: (step, sentence, places) => `${step}. ${sentence} (${places.toLowerCase()})`,
  start(tops, first) {
    const waste =
      tops.length === 0
        ? 'el descarte vacío'
        : `${tops.map(index).join(', ')} en ${tops.length > 1 ? 'los descartes' : 'el descarte'}`;
    return `Empieza con ${waste}${first ? ` y ${index(first)} como primera carta del mazo` : ''}.`;
  },
  spokenStep: (step, steps, sentence, places) =>
    `Paso ${number(step)} de ${number(steps)}. ${sentence}. ${places}.`,
  steps: 'Pasos',
  won: 'Así se gana la partida.',
  ended: 'Aquí termina la secuencia.',
  previous: 'Anterior',
  next: 'Siguiente',
  play: 'Reproducir',
  pause: 'Pausar',
  copyText: 'Copiar texto',
  copyLink: 'Copiar enlace',
  textCopied: 'Texto copiado.',
  linkCopied: 'Enlace copiado.',
  notCopied: 'El navegador no permitió copiar.',
  betterLine: 'Se halló una secuencia mejor.',
  useBetter: 'Verla',
  warnTitle: '¿Ver la solución?',
  warning:
    'Si la ves, estas cartas no darán victorias ni récords. Tu partida te espera; abandonarla aún corta tu racha.',
  warningAfterWin:
    'Tu victoria se mantiene. Si ves la solución, las próximas partidas con estas cartas no darán victorias ni récords.',
  watch: 'Verla',
  notNow: 'Ahora no',
  searching: 'Buscando una solución…',
  fromHere: 'Una secuencia ganadora desde donde estás.',
  fromDeal: 'Una secuencia ganadora desde el inicio.',
  neverWinnable: 'Este reparto no se puede ganar, así que no hay solución que ver.',
  unsure: 'No se sabe si este reparto se puede ganar: no se halló ninguna solución.',
};
