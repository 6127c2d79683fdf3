import type { moveText as english } from '../en/move';

export const moveText: typeof english = {
  id: 'move',
  atRisk: 'Safari puede borrar tu progreso tras 7 días sin jugar.',
  playedBefore: '¿Ya jugabas en Safari? Trae aquí tu progreso.',
  how: 'Qué hacer',
  title: 'Pasar a la pantalla de inicio',
  browser: {
    why: 'Safari puede borrar los datos de un sitio tras siete días sin visitarlo. En la pantalla de inicio el juego está a salvo, pero empieza vacío, así que llévate tu progreso:',
    steps: [
      'Copia tu progreso con el botón de abajo.',
      'En el menú Compartir del navegador, elige «Agregar a Inicio» o «Añadir a pantalla de inicio».',
      'Abre el juego desde su nuevo icono y pega tu progreso cuando te lo pida.',
    ],
    button: 'Copiar mi progreso',
    done: 'Copiado. Ahora añade el juego a tu pantalla de inicio.',
  },
  installed: {
    why: 'El juego de tu pantalla de inicio no ve lo que jugaste en Safari. Tráelo aquí y se sumará a lo que ya tienes:',
    steps: [
      'Abre el juego en Safari y busca «Pasar a la pantalla de inicio» en Estadísticas.',
      'Copia allí tu progreso.',
      'Vuelve y pégalo con el botón de abajo.',
    ],
    button: 'Pegar mi progreso',
    done: 'Tu progreso ya está aquí. A partir de ahora, juega desde este icono.',
  },
  notProgress: 'Lo que pegaste no es un progreso completo de este juego. Vuelve a copiarlo en Safari.',
  noClipboard:
    'No se pudo usar el portapapeles. Reinténtalo, o exporta e importa un archivo desde Estadísticas.',
};
