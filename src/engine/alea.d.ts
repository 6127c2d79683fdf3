// The package's index brings six generators and Node's crypto; this is the one file that deals need.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
