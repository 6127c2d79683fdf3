/** The two dialogs that show the solver's steps. They share most of their code, so they load as one file. */
export { GameSolution } from './GameSolution';
export { SolveScreen } from './SolveScreen';
