import { valueOf } from '../../engine/cards';
import type { lessonText as english } from '../en/lessons';

export const lessonText: typeof english = {
  id: 'lessons',
  skip: 'Omitir',
  rules: {
    cover: 'Una carta libre también se empareja con la de debajo, si ninguna otra la cubre.',
    neighbours: 'Empareja valores iguales o consecutivos, como 7 y 8. El rey también necesita pareja.',
    columns: 'No hay mazo. Despeja la pirámide y las columnas con parejas que sumen 13.',
    refill: 'Empareja cartas que sumen 13. El mazo rellena cada hueco.',
    three: 'Se roban tres cartas a la vez y solo la superior está libre. Las parejas suman 13.',
    threeWastes: 'Hay tres descartes, cada uno con su carta superior libre. Las parejas suman 13.',
    inverted: 'Empieza por la punta de abajo y ve subiendo, con parejas que sumen 13.',
    pack: 'Retira las 52 cartas, también las del mazo y el descarte. Las parejas suman 13.',
    endless: 'Despeja la pirámide con parejas que sumen 13. El mazo da vueltas sin fin.',
    board: 'Despeja la pirámide: elige dos cartas libres que sumen 13.',
  },
  pair: (a, b) => `${valueOf(a)} + ${valueOf(b)} suman 13. Elige una carta y luego la otra.`,
  glowingPair: 'Despeja la pirámide con parejas libres que sumen 13, como la que brilla.',
  king: 'El rey vale 13 por sí solo. Elígelo y se va.',
  turn: '¿No ves parejas? Roba otra carta del mazo.',
  stockPair: 'La carta visible del mazo también se empareja con la superior del descarte.',
};
