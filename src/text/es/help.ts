import type { helpText as english } from '../en/help';
import { number, plural } from './format';
import { gameName } from './games';

export const helpText: typeof english = {
  id: 'help',
  title: 'Ayuda',
  howToPlay: (game) => `Cómo jugar: ${gameName(game)}`,
  goals: {
    board: 'Despeja el tablero para ganar. Pueden quedar cartas en el mazo y en el descarte.',
    pack: 'Retira las 52 cartas para ganar.',
  },
  matches: {
    thirteen:
      'Elige dos cartas libres que sumen 13, o arrastra una sobre la otra. El rey sale solo, con un toque. Los palos no importan.',
    neighbour:
      'Elige dos cartas libres de valor igual o consecutivo, o arrastra una sobre la otra. Los reyes se emparejan como las demás, pero no con los ases. Los palos no importan.',
  },
  free: 'Una carta está libre cuando no tiene ninguna encima. Nunca se empareja con una carta que la cubra.',
  freeWithCover:
    'Una carta está libre cuando no tiene ninguna encima. Con tu regla casera, una carta libre también se puede emparejar con otra que solo ella cubra.',
  stocks: {
    open: 'La primera carta del mazo está boca arriba y libre, igual que la carta superior del descarte. Ambas se emparejan con cartas del tablero y también entre sí, algo fácil de pasar por alto. Toca el mazo para robar: su primera carta pasa al descarte.',
    closed:
      'Toca el mazo para robar una carta, que pasa al descarte. La carta superior del descarte está libre y se empareja con una del tablero.',
    three:
      'Toca el mazo para robar tres cartas, que pasan al descarte. Se ven las tres, pero solo la superior está libre. Al retirarla, queda libre la siguiente.',
    threeWastes:
      'Toca el mazo para robar una carta para cada uno de los tres descartes. Las tres cartas superiores están libres. Se emparejan con las del tablero y entre sí.',
    refill:
      'Cada hueco se rellena al instante desde el mazo. Tus decisiones no cambian el resultado, así que retira cualquier pareja que veas.',
    none: 'No hay mazo. Las otras 24 cartas están boca arriba en ocho columnas de tres, y la última de cada columna está libre. Las columnas vacías no se rellenan.',
  },
  noRedeal: 'No hay vueltas extra: el mazo se recorre una sola vez.',
  redeal:
    'Cuando se acabe el mazo, toca su hueco para reciclar el descarte y dar una vuelta extra: las cartas salen en el mismo orden.',
  redealWastes:
    'Cuando se acabe el mazo, toca su hueco para reciclar los descartes y dar una vuelta extra: sale primero el tercero, luego el segundo y al final el primero.',
  redeals: (count) =>
    count === Infinity
      ? 'Recicla tantas veces como quieras.'
      : plural(count, { one: 'Tienes # vuelta extra.', other: 'Tienes # vueltas extra.' }),
  about: {
    relaxed:
      'La Pirámide relajada se conoce en inglés como Relaxed Pyramid, Pyramid’s Stones o Pyramid Clear.',
    unlimited: 'La Pirámide ilimitada es el juego tal como mucha gente lo aprende, sin contar las vueltas.',
    strict:
      'La Pirámide estricta es la que los libros de solitarios llaman Pirámide a secas. Dicen que rara vez se gana, pero con dos vueltas extra y el mazo boca arriba se puede ganar la mayoría de los repartos.',
    triangle: 'Triángulo invierte la pirámide: el juego empieza despacio y se va abriendo.',
    cheops:
      'En Keops no hay sumas. Casi todas las cartas tienen muchas parejas, pero solo ves el mazo una vez.',
    thirteens: 'Treces es el juego más sencillo de la familia, y una buena forma de aprender las parejas.',
    giza: 'Guiza es un invento de Michael Keller. No hay nada oculto, así que puedes calcular el reparto hasta el final.',
    kingtut:
      'En Tutankamón, cada carta que retiras del descarte cambia las que saldrán en la vuelta siguiente.',
    apophis: 'En Apofis, al robar se tapan tres cartas a la vez, así que mira bien antes de hacerlo.',
  },
  values: 'Valor de las cartas',
  families: {
    thirteen: 'El as vale 1; la jota (J), 11; la reina (Q), 12, y el rey (K), 13. Estas van juntas:',
    neighbour: 'Cada valor se empareja consigo mismo y con los que tiene al lado en esta fila:',
  },
  chances: 'Tus probabilidades',
  figures: (winnable, sensible) =>
    `De 100 repartos al azar, se pueden ganar cerca de ${number(winnable)}, y jugando con criterio se ganan cerca de ${number(sensible)} al primer intento.`,
  luck: (winnable) => `De 100 repartos al azar, se ganan cerca de ${number(winnable)}, juegues como juegues.`,
  levels:
    'Todos los repartos de nivel Fácil, Medio, Difícil y Experto se pueden ganar. Se distinguen por la frecuencia con que los ganan jugadores simulados que solo ven lo mismo que tú. Los niveles y la cifra del juego con criterio proceden de esos jugadores, no de personas.',
  scoring: 'Puntuación',
  points: (pair, king, win) =>
    `Una pareja da ${number(pair)} puntos; un rey, ${number(king)}, y la victoria, ${number(win)} más. Nada resta puntos.`,
  pointsWithoutKings: (pair, win) =>
    `Una pareja da ${number(pair)} puntos, y la victoria, ${number(win)} más. Nada resta puntos.`,
  moves:
    'Retirar, robar y reciclar cuentan como una jugada, y Deshacer la anula junto con sus puntos. El reloj arranca con tu primera jugada y se detiene mientras no estás.',
  stars:
    'Ganar da una estrella; otra si no usaste pistas, y una tercera si además no superaste en más de una décima parte el óptimo: el menor número de jugadas con que se gana el reparto.',
  strategy: 'Estrategia',
  tips: {
    uncover: 'Entre dos parejas posibles, elige la que destape más cartas.',
    kings: 'Retira enseguida los reyes del tablero. Ahí no sirven de nada.',
    openStock:
      'Mira la primera carta del mazo antes de robar. Quizá haga pareja con el descarte, y al robar pierdes esa ocasión.',
    lastPartner:
      'Cuida la última pareja de una carta enterrada. Si solo queda una a tu alcance, no la gastes en otra cosa.',
    passes:
      'Planea las próximas vueltas. El orden no cambia, así que la carta que dejes pasar volverá a salir.',
    threes:
      'Si en una vuelta no retiras nada del descarte, la siguiente mostrará las mismas cartas. Retira una para desplazar todas las que siguen.',
    wastes: 'Empareja los descartes entre sí cuando puedas. También hay que vaciarlos.',
    onePass:
      'El descarte solo se vacía por arriba. Guarda en el tablero parejas para las cartas que entierres.',
    allInView:
      'Antes de empezar, busca las cartas que cubren a su propia pareja. Necesitan una de las otras tres.',
  },
  coach: 'El entrenador',
  coachNote:
    'Una pista es la siguiente jugada de una secuencia ganadora. Las pistas conocen el orden del mazo, así que ven lo que tú no ves. Si pierdes una partida, el análisis señala la jugada que la perdió, explica por qué y te dice si podías saberlo.',
  questions: 'Preguntas',
  answers: [
    {
      question: '¿Se pueden ganar todos los repartos?',
      answer:
        'Todos los nuevos, sí, salvo que elijas «Al azar», y también todos los retos diarios. Un reparto abierto con un enlace o un número viene tal cual.',
    },
    {
      question: '¿Dónde está mi otra partida?',
      answer:
        'En Continuar. Nunca se borra por abrir un reparto nuevo, un enlace, un reto diario u otro juego.',
    },
    {
      question: '¿Qué corta una racha?',
      answer:
        'Quedarte sin jugadas o pedir un reparto nuevo antes de ganar. Si vuelves enseguida al reparto que dejaste, la recuperas. Abrir otro juego, un enlace o un reto diario no le afecta.',
    },
    {
      question: '¿Puedo jugar con otras reglas?',
      answer:
        'Sí. En Reglas caseras, bajo la lista de juegos, puedes cambiar el mazo, las vueltas extra y el objetivo. Para el juego de una sola vuelta de muchos libros, elige el mazo boca abajo y ninguna vuelta extra.',
    },
    {
      question: '¿Dónde están mis datos?',
      answer:
        'Solo en este navegador. No hay cuenta ni servidor. Para cambiar de dispositivo, exporta tu progreso desde Estadísticas e impórtalo en el nuevo.',
    },
    {
      question: '¿Puedo jugar sin conexión?',
      answer:
        'Sí, después de la primera visita. Para instalar el juego, busca en el menú del navegador la opción de instalarlo o de añadirlo a la pantalla de inicio.',
    },
  ],
  history: 'Un poco de historia',
  historyNote:
    'La Pirámide pertenece a una antigua familia de solitarios en los que las cartas se retiran en parejas que suman un número fijo. Se jugaba con naipes mucho antes de ser un clásico de las pantallas, y por el camino fue sumando reglas caseras: más vueltas, el mazo boca arriba, el tablero invertido. El aire egipcio se debe solo a su forma; los faraones no tenían naipes.',
};
