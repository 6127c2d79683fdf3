import type { settingsText as english } from '../en/settings';

export const settingsText: typeof english = {
  id: 'settings',
  title: 'Ajustes',
  language: { label: 'Idioma', auto: 'El del navegador' },
  sections: { play: 'Juego', look: 'Aspecto', controls: 'Sonido y controles' },
  switches: {
    autoKings: {
      label: 'Retirar reyes automáticamente',
      note: 'Los reyes libres salen tras cada jugada y vuelven si la deshaces. Un rey se queda en el descarte si retirarlo cambia la siguiente vuelta.',
    },
    lightPartners: { label: 'Resaltar parejas', note: 'Muestra qué cartas van con la que elegiste.' },
    courtValues: {
      label: 'Valor de figuras siempre visible',
      note: 'Marca la jota con 11, la reina con 12 y el rey con 13.',
    },
    indicator: { label: '¿Aún se puede ganar?', note: 'Indica si la partida se puede ganar desde aquí.' },
    cardsLeft: { label: 'Cartas restantes', note: 'Muestra cuántas quedan de cada valor.' },
    calm: { label: 'Modo tranquilo', note: 'Oculta el reloj y los puntos.' },
    fourColour: { label: 'Baraja de cuatro colores', note: 'Tréboles verdes y diamantes azules.' },
    leftHanded: { label: 'Modo para zurdos', note: 'Pone el mazo al otro lado.' },
    sound: { label: 'Sonido', note: 'Sonidos breves y suaves al jugar.' },
    vibration: { label: 'Vibración', note: 'Un toque ligero, en dispositivos compatibles.' },
    letterKeys: { label: 'Atajos de una letra', note: 'U, R, H, N, M y el signo de interrogación.' },
  },
  pack: { label: 'Cartas', options: { egyptian: 'Egipcias', plain: 'Simples, índice grande' } },
  theme: { label: 'Tema', options: { system: 'Sistema', light: 'Claro', dark: 'Oscuro' } },
  table: { label: 'Mesa', options: { nile: 'Nilo', lapis: 'Lapislázuli', dune: 'Duna' } },
  back: { label: 'Dorso', options: { lapis: 'Lapislázuli', carnelian: 'Cornalina', onyx: 'Ónice' } },
  speed: { label: 'Animación', options: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida', off: 'No' } },
};
