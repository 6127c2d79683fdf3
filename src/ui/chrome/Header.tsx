import { GAME_NAMES } from '../../text/words';
import { memo, type ReactElement } from 'react';
import { sourceName } from '../../text/words';
import { openDialog } from '../../store/overlay';
import { useApp, useGame, useSelect } from '../context';
import { Button } from './Button';
import styles from './Chrome.module.css';
import { Figures } from './Figures';
import { Icon } from './Icon';
import { PLACES } from './places';

export const Header = memo(function Header(): ReactElement {
  const app = useApp();
  const game = useGame();
  const source = useSelect((state) => sourceName(state.attempt.source));
  return (
    <header className={styles.header}>
      <h1 className="unseen">Pyramid Solitaire</h1>
      <button className={styles.title} aria-haspopup="dialog" onClick={() => openDialog(app, 'games')}>
        <b>
          {GAME_NAMES[game.id]}
          <Icon name="down" />
        </b>
        <small>{source}</small>
        <span className="unseen">. Choose a game</span>
      </button>
      <Figures />
      <nav className={styles.places}>
        {PLACES.map(({ dialog, icon, label }) => (
          <Button
            key={dialog}
            look="tool"
            icon={icon}
            aria-haspopup="dialog"
            onClick={() => openDialog(app, dialog)}
          >
            {label}
          </Button>
        ))}
      </nav>
    </header>
  );
});
