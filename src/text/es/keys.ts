import type { keysText as english } from '../en/keys';

export const keysText: typeof english = {
  id: 'keys',
  title: 'Teclas',
  list: [
    { key: 'Espacio', action: 'Robar o reciclar' },
    { key: '← →', action: 'Recorrer las cartas libres y el mazo' },
    { key: '↑ ↓', action: 'Ir a la más cercana, arriba o abajo' },
    { key: 'Enter', action: 'Elegir la carta o activar el botón' },
    { key: 'Esc', action: 'Soltar la carta elegida' },
    { key: 'U', action: 'Deshacer' },
    { key: 'R', action: 'Rehacer' },
    { key: 'H', action: 'Pista' },
    { key: 'N', action: 'Repartir' },
    { key: 'M', action: 'Activar o silenciar el sonido' },
    { key: '?', action: 'Esta lista' },
  ],
  note: 'En un análisis, ← y → van paso a paso, Espacio reproduce o pausa y Esc cierra. Los atajos de una letra se pueden desactivar en Ajustes.',
};
