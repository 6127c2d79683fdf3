/** Who stands where on each set of cards, and the tally against each rival. All of it is derived. */
import type { Progress } from '../progress';
import {
  betterResult,
  contestOfKey,
  meritOf,
  onePlayer,
  type GameResult,
  type Player,
  type Signed,
} from '../records/rivals';
import { memoised } from '../values';
import { contestKey, type Contest } from './results';

export interface Standing extends Signed {
  readonly isMe: boolean;
  /** From 1. Those who tie share it. */
  readonly place: number;
}

/** Negative if the first is the better, and 0 for a tie. */
export function compareResults(a: GameResult, b: GameResult): number {
  const theirs = meritOf(b);
  return meritOf(a).reduce((order, figure, at) => order || theirs[at]! - figure, 0);
}

const onMyDevices = memoised((me: Progress['me']): Player =>
  Object.entries(me)
    .map(([id, naming]) => ({ ...naming, ids: [Number(id)] }))
    .reduce(onePlayer, { name: '', namedAt: 0, ids: [] }),
);

/** For any copy of a player: all that is known of them. Copies that share an id are one player. */
export const playersIn = memoised((rival: Progress['rival'], me: Progress['me']) => {
  const byId = new Map<number, Player>();
  for (const copy of [
    onMyDevices(me),
    ...Object.values(rival).flatMap(({ signed }) => signed?.player ?? []),
  ]) {
    const player = copy.ids.flatMap((id) => byId.get(id) ?? []).reduce(onePlayer, copy);
    for (const id of player.ids) byId.set(id, player);
  }
  return (copy: Player): Player => byId.get(copy.ids[0]!) ?? copy;
});

/** With any name or id that their own links have brought. They have no id until something is shared or sent. */
export const myself = ({ rival, me }: Pick<Progress, 'rival' | 'me'>): Player =>
  playersIn(rival, me)(onMyDevices(me));

const allStandings = memoised((rival: Progress['rival'], me: Progress['me'], own: Progress['own']) => {
  const known = playersIn(rival, me);
  const self = myself({ rival, me });
  const bests = new Map<string, Map<Player, GameResult>>();
  function enter(contest: string, player: Player, result: GameResult): void {
    const results = bests.get(contest) ?? new Map<Player, GameResult>();
    bests.set(contest, results.set(player, betterResult(results.get(player) ?? result, result)));
  }
  for (const [contest, { result }] of Object.entries(own)) enter(contest, self, result);
  for (const [key, { signed }] of Object.entries(rival))
    if (signed) enter(contestOfKey(key), known(signed.player), signed.result);

  const standingsOf = (results: Map<Player, GameResult>): Standing[] =>
    [...results]
      .map(([player, result]) => ({
        player,
        result,
        isMe: player === self,
        place: 1 + [...results.values()].filter((other) => compareResults(other, result) < 0).length,
      }))
      .sort((a, b) => a.place - b.place || +b.isMe - +a.isMe || a.player.ids[0]! - b.player.ids[0]!);
  return new Map([...bests].map(([contest, results]) => [contest, standingsOf(results)]));
});

const NOBODY: readonly Standing[] = [];

/** The best first, and each player once. */
export const standingsOn = ({ rival, me, own }: Progress, contest: Contest): readonly Standing[] =>
  allStandings(rival, me, own).get(contestKey(contest)) ?? NOBODY;

export const myStanding = (standings: readonly Standing[]): Standing | undefined =>
  standings.find(({ isMe }) => isMe);

export const bestRival = (standings: readonly Standing[]): Standing | undefined =>
  standings.find(({ isMe }) => !isMe);

/** Of the cards that both have played, as the player sees it. */
export interface Tally {
  readonly player: Player;
  won: number;
  lost: number;
  tied: number;
}

const played = ({ won, lost, tied }: Tally): number => won + lost + tied;

export const mostPlayedFirst = (a: Tally, b: Tally): number =>
  played(b) - played(a) || a.player.ids[0]! - b.player.ids[0]!;

export function talliesOf({ rival, me, own }: Progress): Tally[] {
  const tallies = new Map<Player, Tally>();
  for (const standings of allStandings(rival, me, own).values()) {
    const mine = myStanding(standings);
    for (const { player, place } of standings.filter(({ isMe }) => !isMe)) {
      const tally = tallies.get(player) ?? { player, won: 0, lost: 0, tied: 0 };
      if (mine) tally[mine.place < place ? 'won' : mine.place > place ? 'lost' : 'tied']++;
      tallies.set(player, tally);
    }
  }
  return [...tallies.values()].sort(mostPlayedFirst);
}
