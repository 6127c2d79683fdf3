import { quote } from '../../engine/result';
import type { Summary } from '../../progress/backup';
import type { dataText as english } from '../en/data';
import { and, number, plural } from './format';

const contents = ({ played, wins, unfinished }: Summary): string =>
  and([
    plural(played, { one: '# partida jogada', other: '# partidas jogadas' }),
    plural(wins, { one: '# vitória', other: '# vitórias' }),
    plural(unfinished, { one: '# partida inacabada', other: '# partidas inacabadas' }),
  ]);

export const dataText: typeof english = {
  id: 'data',
  title: 'Seus dados',
  intro: 'Eles ficam só neste navegador. Exporte para guardar uma cópia ou levar para outro dispositivo.',
  unsaved:
    'Parte do progresso não foi salva porque o armazenamento do navegador está cheio ou bloqueado. A exportação inclui tudo.',
  export: 'Exportar progresso',
  import: 'Importar progresso',
  reset: 'Zerar progresso',
  cancel: 'Cancelar',
  unchanged: 'Nada foi alterado.',
  noRoom: 'O armazenamento do navegador está cheio ou bloqueado. Nada foi alterado.',
  askReset:
    'Isso apaga as estatísticas, os calendários de desafios e as partidas inacabadas de todos os jogos. Seus ajustes são mantidos, e você pode desfazer.',
  confirmReset: 'Sim, zerar progresso',
  askImport: (file, here) => `O arquivo contém ${contents(file)}. Este dispositivo tem ${contents(here)}.`,
  importNote:
    'Mesclar mantém os dois, sem contar nenhuma partida duas vezes. Substituir mantém só o arquivo, com os ajustes dele. As duas opções podem ser desfeitas.',
  merge: 'Mesclar com meu progresso',
  replace: 'Substituir meu progresso',
  done: { import: 'Progresso importado.', reset: 'Progresso zerado.' },
  undo: { import: 'Desfazer a importação', reset: 'Desfazer a limpeza' },
  undoNote: (steps) =>
    `O que você tinha antes continua guardado. Desfazer traz tudo de volta, junto com as partidas jogadas desde então. Dá para desfazer até ${steps} passos.`,
  outOfSteps: 'Não cabem mais cópias. Exclua primeiro o progresso antigo.',
  forget: 'Excluir o progresso antigo',
  askForget: 'Isso exclui para sempre o que você tinha antes. Seu progresso atual é mantido.',
  confirmForget: 'Sim, excluir',
  forgotten: 'O progresso antigo foi excluído.',
  undone: 'Seu progresso anterior está de volta.',
  damaged: 'Baixar registros danificados',
  refused: (cause) => `${cause} Nada foi alterado.`,
  faults: {
    unreadable: 'Não foi possível ler o arquivo.',
    empty: 'O arquivo está vazio.',
    foreign: 'Este não é um arquivo de progresso do Paciência Pirâmide.',
    'cut-short': 'O arquivo está cortado ou danificado: não é um JSON completo.',
    newer: 'O arquivo é de uma versão mais recente. Atualize o jogo e importe de novo.',
    'no-records': 'O arquivo está danificado: não contém registros.',
  },
  tooLarge: (megabytes) => `O arquivo passa do limite de ${number(megabytes)} MB.`,
  tooManyMoves: (inGame, inFile) =>
    `O arquivo tem jogadas demais. O limite é de ${number(inGame)} por partida e ${number(inFile)} no total.`,
  damagedRecord: (record) => `O arquivo está danificado: não é possível ler o registro ${quote(record)}.`,
};
