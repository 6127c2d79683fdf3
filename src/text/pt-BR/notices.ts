import type { noticeText as english } from '../en/notices';
import { number, plural } from './format';
import { gameText } from './games';

export const noticeText: typeof english = {
  id: 'notices',
  notSaving: 'O progresso não está sendo salvo: armazenamento do navegador cheio ou bloqueado.',
  damaged: (records) =>
    plural(records, {
      one: 'Havia um registro danificado. Tudo o que deu para ler foi mantido.',
      other: 'Havia # registros danificados. Tudo o que deu para ler foi mantido.',
    }),
  watched: 'Você já viu a solução destas cartas, então a vitória não vai contar.',
  download: 'Baixar',
  tooManyMoves: (most) =>
    `Uma partida aceita até ${number(most)} jogadas. Desfaça ou reinicie para continuar.`,
  noWinnableDeal: 'Não achamos uma mão assim com estas regras. Esta é aleatória e pode não ter solução.',
  rareLevel: (wanted, found) =>
    `O nível ${gameText.levels[wanted]} é muito raro com estas regras. Esta mão é de nível ${gameText.levels[found]}.`,
  newDay: 'Novo dia, novo desafio diário.',
  playIt: 'Jogar',
  newRelease: 'Há uma nova versão. Sua partida será mantida.',
  update: 'Atualizar',
};
