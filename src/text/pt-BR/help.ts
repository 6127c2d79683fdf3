import type { helpText as english } from '../en/help';
import { number, plural } from './format';
import { gameName } from './games';

export const helpText: typeof english = {
  id: 'help',
  title: 'Ajuda',
  howToPlay: (game) => `Como jogar ${gameName(game)}`,
  goals: {
    board: 'Limpe o tabuleiro para vencer. Podem sobrar cartas no monte e no descarte.',
    pack: 'Retire as 52 cartas para vencer.',
  },
  matches: {
    thirteen:
      'Escolha duas cartas livres que somem 13, ou arraste uma sobre a outra. O rei sai sozinho, com um toque. Os naipes não importam.',
    neighbour:
      'Escolha duas cartas livres de valor igual ou vizinho, ou arraste uma sobre a outra. Os reis formam pares como qualquer carta, mas não com os ases. Os naipes não importam.',
  },
  free: 'Uma carta fica livre quando não há nenhuma sobre ela. Ela nunca forma par com uma carta que a cobre.',
  freeWithCover:
    'Uma carta fica livre quando não há nenhuma sobre ela. Pela sua regra da casa, uma carta livre também pode formar par com outra que só ela ainda cobre.',
  stocks: {
    open: 'A carta do topo do monte fica aberta e está livre, assim como a do topo do descarte. As duas formam par com cartas do tabuleiro e também entre si, o que é fácil não notar. Toque no monte para virar a carta do topo no descarte.',
    closed:
      'Toque no monte para virar uma carta no descarte. A carta do topo do descarte está livre e forma par com uma do tabuleiro.',
    three:
      'Toque no monte para virar três cartas no descarte. Você vê as três, mas só a do topo está livre. Quando ela sai, a seguinte fica livre.',
    threeWastes:
      'Toque no monte para virar uma carta em cada um dos três descartes. As três do topo estão livres. Elas formam par com cartas do tabuleiro e entre si.',
    refill:
      'Cada espaço vazio é preenchido na hora pelo monte. Suas escolhas não mudam o resultado, então retire qualquer par que encontrar.',
    none: 'Não há monte. As outras 24 cartas ficam abertas em oito colunas de três, e a última de cada coluna está livre. Uma coluna esvaziada continua vazia.',
  },
  noRedeal: 'Não há voltas extras: você passa pelo monte uma única vez.',
  redeal:
    'Quando o monte acabar, toque no lugar dele para reciclar o descarte e dar uma volta extra: as cartas saem na mesma ordem.',
  redealWastes:
    'Quando o monte acabar, toque no lugar dele para reciclar os descartes e dar uma volta extra: sai primeiro o terceiro, depois o segundo e por fim o primeiro.',
  redeals: (count) =>
    count === Infinity
      ? 'Recicle quantas vezes quiser.'
      : plural(count, { one: 'Você tem # volta extra.', other: 'Você tem # voltas extras.' }),
  about: {
    relaxed: 'A Pirâmide Leve é conhecida em inglês como Relaxed Pyramid, Pyramid’s Stones ou Pyramid Clear.',
    unlimited: 'A Pirâmide Ilimitada é o jogo como muita gente aprende, sem contar as voltas.',
    strict:
      'A Pirâmide Rigorosa é a que os livros de paciência chamam apenas de Pirâmide. Eles dizem que é raro vencer, mas, com duas voltas extras e o monte aberto, a maioria das mãos tem solução.',
    triangle: 'O Triângulo vira a pirâmide de cabeça para baixo: o jogo começa devagar e vai se abrindo.',
    cheops:
      'Em Quéops não há somas. Quase toda carta tem muitos pares possíveis, mas você só vê o monte uma vez.',
    thirteens: 'Treze é o jogo mais simples da família e um bom jeito de aprender os pares.',
    giza: 'Gizé é uma invenção de Michael Keller. Nada fica escondido, então dá para calcular a mão até o fim.',
    kingtut:
      'Em Tutancâmon, cada carta que você retira do descarte muda as que vão aparecer na volta seguinte.',
    apophis: 'Em Apófis, cada virada enterra três cartas de uma vez, então olhe bem antes de virar.',
  },
  values: 'Valor das cartas',
  families: {
    thirteen: 'O ás vale 1; o valete (J), 11; a dama (Q), 12; e o rei (K), 13. Estas saem juntas:',
    neighbour: 'Cada valor forma par com ele mesmo e com os vizinhos nesta fileira:',
  },
  chances: 'Suas chances',
  figures: (winnable, sensible) =>
    `De 100 mãos aleatórias, cerca de ${number(winnable)} têm solução, e quem joga com bom senso vence cerca de ${number(sensible)} de primeira.`,
  luck: (winnable) => `De 100 mãos aleatórias, você vence cerca de ${number(winnable)}, jogue como jogar.`,
  levels:
    'Todas as mãos dos níveis Fácil, Médio, Difícil e Mestre têm solução. O que muda é a frequência com que jogadores simulados as vencem, vendo só o que você vê. Os níveis e o número de quem joga com bom senso vêm desses jogadores, não de pessoas.',
  scoring: 'Pontuação',
  points: (pair, king, win) =>
    `Um par vale ${number(pair)} pontos; um rei, ${number(king)}; e a vitória, mais ${number(win)}. Nada tira pontos.`,
  pointsWithoutKings: (pair, win) =>
    `Um par vale ${number(pair)} pontos, e a vitória, mais ${number(win)}. Nada tira pontos.`,
  moves:
    'Retirar, virar e reciclar contam como uma jogada, e Desfazer a anula junto com os pontos. O relógio começa na primeira jogada e para enquanto você está fora.',
  stars:
    'A vitória vale uma estrela; outra, se você não usou dicas; e a terceira, se além disso passou no máximo um décimo do ideal, o menor número de jogadas que vence a mão.',
  strategy: 'Estratégia',
  tips: {
    uncover: 'Entre dois pares possíveis, prefira o que descobre mais cartas.',
    kings: 'Retire logo os reis do tabuleiro. Ali eles não ajudam em nada.',
    openStock:
      'Olhe a carta do topo do monte antes de virar. Ela pode formar par com o descarte, e virar acaba com essa chance.',
    lastPartner:
      'Cuide do último par de uma carta enterrada. Se só resta um ao alcance, não o gaste com outra.',
    passes:
      'Planeje as próximas voltas. A ordem nunca muda, então a carta que você deixar passar vai aparecer de novo.',
    threes:
      'Se nada sair do descarte em uma volta, a seguinte mostra as mesmas cartas. Retire uma para deslocar todas as que vêm depois.',
    wastes: 'Combine os descartes entre si sempre que puder. Eles também precisam ser esvaziados.',
    onePass:
      'O descarte só se esvazia pelo topo. Guarde no tabuleiro pares para as cartas que você enterrar.',
    allInView:
      'Antes de começar, procure as cartas que cobrem o próprio par. Elas precisam de uma das outras três.',
  },
  coach: 'O treinador',
  coachNote:
    'Uma dica é a próxima jogada de um caminho que vence. As dicas conhecem a ordem do monte, então veem o que você não vê. Quando você perde, a análise aponta a jogada que custou a partida, explica o motivo e diz se dava para saber.',
  questions: 'Perguntas',
  answers: [
    {
      question: 'Toda mão tem solução?',
      answer:
        'Toda mão nova tem, a menos que você escolha “Aleatória”, e todo desafio diário também. Uma mão aberta por link ou número vem do jeito que é.',
    },
    {
      question: 'Onde foi parar minha outra partida?',
      answer:
        'Está em Continuar. Uma nova mão, um link, um desafio diário ou outro jogo nunca apagam uma partida.',
    },
    {
      question: 'O que encerra uma sequência?',
      answer:
        'Ficar sem jogadas ou pedir uma nova mão antes de vencer. Voltar logo em seguida à mão que você deixou restaura a sequência. Abrir outro jogo, um link ou um desafio diário não custa nada.',
    },
    {
      question: 'Posso jogar com outras regras?',
      answer:
        'Sim. Em Regras da casa, abaixo da lista de jogos, você muda o monte, as voltas extras e o objetivo. Para o jogo de uma só volta de muitos livros, escolha o monte fechado e nenhuma volta extra.',
    },
    {
      question: 'Onde ficam meus dados?',
      answer:
        'Só neste navegador. Não há conta nem servidor. Para trocar de dispositivo, exporte seu progresso em Estatísticas e importe no novo.',
    },
    {
      question: 'Posso jogar offline?',
      answer:
        'Sim, depois da primeira visita. Para instalar o jogo, escolha Instalar ou Adicionar à Tela de Início no menu do navegador.',
    },
  ],
  history: 'Um pouco de história',
  historyNote:
    'A Pirâmide pertence a uma antiga família de paciências em que as cartas saem em pares que somam um número fixo. Já era jogada com baralho de verdade muito antes de virar um clássico dos computadores, e foi ganhando regras da casa pelo caminho: mais voltas, monte aberto, tabuleiro de cabeça para baixo. O visual egípcio vem só do formato; os faraós não tinham baralho.',
};
