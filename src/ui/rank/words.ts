import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { PlayerRank } from '../../progress/playerRank';
import { i18n } from '../../text/language';

const NAMES: Record<PlayerRank, MessageDescriptor> = {
  waterCarrier: msg({ context: 'a player’s rank', message: 'Water carrier' }),
  farmer: msg({ context: 'a player’s rank', message: 'Farmer' }),
  sailor: msg({ context: 'a player’s rank', message: 'Sailor' }),
  stonemason: msg({ context: 'a player’s rank', message: 'Stonemason' }),
  scribe: msg({ context: 'a player’s rank', message: 'Scribe' }),
  goldsmith: msg({ context: 'a player’s rank', message: 'Goldsmith' }),
  architect: msg({ context: 'a player’s rank', message: 'Architect' }),
  astronomer: msg({ context: 'a player’s rank', message: 'Astronomer' }),
  vizier: msg({ context: 'a player’s rank', message: 'Vizier' }),
  pharaoh: msg({ context: 'a player’s rank', message: 'Pharaoh' }),
};

export const playerRankName = (rank: PlayerRank): string => i18n._(NAMES[rank]);
