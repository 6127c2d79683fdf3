import { LEVELS } from '../../coach/levels';
import { quote } from '../../engine/result';
import { MAX_DEAL } from '../../engine/shuffle';
import type { linkText as english } from '../en/links';
import { date, or } from './format';

export const linkText: typeof english = {
  id: 'links',
  refused: (cause) => `No se pudo abrir el enlace. ${cause}`,
  badDeck: (cause) => `Su baraja tiene errores. ${cause}`,
  longDeck: 'Es demasiado larga.',
  badDeal: (token) => `${quote(token)} no es un número de reparto. Van del 0 al ${MAX_DEAL}.`,
  badDate: (token) => `${quote(token)} no es una fecha. El enlace a un reto necesita una como 2026-12-25.`,
  badLevel: (token) => `${quote(token)} no es un nivel. Un enlace puede pedir ${or(LEVELS)}.`,
  twoDeals: (first, second) => `Incluye "${first}" y "${second}", y solo puede llevar uno.`,
  notBegun: (day) => `El reto diario del ${date(day)} aún no ha empezado.`,
  houseDaily: 'Con reglas caseras no hay reto diario.',
  noLevels: 'Este juego es pura suerte, así que no tiene niveles.',
};
