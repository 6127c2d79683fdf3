import type { noticeText as english } from '../en/notices';
import { number, plural } from './format';
import { gameText } from './games';

export const noticeText: typeof english = {
  id: 'notices',
  notSaving: 'No se guarda el progreso: el almacenamiento del navegador está lleno o bloqueado.',
  damaged: (records) =>
    plural(records, {
      one: 'Había un registro dañado. Se conserva todo lo legible.',
      other: 'Había # registros dañados. Se conserva todo lo legible.',
    }),
  watched: 'Ya viste la solución de estas cartas, así que la victoria no contará.',
  download: 'Descargar',
  tooManyMoves: (most) => `Una partida admite hasta ${number(most)} jugadas. Deshaz o reinicia para seguir.`,
  noWinnableDeal: 'No se halló un reparto así con estas reglas. Este es al azar y quizá no se pueda ganar.',
  rareLevel: (wanted, found) =>
    `El nivel ${gameText.levels[wanted]} es muy raro con estas reglas. Este reparto es de nivel ${gameText.levels[found]}.`,
  newDay: 'Nuevo día, nuevo reto diario.',
  playIt: 'Jugar',
  newRelease: 'Hay una versión nueva. Tu partida se conserva.',
  update: 'Actualizar',
};
