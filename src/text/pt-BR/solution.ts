import type { Place } from '../../coach/instructions';
import type { Written } from '../../notation/deck/written';
import type { solutionText as english } from '../en/solution';
import { printedRank, printedSuit } from '../printed';
import { capital, number, plural } from './format';

/** As printed on the card: `10♥`, or `10` where no suit was given. */
export const index = (card: Written): string => printedRank(card) + printedSuit(card);

export function placeName(place: Place): string {
  if (place.pile === 'board') return `fileira ${place.row}, carta ${place.card}`;
  if (place.pile === 'stock') return 'monte';
  return place.waste ? `descarte ${place.waste}` : 'descarte';
}

export const solutionText: typeof english = {
  id: 'solution',
  title: 'Solução',
  step(turns, cards) {
    const lead = turns.flatMap((times, run) => [
      ...(run > 0 ? ['recicle'] : []),
      ...(times > 0 ? [plural(times, { one: 'vire uma vez', other: 'vire # vezes' })] : []),
    ]);
    const removal = cards.length > 1 ? cards.map(index).join(' com ') : `retire ${cards.map(index).join()}`;
    return capital([...lead, lead.length > 0 ? `depois ${removal}` : removal].join(', '));
  },
  places: (places) => capital(places.map(placeName).join(' + ')),
  copiedStep: (step, sentence, places) => `${step}. ${sentence} (${places.toLowerCase()})`,
  start(tops, first) {
    const waste =
      tops.length === 0
        ? 'o descarte vazio'
        : `${tops.map(index).join(', ')} ${tops.length > 1 ? 'nos descartes' : 'no descarte'}`;
    return `Comece com ${waste}${first ? ` e ${index(first)} no topo do monte` : ''}.`;
  },
  spokenStep: (step, steps, sentence, places) =>
    `Passo ${number(step)} de ${number(steps)}. ${sentence}. ${places}.`,
  steps: 'Passos',
  won: 'Isso vence a partida.',
  ended: 'O caminho termina aqui.',
  previous: 'Anterior',
  next: 'Próximo',
  play: 'Reproduzir',
  pause: 'Pausar',
  copyText: 'Copiar texto',
  copyLink: 'Copiar link',
  textCopied: 'Texto copiado.',
  linkCopied: 'Link copiado.',
  notCopied: 'O navegador não permitiu copiar.',
  betterLine: 'Um caminho melhor foi encontrado.',
  useBetter: 'Ver',
  warnTitle: 'Ver a solução?',
  warning:
    'Depois de ver, estas cartas não valem vitória nem recorde. Sua partida espera; abandoná-la ainda encerra a sequência.',
  warningAfterWin:
    'Sua vitória continua valendo. Depois de ver, novas partidas com estas cartas não valem vitória nem recorde.',
  watch: 'Ver',
  notNow: 'Agora não',
  searching: 'Procurando uma solução…',
  fromHere: 'Um caminho para vencer de onde você está.',
  fromDeal: 'Um caminho para vencer desde o início.',
  neverWinnable: 'Não dá para vencer esta mão, então não há solução para ver.',
  unsure: 'Não se sabe se dá para vencer esta mão: nenhuma solução foi encontrada.',
};
