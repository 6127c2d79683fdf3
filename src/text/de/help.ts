import type { helpText as english } from '../en/help';
import { number } from './format';
import { gameName } from './games';

export const helpText: typeof english = {
  id: 'help',
  title: 'Hilfe',
  howToPlay: (game) => `So geht’s: ${gameName(game)}`,
  goals: {
    board: 'Räume das Spielfeld ab, um zu gewinnen. Stapel und Ablage dürfen übrig bleiben.',
    pack: 'Entferne alle 52 Karten, um zu gewinnen.',
  },
  matches: {
    thirteen:
      'Wähle zwei freie Karten, die zusammen 13 ergeben, oder schiebe eine auf die andere. Ein König geht allein, Antippen genügt. Farben spielen nie eine Rolle.',
    neighbour:
      'Wähle zwei freie Karten mit gleichem oder benachbartem Wert, oder schiebe eine auf die andere. Könige bilden Paare wie jede Karte, aber nicht mit Assen. Farben spielen nie eine Rolle.',
  },
  free: 'Eine Karte ist frei, sobald keine andere auf ihr liegt. Mit einer Karte, die auf ihr liegt, bildet sie nie ein Paar.',
  freeWithCover:
    'Eine Karte ist frei, sobald keine andere auf ihr liegt. Nach deiner Hausregel darf eine freie Karte auch mit einer Karte ein Paar bilden, die nur noch von ihr blockiert wird.',
  stocks: {
    open: 'Die oberste Karte des Stapels liegt offen und ist frei, ebenso die oberste der Ablage. Jede kann mit einer Karte vom Spielfeld ein Paar bilden, und auch beide miteinander, was man leicht übersieht. Tippe auf den Stapel, um seine oberste Karte auf die Ablage zu ziehen.',
    closed:
      'Tippe auf den Stapel, um eine Karte auf die Ablage zu ziehen. Die oberste Karte der Ablage ist frei und kann mit einer Karte vom Spielfeld ein Paar bilden.',
    three:
      'Tippe auf den Stapel, um drei Karten auf die Ablage zu ziehen. Du siehst alle drei, aber nur die oberste ist frei. Nimmst du sie, wird die nächste frei.',
    threeWastes:
      'Tippe auf den Stapel, um je eine Karte auf die drei Ablagen zu ziehen. Alle drei obersten Karten sind frei. Sie bilden Paare mit Karten vom Spielfeld und miteinander.',
    refill:
      'Ein leerer Platz wird sofort vom Stapel aufgefüllt. Deine Wahl ändert nichts am Ausgang, nimm also jedes Paar, das du siehst.',
    none: 'Es gibt keinen Stapel. Die übrigen 24 Karten liegen offen in acht Spalten zu je drei, und die letzte Karte jeder Spalte ist frei. Eine geleerte Spalte bleibt leer.',
  },
  noRedeal: 'Gewendet wird nicht: Du spielst den Stapel nur einmal durch.',
  redeal:
    'Ist der Stapel leer, tippe auf seinen Platz, um die Ablage zu wenden: Die Karten kommen in derselben Reihenfolge wieder.',
  redealWastes:
    'Ist der Stapel leer, tippe auf seinen Platz, um zu wenden: Zuerst kommt die dritte Ablage wieder, dann die zweite, dann die erste.',
  redeals: (count) =>
    count === Infinity ? 'Du darfst beliebig oft wenden.' : `Du darfst ${number(count)}-mal wenden.`,
  about: {
    relaxed: 'Die Lockere Pyramide ist auch als Relaxed Pyramid, Pyramid’s Stones und Pyramid Clear bekannt.',
    unlimited: 'Die Endlos-Pyramide ist das Spiel, wie viele es zuerst lernen: Niemand zählt die Runden.',
    strict:
      'Die Strenge Pyramide heißt in Patience-Büchern einfach Pyramide. Dort steht, sie gehe selten auf, doch mit zweimal Wenden und offenem Stapel sind die meisten Blätter lösbar.',
    triangle:
      'Das Dreieck stellt die Pyramide auf den Kopf. Das Spiel beginnt daher langsam und öffnet sich nach und nach.',
    cheops:
      'Cheops kommt ohne Rechnen aus. Fast jede Karte hat viele Partner, aber du siehst den Stapel nur einmal.',
    thirteens: 'Dreizehn ist das einfachste Spiel der Familie und ideal, um die Paare zu lernen.',
    giza: 'Gizeh ist eine Erfindung von Michael Keller. Nichts ist verborgen, jedes Blatt lässt sich also bis zum Ende durchdenken.',
    kingtut:
      'Bei König Tut ändert jede Karte, die du von der Ablage nimmst, welche Karten in der nächsten Runde oben liegen.',
    apophis: 'Bei Apophis begräbt jedes Ziehen gleich drei Karten, sieh also vorher genau hin.',
  },
  values: 'Kartenwerte',
  families: {
    thirteen:
      'Das Ass (A) zählt 1, der Bube (J) 11, die Dame (Q) 12 und der König (K) 13. Diese gehören zusammen:',
    neighbour: 'Jeder Wert passt zu sich selbst und zu seinen Nachbarn in dieser Reihe:',
  },
  chances: 'Deine Chancen',
  figures: (winnable, sensible) =>
    `Von 100 zufällig gemischten Blättern sind etwa ${number(winnable)} lösbar, und mit umsichtigem Spiel gewinnt man etwa ${number(sensible)} im ersten Versuch.`,
  luck: (winnable) =>
    `Von 100 zufällig gemischten Blättern gehen etwa ${number(winnable)} auf, egal wie du spielst.`,
  levels:
    'Blätter der Stufen Leicht, Mittel, Schwer und Experte sind alle lösbar. Sie unterscheiden sich darin, wie oft simulierte Spieler sie gewinnen, die nur sehen, was auch du siehst. Die Stufen und die Zahl für umsichtiges Spiel stammen von diesen Spielern, nicht von Menschen.',
  scoring: 'Wertung',
  points: (pair, king, win) =>
    `Ein Paar bringt ${number(pair)} Punkte, ein König ${number(king)} und ein Sieg weitere ${number(win)}. Abzüge gibt es nicht.`,
  pointsWithoutKings: (pair, win) =>
    `Ein Paar bringt ${number(pair)} Punkte und ein Sieg weitere ${number(win)}. Abzüge gibt es nicht.`,
  moves:
    'Jedes Entfernen, Ziehen und Wenden ist ein Zug, und „Zurück“ nimmt ihn samt seinen Punkten zurück. Die Uhr läuft ab deinem ersten Zug und steht still, solange du weg bist.',
  stars:
    'Ein Sieg bringt einen Stern, einen zweiten, wenn du ohne Tipp ausgekommen bist, und einen dritten, wenn du zudem höchstens ein Zehntel über Par liegst, der kleinsten Zugzahl, die das Blatt löst.',
  strategy: 'Strategie',
  tips: {
    uncover: 'Nimm von zwei möglichen Paaren lieber das, das mehr freilegt.',
    kings: 'Nimm Könige sofort vom Spielfeld. Dort nützen sie nichts.',
    openStock:
      'Sieh dir vor dem Ziehen die oberste Karte des Stapels an. Vielleicht passt sie zur Ablage, und nach dem Ziehen ist diese Chance vertan.',
    lastPartner:
      'Achte auf den letzten Partner einer begrabenen Karte. Ist nur noch einer erreichbar, verwende ihn für nichts anderes.',
    passes:
      'Plane die späteren Runden. Die Reihenfolge ändert sich nie: Eine Karte, die du jetzt durchlässt, kommt wieder.',
    threes:
      'Nimmst du in einer Runde nichts von der Ablage, zeigt die nächste dieselben Karten. Nimm eine, und alle folgenden verschieben sich.',
    wastes: 'Bilde Paare zwischen den Ablagen, wann immer es geht. Auch sie müssen leer werden.',
    onePass:
      'Die Ablage leert sich nur von oben. Lass auf dem Spielfeld Partner für die Karten, die du begräbst.',
    allInView:
      'Suche vor dem ersten Zug die Karten, die auf ihren eigenen Partnern liegen. Sie brauchen einen der drei anderen.',
  },
  coach: 'Der Coach',
  coachNote:
    'Ein Tipp ist der nächste Zug auf einem Weg zum Sieg. Tipps kennen die Reihenfolge im Stapel und sehen daher mehr als du. Ist eine Partie verloren, nennt die Analyse den Zug, der sie gekostet hat, erklärt den Grund und sagt dir, ob du es hättest wissen können.',
  questions: 'Fragen',
  answers: [
    {
      question: 'Ist jedes Blatt lösbar?',
      answer:
        'Jedes neue Blatt, sofern du nicht „Reiner Zufall“ wählst, und auch jede Tagesaufgabe. Ein Blatt aus einem Link oder nach Nummer kommt, wie es ist.',
    },
    {
      question: 'Wo ist meine andere Partie?',
      answer:
        'Unter „Fortsetzen“. Durch ein neues Blatt, einen Link, eine Tagesaufgabe oder ein anderes Spiel geht nie eine Partie verloren.',
    },
    {
      question: 'Was beendet eine Serie?',
      answer:
        'Wenn du festsitzt oder vor dem Sieg ein neues Blatt nimmst. Kehrst du sofort zum verlassenen Blatt zurück, gilt sie wieder. Ein anderes Spiel, einen Link oder eine Tagesaufgabe zu öffnen, kostet nichts.',
    },
    {
      question: 'Kann ich nach anderen Regeln spielen?',
      answer:
        'Ja. Die Hausregeln unter der Liste der Spiele ändern Stapel, Wenden und Ziel. Für das Spiel mit nur einer Runde aus vielen Patience-Büchern wählst du einen verdeckten Stapel ohne Wenden.',
    },
    {
      question: 'Wo sind meine Daten?',
      answer:
        'In diesem Browser und nirgends sonst. Es gibt kein Konto und keinen Server. Für den Wechsel auf ein anderes Gerät exportierst du deinen Fortschritt unter „Statistik“ und importierst ihn dort.',
    },
    {
      question: 'Kann ich offline spielen?',
      answer:
        'Ja, nach dem ersten Besuch. Um das Spiel zu installieren, wähle im Menü deines Browsers „Installieren“ oder „Zum Home-Bildschirm“.',
    },
  ],
  history: 'Eine kurze Geschichte',
  historyNote:
    'Die Pyramide gehört zu einer alten Familie von Patiencen, bei denen Karten paarweise entfernt werden, wenn sie eine feste Summe ergeben. Sie wurde mit echten Karten gelegt, lange bevor sie zum festen Bestand von Spielesammlungen am Computer gehörte, und hat unterwegs viele Hausregeln gesammelt: mehr Runden, einen offenen Stapel, ein Spielfeld auf der Spitze. Das ägyptische Gewand verdankt sie allein ihrer Form; die Pharaonen hatten keine Spielkarten.',
};
