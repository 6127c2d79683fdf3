import type { pickerText as english } from '../en/picker';
import { number, plural } from './format';

export const pickerText: typeof english = {
  id: 'picker',
  title: 'Elige un juego',
  game: 'Juego',
  lines: {
    relaxed: 'Despeja la pirámide en tres vueltas. Ideal para empezar.',
    unlimited: 'Mazo boca abajo y todas las vueltas que quieras.',
    strict: 'El juego de los libros: hay que retirar las 52 cartas.',
    triangle: 'La pirámide invertida, con una sola carta libre al inicio.',
    cheops: 'Empareja valores iguales o consecutivos, en una vuelta.',
    thirteens: 'Diez cartas a la vista y pura suerte. Para relajarse.',
    giza: 'Sin mazo y con todo a la vista. Pura estrategia.',
    kingtut: 'Cartas de tres en tres y todas las vueltas que quieras.',
    apophis: 'Tres descartes para emparejar y 52 cartas por retirar.',
  },
  inProgress: 'En curso',
  deals: 'Repartos nuevos',
  dealNotes: {
    easy: 'Se puede ganar, y suele bastar con jugar con criterio.',
    medium: 'Se puede ganar, con algo de cuidado.',
    hard: 'Se puede ganar, si planeas tus jugadas.',
    expert: 'Se puede ganar, pero rara vez con las jugadas obvias.',
    winnable: 'Se puede ganar, y puede ser de cualquier nivel.',
    any: 'Como con cartas de verdad: algunos no se pueden ganar.',
  },
  fromNextDeal: 'Se aplica a partir del próximo reparto.',
  dealNow: 'Repartir ahora',
  house: {
    title: 'Reglas caseras',
    intro:
      'Juega como aprendiste. Un juego con reglas caseras lleva sus propias estadísticas y no tiene reto diario.',
    base: 'Juego base',
    stock: 'El mazo',
    stocks: { open: 'Primera boca arriba', closed: 'Boca abajo', three: 'De tres en tres' },
    redeals: 'Vueltas extra',
    redealCount: (count) => (count === Infinity ? 'Sin límite' : count === 0 ? 'Ninguna' : number(count)),
    goal: 'Para ganar, despeja',
    goals: { board: 'El tablero', pack: 'Las 52 cartas' },
    cover: 'Emparejar con la de debajo',
    coverNote: 'Una carta libre se puede emparejar con otra que solo ella cubra.',
    play: 'Jugar con estas reglas',
  },
  changes: {
    stocks: { open: 'Mazo boca arriba', closed: 'Mazo boca abajo', three: 'De tres en tres' },
    redeals: (count) => {
      if (count === Infinity) return 'Vueltas sin fin';
      return count === 0
        ? 'Sin vueltas extra'
        : plural(count, { one: '# vuelta extra', other: '# vueltas extra' });
    },
    goals: { board: 'Despejar el tablero', pack: 'Retirar las 52' },
    cover: 'Pareja con la de debajo',
  },
  odds: {
    working: 'Calculando las probabilidades…',
    failed: 'No se pudieron calcular las probabilidades.',
    about: (count, outOf) =>
      plural(count, {
        one: `Se puede ganar cerca de # de cada ${number(outOf)} repartos.`,
        other: `Se pueden ganar cerca de # de cada ${number(outOf)} repartos.`,
      }),
    atLeast: (count, outOf) =>
      plural(count, {
        one: `Se puede ganar al menos # de cada ${number(outOf)} repartos.`,
        other: `Se pueden ganar al menos # de cada ${number(outOf)} repartos.`,
      }),
    none: 'No se halló ningún reparto ganable entre los probados.',
    all: 'Todos los repartos probados se pueden ganar.',
    tried: (deals) =>
      plural(deals, { one: 'El solucionador probó # reparto.', other: 'El solucionador probó # repartos.' }),
    rare: 'Aquí los repartos ganables son muy raros: la búsqueda puede tardar, e incluso fallar.',
  },
};
