import { quote } from '../../engine/result';
import type { Summary } from '../../progress/backup';
import type { dataText as english } from '../en/data';
import { and, number, plural } from './format';

const contents = ({ played, wins, unfinished }: Summary): string =>
  and([
    plural(played, { one: '# partida jugada', other: '# partidas jugadas' }),
    plural(wins, { one: '# victoria', other: '# victorias' }),
    plural(unfinished, { one: '# partida sin terminar', other: '# partidas sin terminar' }),
  ]);

export const dataText: typeof english = {
  id: 'data',
  title: 'Tus datos',
  intro: 'Solo se guardan en este navegador. Expórtalos para tener una copia o pasarlos a otro dispositivo.',
  unsaved:
    'Parte del progreso no está guardado porque el almacenamiento del navegador está lleno o bloqueado. Al exportar se incluye todo.',
  export: 'Exportar progreso',
  import: 'Importar progreso',
  reset: 'Restablecer progreso',
  cancel: 'Cancelar',
  unchanged: 'No se cambió nada.',
  noRoom: 'El almacenamiento del navegador está lleno o bloqueado. No se cambió nada.',
  askReset:
    'Se borrarán las estadísticas, los calendarios de retos y las partidas sin terminar de todos los juegos. Tus ajustes se conservan, y podrás deshacerlo.',
  confirmReset: 'Sí, restablecer',
  askImport: (file, here) =>
    `El archivo contiene ${contents(file)}. Este dispositivo tiene ${contents(here)}.`,
  importNote:
    'Al combinar se conserva todo, sin contar ninguna partida dos veces. Al reemplazar solo queda lo del archivo, con sus ajustes. Ambas opciones se pueden deshacer.',
  merge: 'Combinar con mi progreso',
  replace: 'Reemplazar mi progreso',
  done: { import: 'Progreso importado.', reset: 'Progreso restablecido.' },
  undo: { import: 'Deshacer la importación', reset: 'Deshacer el borrado' },
  undoNote: (steps) =>
    `Lo que tenías antes sigue guardado. Al deshacer lo recuperas, junto con las partidas jugadas desde entonces. Puedes deshacer hasta ${steps} pasos.`,
  outOfSteps: 'No caben más copias. Elimina primero el progreso anterior.',
  forget: 'Eliminar el progreso anterior',
  askForget: 'Se eliminará para siempre lo que tenías antes. Tu progreso actual se conserva.',
  confirmForget: 'Sí, eliminarlo',
  forgotten: 'Progreso anterior eliminado.',
  undone: 'Recuperaste tu progreso anterior.',
  damaged: 'Descargar registros dañados',
  refused: (cause) => `${cause} No se cambió nada.`,
  faults: {
    unreadable: 'No se pudo leer el archivo.',
    empty: 'El archivo está vacío.',
    foreign: 'No es un archivo de progreso de Solitario Pirámide.',
    'cut-short': 'El archivo está cortado o dañado: no es un JSON completo.',
    newer: 'El archivo es de una versión más reciente. Actualiza el juego y luego impórtalo.',
    'no-records': 'El archivo está dañado: no contiene registros.',
  },
  tooLarge: (megabytes) => `El archivo supera el límite de ${number(megabytes)} MB.`,
  tooManyMoves: (inGame, inFile) =>
    `El archivo contiene demasiadas jugadas. El límite es de ${number(inGame)} por partida y ${number(inFile)} en total.`,
  damagedRecord: (record) => `El archivo está dañado: no se puede leer el registro ${quote(record)}.`,
};
