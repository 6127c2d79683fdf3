/** The rules of attempts and streaks in `docs/rules.md`, for one player who forgets nothing. It shares no code with the store. */
export function createModel(limit) {
  const attempts = new Map();
  /** For each game: its wins, and the endings of its streak, in order. */
  const logs = new Map();
  const logOf = (game) => logs.get(game) ?? logs.set(game, []).get(game);
  let opened = 0;

  const unfinished = () =>
    [...attempts.values()]
      .filter(({ won, outcome }) => !won && outcome === 'playing')
      .sort((a, b) => b.opened - a.opened);

  function applyLimit() {
    for (const old of unfinished().slice(limit)) old.mayGo = true;
  }

  function endStreak(attempt) {
    if (attempt.won || attempt.ending) return false;
    logOf(attempt.game).push((attempt.ending = { stands: true }));
    return true;
  }

  const model = {
    attempts,
    /** Returns whether it is new. */
    open(id, game, chosen) {
      const isNew = !attempts.has(id);
      if (isNew) attempts.set(id, { id, game, chosen, moved: false, won: false, moves: '', offer: null });
      Object.assign(attempts.get(id), { opened: ++opened, mayGo: false });
      // Taking up a game that was kept beyond the limit puts another beyond it.
      applyLimit();
      return isNew;
    },
    latest: () => [...attempts.values()].find((attempt) => attempt.opened === opened),
    play(id, outcome, moves) {
      const attempt = attempts.get(id);
      Object.assign(attempt, {
        moved: true,
        moves,
        outcome,
        offer: null,
        opened: ++opened,
        playedAt: opened,
      });
      if (outcome === 'stuck') endStreak(attempt);
      if (outcome === 'won' && !attempt.won) logOf(attempt.game).push('win');
      attempt.won ||= outcome === 'won';
      attempt.mayGo = false;
      applyLimit();
    },
    newDeal(oldId, id) {
      const old = attempts.get(oldId);
      const ended =
        (old.moved || (old.chosen && model.stats(old.game).streak > 0)) && endStreak(old) ? [old] : [];
      model.open(id, old.game, true);
      const first =
        old.offer?.first ?? (ended.length > 0 || (old.outcome === 'playing' && !old.won) ? old : null);
      Object.assign(attempts.get(id), {
        dealtAt: opened,
        offer: first && { first, ended: [...(old.offer?.ended ?? []), ...ended] },
      });
    },
    /** From the new deal `from`, straight back to `id`. Returns whether that is what happened. */
    goBack(from, id) {
      const { offer } = from ?? {};
      if (!offer || ![offer.first, ...offer.ended].some((attempt) => attempt.id === id)) return false;
      for (const attempt of offer.ended.filter(
        ({ ending, playedAt = 0 }) => ending && playedAt < from.dealtAt,
      )) {
        attempt.ending.stands = false;
        attempt.ending = null;
      }
      from.offer = null;
      return true;
    },
    stats(game) {
      const all = [...attempts.values()].filter((attempt) => attempt.game === game);
      return {
        played: all.filter(({ moved }) => moved).length,
        wins: all.filter(({ won }) => won).length,
        streak: logOf(game).reduce(
          (streak, item) => (item === 'win' ? streak + 1 : item.stands ? 0 : streak),
          0,
        ),
      };
    },
    isUnfinished: (id) => !attempts.get(id).won && attempts.get(id).outcome === 'playing',
    /** Those that must still be kept, move for move. */
    kept: () => unfinished().filter(({ mayGo }) => !mayGo),
  };
  return model;
}
