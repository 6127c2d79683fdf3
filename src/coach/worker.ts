import { answer, type Question } from './questions';

self.onmessage = ({ data }: MessageEvent<Question>): void => self.postMessage(answer(data));
