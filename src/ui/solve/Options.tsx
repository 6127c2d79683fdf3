import { useId, useState, type ReactElement } from 'react';
import { RANKS } from '../../engine/cards';
import { GAMES, GAME_IDS, hasHouseRules, isGameId, takesHouseRules } from '../../engine/games';
import { takesGoals, type Goal } from '../../engine/goals';
import type { Draft } from '../../progress/draft/draft';
import { changeGame, clear, reverseStock } from '../../progress/draft/edit';
import { editDraft } from '../../store/draft';
import { cardText } from '../../text/en/cards';
import { formatText } from '../../text/en/format';
import { gameText } from '../../text/en/games';
import { pickerText } from '../../text/en/picker';
import { solveText } from '../../text/en/solve';
import { Button } from '../common/Button';
import { Choice, Select, Switch } from '../common/controls';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { RuleChoices } from '../games/RuleChoices';
import { useText } from '../useText';
import { useDraft, useDraftStore } from './useDraft';

const MICROSOFT = 'microsoft';

function Target({
  goal,
  onChange,
}: {
  readonly goal: Goal;
  readonly onChange: (goal: Goal) => void;
}): ReactElement {
  const t = useText(solveText).options;
  const id = useId();
  const [text, setText] = useState(String(goal.target ?? ''));
  const digitsOf = (typed: string): string =>
    typed.normalize('NFKC').replace(/[\s,.'’](?=\d{3}\s*$)|\s/g, '');
  const isSound = (typed: string): boolean => /^\d{0,6}$/.test(digitsOf(typed));

  function type(typed: string): void {
    setText(typed);
    if (isSound(typed)) onChange({ ...goal, target: Number(digitsOf(typed)) || undefined });
  }
  return (
    <div className={controls.select}>
      <label htmlFor={id}>{t.target}</label>
      <input
        id={id}
        className={controls.input}
        inputMode="numeric"
        value={text}
        aria-describedby={`${id}-note`}
        onChange={({ target }) => type(target.value)}
      />
      <p id={`${id}-note`} className={isSound(text) ? controls.soft : controls.error}>
        {isSound(text) ? t.targetNote : t.badTarget}
      </p>
    </div>
  );
}

function GoalChoice({
  goal,
  onChange,
}: {
  readonly goal: Goal | null;
  readonly onChange: (goal: Goal | null) => void;
}): ReactElement {
  const t = useText(solveText).options;
  const { rank } = useText(cardText);
  const goals = { win: null, score: { kind: 'score' }, rank: { kind: 'rank', rank: 'A' } } as const;
  return (
    <>
      <Choice<keyof typeof goals>
        label={t.goal}
        note={goal?.kind === 'score' ? t.scoreNote : undefined}
        value={goal?.kind ?? 'win'}
        options={(['win', 'score', 'rank'] as const).map((value) => ({ value, label: t.goals[value] }))}
        onChange={(kind) => onChange(goals[kind])}
      />
      {goal?.kind === 'rank' && (
        <Select
          label={t.rank}
          value={goal.rank}
          options={RANKS.map((value) => ({ value, label: rank(value) }))}
          onChange={(chosen) => onChange({ ...goal, rank: chosen })}
        />
      )}
      {goal && <Target key={goal.kind} goal={goal} onChange={onChange} />}
    </>
  );
}

export function Options({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { options: t, status } = useText(solveText);
  const { names } = useText(gameText);
  const { number } = useText(formatText);
  const { house } = useText(pickerText);
  const store = useDraftStore();
  const { game, emptyWaste, goal, redealsLeft } = useDraft((state) => state.draft);
  const suitKeys = useDraft((state) => state.suitKeys);
  const [showsRules] = useState(hasHouseRules(game));
  const { redeals } = game.rules;
  const set = (fields: Partial<Draft>): void => editDraft(store, (now) => ({ ...now, ...fields }));
  const editAndClose = (edit: (draft: Draft) => Draft) => (): void => {
    editDraft(store, edit);
    onClose();
  };
  const choose = (id: string): void =>
    editDraft(store, (now) => changeGame(now, isGameId(id) ? GAMES[id] : GAMES.relaxed, id === MICROSOFT));

  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      footer={
        <Button primary onClick={onClose}>
          {t.done}
        </Button>
      }
    >
      <Select
        label={t.game}
        note={emptyWaste ? t.microsoftNote : undefined}
        value={emptyWaste ? MICROSOFT : game.id}
        options={[
          { value: MICROSOFT, label: t.microsoft },
          ...GAME_IDS.map((value) => ({ value, label: names[value] })),
        ]}
        onChange={choose}
      />
      {takesGoals(game.rules) && <GoalChoice goal={goal} onChange={(chosen) => set({ goal: chosen })} />}
      {redeals > 0 && redeals < Infinity && (
        <Choice
          label={t.redeals}
          value={redealsLeft}
          options={Array.from({ length: redeals + 1 }, (_, value) => ({ value, label: number(value) }))}
          onChange={(left) => set({ redealsLeft: left })}
        />
      )}
      <Switch
        label={t.suits}
        note={t.suitsNote}
        value={suitKeys}
        onChange={(on) => store.setState({ suitKeys: on })}
      />
      {takesHouseRules(game.id) && !emptyWaste && (
        <details open={showsRules}>
          <summary>{house.title}</summary>
          <div className={controls.box}>
            <RuleChoices
              game={game}
              onChange={(changed) => editDraft(store, (now) => changeGame(now, changed, false))}
            />
          </div>
        </details>
      )}
      <div className={controls.row}>
        {game.rules.stock !== 'none' && (
          <Button onClick={editAndClose((now) => reverseStock(now))}>{status.reverse}</Button>
        )}
        <Button look="danger" onClick={editAndClose(clear)}>
          {t.clear}
        </Button>
      </div>
    </Dialog>
  );
}
