import { answer, type Question, type Reply } from './questions';

const send = (reply: Reply): void => self.postMessage(reply);

self.onmessage = ({ data }: MessageEvent<Question>): void =>
  send({ answer: answer(data, (soFar) => send({ answer: soFar, last: false })), last: true });
