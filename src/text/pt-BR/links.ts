import { LEVELS } from '../../coach/levels';
import { quote } from '../../engine/result';
import { MAX_DEAL } from '../../engine/shuffle';
import type { linkText as english } from '../en/links';
import { date, or } from './format';

export const linkText: typeof english = {
  id: 'links',
  refused: (cause) => `Não foi possível abrir o link. ${cause}`,
  badDeck: (cause) => `O baralho dele tem erros. ${cause}`,
  longDeck: 'Ele é longo demais.',
  badDeal: (token) => `${quote(token)} não é um número de mão. Eles vão de 0 a ${MAX_DEAL}.`,
  badDate: (token) => `${quote(token)} não é uma data. O link de um desafio precisa de uma como 2026-12-25.`,
  badLevel: (token) => `${quote(token)} não é um nível. Um link pode pedir ${or(LEVELS)}.`,
  twoDeals: (first, second) => `Ele traz "${first}" e "${second}", mas só pode ter um.`,
  notBegun: (day) => `O desafio diário de ${date(day)} ainda não começou.`,
  houseDaily: 'Com regras da casa não há desafio diário.',
  noLevels: 'Este jogo é pura sorte, por isso não tem níveis.',
};
