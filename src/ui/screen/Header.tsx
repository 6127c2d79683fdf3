import type { ReactElement } from 'react';
import { hasHouseRules } from '../../engine/games';
import { openDialog } from '../../store/page/overlay';
import { gameText } from '../../text/en/games';
import { screenText } from '../../text/en/screen';
import { Icon } from '../common/Icon';
import { useApp, useGame, useSelect } from '../context';
import { useText } from '../useText';
import { DailyButton, PlaceButton } from './buttons';
import { Figures } from './Figures';
import styles from './Header.module.css';
import { useWide } from './useWide';

export function Header(): ReactElement {
  const app = useApp();
  const t = useText(screenText);
  const games = useText(gameText);
  const game = useGame();
  const source = useSelect((state) => state.attempt.source);
  const level = useSelect((state) => state.attempt.level);
  const watched = useSelect((state) => state.attempt.watched);
  const unsaved = useSelect((state) => state.unsaved);
  const wide = useWide();
  return (
    <header className={styles.header}>
      <h1 className="unseen">{t.title}</h1>
      <button className={styles.game} aria-haspopup="dialog" onClick={() => openDialog(app, 'games')}>
        <b>
          {games.names[game.id]}
          <Icon name="down" />
        </b>{' '}
        <small>
          {unsaved && <span className={styles.unsaved}>{t.notSaved}</span>}{' '}
          {hasHouseRules(game) && <em>{t.houseRules}</em>} <span>{games.source(source)}</span>{' '}
          {level && <em>{games.levels[level]}</em>} {watched && <em>{t.watched}</em>}
        </small>{' '}
        <span className="unseen">{t.chooseGame}</span>
      </button>
      <Figures />
      {wide && (
        <nav className={styles.places}>
          <DailyButton />
          <PlaceButton place="stats" />
          <PlaceButton place="deal" />
          <PlaceButton place="settings" />
          <PlaceButton place="help" />
        </nav>
      )}
    </header>
  );
}
