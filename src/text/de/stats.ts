import type { statsText as english } from '../en/stats';
import { clock } from '../intl';
import { moves, number, percent, plural } from './format';
import { sourceName } from './games';

export const statsText: typeof english = {
  id: 'stats',
  title: 'Statistik',
  played: 'Gespielt',
  wins: 'Siege',
  winRate: 'Siegquote',
  bestScore: 'Punktrekord',
  bestTime: 'Bestzeit',
  fewestMoves: 'Wenigste Züge',
  streak: 'Aktuelle Serie',
  longestStreak: 'Längste Serie',
  stars: 'Sterne',
  cleanWins: 'Siege ohne Tipp und „Zurück“',
  winnable: 'Siege bei lösbaren Blättern',
  noFigure: '–',
  number,
  percent,
  time: clock,
  outOf: (part, whole) => `${number(part)} von ${number(whole)}`,
  byLevel: 'Siege nach Stufe',
  levelNote: 'Die Stufen stammen von simulierten Spielern, nicht von Menschen.',
  overPar: 'Züge über Par',
  parNote:
    'Siege ohne Tipp. Par ist die kleinste Zugzahl, die das Blatt löst, oder, wo das nicht bewiesen ist, die kleinste bekannte.',
  over: (from, to) => {
    if (from === 0) return 'Par';
    return to === null ? `ab ${number(from)}` : `${number(from)}–${number(to)}`;
  },
  recent: 'Letzte Partien',
  noGames: 'Hier erscheinen deine Partien.',
  statuses: {
    atTable: 'Läuft',
    playing: 'Offen',
    left: 'Für neues Blatt verlassen',
    dropped: 'Verlassen',
    stuck: 'Festgefahren',
    watched: 'Nach Ansehen der Lösung gewonnen',
    won: 'Gewonnen',
  },
  points: (score) => plural(score, { one: '# Punkt', other: '# Punkte' }),
  moves,
  playAgain: 'Erneut spielen',
  playAgainDeal: (source) => `Erneut spielen: ${sourceName(source)}`,
  resume: 'Fortsetzen',
  resumeDeal: (source) => `Fortsetzen: ${sourceName(source)}`,
  showAll: (games) => `Alle ${number(games)} anzeigen`,
  showFewer: 'Weniger anzeigen',
};
