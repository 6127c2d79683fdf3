import type { settingsText as english } from '../en/settings';

export const settingsText: typeof english = {
  id: 'settings',
  title: 'Ajustes',
  language: { label: 'Idioma', auto: 'Igual ao do navegador' },
  sections: { play: 'Jogo', look: 'Visual', controls: 'Som e controles' },
  switches: {
    autoKings: {
      label: 'Retirar reis automaticamente',
      note: 'Os reis livres saem após cada jogada e voltam se você a desfizer. Um rei fica no descarte se retirá-lo mudar a próxima volta.',
    },
    lightPartners: { label: 'Destacar pares', note: 'Mostra quais cartas combinam com a que você escolheu.' },
    courtValues: {
      label: 'Valor das figuras sempre visível',
      note: 'Marca o valete com 11, a dama com 12 e o rei com 13.',
    },
    indicator: { label: 'Ainda tem solução?', note: 'Mostra se dá para vencer a partir daqui.' },
    cardsLeft: { label: 'Cartas restantes', note: 'Mostra quantas restam de cada valor.' },
    calm: { label: 'Modo tranquilo', note: 'Oculta o relógio e os pontos.' },
    fourColour: { label: 'Baralho de quatro cores', note: 'Paus em verde e ouros em azul.' },
    leftHanded: { label: 'Modo para canhotos', note: 'Coloca o monte do outro lado.' },
    sound: { label: 'Som', note: 'Sons curtos e suaves durante o jogo.' },
    vibration: { label: 'Vibração', note: 'Um toque leve, em dispositivos compatíveis.' },
    letterKeys: { label: 'Atalhos de uma letra', note: 'U, R, H, N, M e o ponto de interrogação.' },
  },
  pack: { label: 'Cartas', options: { egyptian: 'Egípcias', plain: 'Simples, índice grande' } },
  theme: { label: 'Tema', options: { system: 'Sistema', light: 'Claro', dark: 'Escuro' } },
  table: { label: 'Mesa', options: { nile: 'Nilo', lapis: 'Lazúli', dune: 'Duna' } },
  back: { label: 'Verso', options: { lapis: 'Lazúli', carnelian: 'Cornalina', onyx: 'Ônix' } },
  speed: { label: 'Animação', options: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida', off: 'Não' } },
};
