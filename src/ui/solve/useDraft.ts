import { useStore } from 'zustand';
import { draftStore, type DraftState, type DraftStore } from '../../store/solve/draft';
import { useApp } from '../context';

export const useDraftStore = (): DraftStore => draftStore(useApp());

export const useDraft = <T>(select: (state: DraftState) => T): T => useStore(useDraftStore(), select);
