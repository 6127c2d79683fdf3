import type { moveText as english } from '../en/move';

export const moveText: typeof english = {
  id: 'move',
  atRisk: 'O Safari pode apagar seu progresso após 7 dias sem uso.',
  playedBefore: 'Já jogava no Safari? Traga seu progresso.',
  how: 'O que fazer',
  title: 'Levar para a Tela de Início',
  browser: {
    why: 'O Safari pode apagar os dados de um site após sete dias sem visitas. Na Tela de Início o jogo fica a salvo, mas começa vazio, então leve seu progresso junto:',
    steps: [
      'Copie seu progresso com o botão abaixo.',
      'No menu Compartilhar do navegador, escolha “Adicionar à Tela de Início”.',
      'Abra o jogo pelo novo ícone e cole seu progresso quando ele pedir.',
    ],
    button: 'Copiar meu progresso',
    done: 'Copiado. Agora adicione o jogo à Tela de Início.',
  },
  installed: {
    why: 'O jogo da Tela de Início não enxerga o que você jogou no Safari. Traga para cá, e tudo se junta ao que você já tem:',
    steps: [
      'Abra o jogo no Safari e procure “Levar para a Tela de Início” em Estatísticas.',
      'Copie seu progresso lá.',
      'Volte e cole com o botão abaixo.',
    ],
    button: 'Colar meu progresso',
    done: 'Seu progresso está aqui. De agora em diante, jogue por este ícone.',
  },
  notProgress: 'O que foi colado não é um progresso completo deste jogo. Copie de novo no Safari.',
  noClipboard:
    'Não foi possível usar a área de transferência. Tente de novo, ou exporte e importe um arquivo em Estatísticas.',
};
