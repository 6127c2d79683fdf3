import type { keysText as english } from '../en/keys';

export const keysText: typeof english = {
  id: 'keys',
  title: 'Teclas',
  list: [
    { key: 'Espaço', action: 'Virar do monte ou reciclar' },
    { key: '← →', action: 'Percorrer as cartas livres e o monte' },
    { key: '↑ ↓', action: 'Ir para a mais próxima, acima ou abaixo' },
    { key: 'Enter', action: 'Escolher a carta ou acionar o botão' },
    { key: 'Esc', action: 'Soltar a carta escolhida' },
    { key: 'U', action: 'Desfazer' },
    { key: 'R', action: 'Refazer' },
    { key: 'H', action: 'Dica' },
    { key: 'N', action: 'Nova mão' },
    { key: 'M', action: 'Ligar ou desligar o som' },
    { key: '?', action: 'Esta lista' },
  ],
  note: 'Na análise, ← e → vão passo a passo, Espaço reproduz ou pausa e Esc fecha. Os atalhos de uma letra podem ser desativados em Ajustes.',
};
