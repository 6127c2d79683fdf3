import type { helpText as english } from '../en/help';
import { number, plural } from './format';
import { gameName } from './games';

export const helpText: typeof english = {
  id: 'help',
  title: 'Aide',
  howToPlay: (game) => `Comment jouer\u00a0: ${gameName(game)}`,
  goals: {
    board: 'Videz le tableau pour gagner. Il peut rester des cartes dans la pioche et la défausse.',
    pack: 'Retirez les 52 cartes pour gagner.',
  },
  matches: {
    thirteen:
      'Choisissez deux cartes libres dont la somme fait 13, ou faites glisser l’une sur l’autre. Un roi part seul, d’un simple toucher. Les couleurs ne comptent jamais.',
    neighbour:
      'Choisissez deux cartes libres de valeurs égales ou voisines, ou faites glisser l’une sur l’autre. Les rois s’associent comme les autres cartes, mais pas aux as. Les couleurs ne comptent jamais.',
  },
  free: 'Une carte est libre dès qu’aucune autre ne la couvre. Elle ne s’associe jamais à une carte qui la couvre.',
  freeWithCover:
    'Une carte est libre dès qu’aucune autre ne la couvre. Selon votre règle maison, une carte libre peut aussi s’associer à une carte qu’elle est seule à couvrir encore.',
  stocks: {
    open: 'La carte du dessus de la pioche est visible et libre, comme celle de la défausse. Chacune s’associe à une carte du tableau, et les deux s’associent entre elles, ce qu’on oublie facilement. Touchez la pioche pour faire passer sa première carte sur la défausse.',
    closed:
      'Touchez la pioche pour retourner une carte sur la défausse. La carte du dessus de la défausse est libre et s’associe à une carte du tableau.',
    three:
      'Touchez la pioche pour retourner trois cartes sur la défausse. Vous les voyez toutes les trois, mais seule celle du dessus est libre. Retirez-la pour libérer la suivante.',
    threeWastes:
      'Touchez la pioche pour retourner une carte sur chacune des trois défausses. Les trois cartes du dessus sont libres. Elles s’associent aux cartes du tableau, et entre elles.',
    refill:
      'La pioche regarnit aussitôt toute case vide. Vos choix ne changent rien à l’issue\u00a0: retirez toutes les paires que vous voyez.',
    none: 'Il n’y a pas de pioche. Les 24 autres cartes sont visibles, en huit colonnes de trois, et la dernière de chaque colonne est libre. Une colonne vidée reste vide.',
  },
  noRedeal: 'Il n’y a pas de recyclage\u00a0: vous ne faites qu’un tour de pioche.',
  redeal:
    'Quand la pioche est vide, touchez son emplacement pour recycler la défausse\u00a0: les cartes reviennent dans le même ordre.',
  redealWastes:
    'Quand la pioche est vide, touchez son emplacement pour recycler\u00a0: la troisième défausse revient d’abord, puis la deuxième, puis la première.',
  redeals: (count) =>
    count === Infinity
      ? 'Recyclez autant de fois que vous voulez.'
      : plural(count, { one: 'Vous avez droit à # recyclage.', other: 'Vous avez droit à # recyclages.' }),
  about: {
    relaxed:
      'La Pyramide détente est aussi connue sous les noms de Relaxed Pyramid, Pyramid’s Stones et Pyramid Clear.',
    unlimited:
      'La Pyramide illimitée est le jeu tel que beaucoup l’apprennent, sans compter les tours de pioche.',
    strict:
      'La Pyramide stricte est la Pyramide tout court des livres de réussites. Ils la disent rarement gagnée, mais avec deux recyclages et une pioche visible, la plupart des donnes sont gagnables.',
    triangle: 'Le Triangle renverse la pyramide\u00a0: le jeu démarre lentement, puis s’élargit peu à peu.',
    cheops:
      'Khéops se passe d’additions. Presque chaque carte a de nombreux partenaires, mais vous ne voyez la pioche qu’une fois.',
    thirteens: 'Le Treize est le jeu le plus simple de la famille, idéal pour apprendre les paires.',
    giza: 'Gizeh est une invention de Michael Keller. Rien n’est caché\u00a0: une donne peut se calculer jusqu’au bout.',
    kingtut:
      'Dans Toutânkhamon, chaque carte retirée de la défausse change celles qui sortiront au tour suivant.',
    apophis: 'Dans Apophis, piocher enterre trois cartes d’un coup\u00a0: regardez bien avant de le faire.',
  },
  values: 'Valeur des cartes',
  families: {
    thirteen:
      'L’as (A) vaut 1, le valet (J) 11, la dame (Q) 12 et le roi (K) 13. Ces cartes vont ensemble\u00a0:',
    neighbour: 'Chaque valeur s’associe à elle-même et à ses voisines dans cette rangée\u00a0:',
  },
  chances: 'Vos chances',
  figures: (winnable, sensible) =>
    `Sur 100 donnes au hasard, on peut en gagner environ ${number(winnable)}, et un jeu réfléchi en gagne environ ${number(sensible)} du premier coup.`,
  luck: (winnable) =>
    `Sur 100 donnes au hasard, vous en gagnez environ ${number(winnable)}, quelle que soit votre façon de jouer.`,
  levels:
    'Les donnes de niveau Facile, Moyen, Difficile et Expert sont toutes gagnables. Elles se distinguent par le taux de réussite de joueurs simulés, qui ne voient que ce que vous voyez. Les niveaux et le chiffre du jeu réfléchi viennent de ces joueurs, et non d’êtres humains.',
  scoring: 'Score',
  points: (pair, king, win) =>
    `Une paire rapporte ${number(pair)} points, un roi ${number(king)} et une victoire ${number(win)} de plus. Rien ne coûte de points.`,
  pointsWithoutKings: (pair, win) =>
    `Une paire rapporte ${number(pair)} points et une victoire ${number(win)} de plus. Rien ne coûte de points.`,
  moves:
    'Retirer, piocher ou recycler compte pour un coup, et Annuler le reprend avec ses points. Le chrono démarre à votre premier coup et s’arrête en votre absence.',
  stars:
    'Une victoire rapporte une étoile, une deuxième si elle est sans indice, et une troisième si, en plus, vous dépassez d’un dixième au plus le par, c’est-à-dire le minimum de coups pour gagner la donne.',
  strategy: 'Stratégie',
  tips: {
    uncover: 'Entre deux paires possibles, préférez celle qui découvre le plus de cartes.',
    kings: 'Retirez tout de suite les rois du tableau. Ils n’y servent à rien.',
    openStock:
      'Regardez le dessus de la pioche avant de piocher. Il va peut-être avec la défausse, et piocher vous ferait perdre cette occasion.',
    lastPartner:
      'Surveillez le dernier partenaire d’une carte enterrée. S’il n’en reste qu’un d’accessible, ne l’utilisez pour rien d’autre.',
    passes:
      'Prévoyez les tours suivants. L’ordre ne change jamais\u00a0: une carte que vous laissez passer reviendra.',
    threes:
      'Si vous ne retirez rien de la défausse pendant un tour, le suivant montre les mêmes cartes. Retirez-en une pour décaler toutes celles qui suivent.',
    wastes: 'Associez les défausses entre elles dès que possible. Il faut les vider aussi.',
    onePass:
      'La défausse ne se vide que par le dessus. Gardez sur le tableau des partenaires pour les cartes que vous enterrez.',
    allInView:
      'Avant de commencer, repérez les cartes posées sur leur propre partenaire. Il leur faut l’un des trois autres.',
  },
  coach: 'Le coach',
  coachNote:
    'Un indice est le prochain coup d’une séquence gagnante. Les indices connaissent l’ordre de la pioche\u00a0: ils voient donc ce que vous ne voyez pas. Quand une partie est perdue, l’analyse désigne le coup fatal, explique pourquoi et vous dit si vous pouviez le savoir.',
  questions: 'Questions',
  answers: [
    {
      question: 'Toutes les donnes sont-elles gagnables\u00a0?',
      answer:
        'Chaque nouvelle donne l’est, sauf si vous choisissez «\u00a0Au hasard\u00a0», et chaque défi du jour aussi. Une donne ouverte par un lien ou un numéro arrive telle quelle.',
    },
    {
      question: 'Où est passée mon autre partie\u00a0?',
      answer:
        'Dans «\u00a0Reprendre\u00a0». Une nouvelle donne, un lien, un défi ou un autre jeu n’efface jamais une partie.',
    },
    {
      question: 'Qu’est-ce qui met fin à une série\u00a0?',
      answer:
        'Une partie bloquée, ou une nouvelle donne demandée avant d’avoir gagné. Revenir aussitôt à la donne quittée rétablit la série. Ouvrir un autre jeu, un lien ou un défi ne coûte rien.',
    },
    {
      question: 'Puis-je jouer avec d’autres règles\u00a0?',
      answer:
        'Oui. Les règles maison, sous la liste des jeux, modifient la pioche, les recyclages et l’objectif. Pour le jeu en un seul tour de nombreux livres de réussites, choisissez une pioche cachée et aucun recyclage.',
    },
    {
      question: 'Où sont mes données\u00a0?',
      answer:
        'Dans ce navigateur, et nulle part ailleurs. Il n’y a ni compte ni serveur. Pour changer d’appareil, exportez votre progression dans «\u00a0Statistiques\u00a0», puis importez-la sur l’autre.',
    },
    {
      question: 'Puis-je jouer hors ligne\u00a0?',
      answer:
        'Oui, après une première visite. Pour installer le jeu, choisissez «\u00a0Installer\u00a0» ou «\u00a0Sur l’écran d’accueil\u00a0» dans le menu du navigateur.',
    },
  ],
  history: 'Un peu d’histoire',
  historyNote:
    'La Pyramide appartient à une vieille famille de réussites où les cartes partent par paires dont la somme est fixe. On y jouait avec de vraies cartes bien avant qu’elle ne devienne un classique sur ordinateur, et les règles maison se sont accumulées en chemin\u00a0: plus de tours, une pioche visible, un tableau posé sur sa pointe. Son habit égyptien ne tient qu’à sa forme\u00a0; les pharaons n’avaient pas de cartes à jouer.',
};
