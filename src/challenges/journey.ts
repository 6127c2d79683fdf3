/** The journey's places, and how far a player has come. The cards of its stages are in `stages.ts`. */
import type { Idea } from '../coach/guide';

/** From the sea, up the Nile. */
export const PLACES = [
  'alexandria',
  'bubastis',
  'sphinx',
  'saqqara',
  'faiyum',
  'amarna',
  'dendera',
  'karnak',
  'philae',
  'abuSimbel',
] as const;
export type Place = (typeof PLACES)[number];

/** What each place teaches. The last two add nothing new, and come back to the idea that every game needs. */
const IDEAS: Record<Place, Idea> = {
  alexandria: 'boardFirst',
  bubastis: 'pilePair',
  sphinx: 'lastPartner',
  saqqara: 'wasteFirst',
  faiyum: 'stockFirst',
  amarna: 'wantedFirst',
  dendera: 'rowFirst',
  karnak: 'stayOnBoard',
  philae: 'lastPartner',
  abuSimbel: 'lastPartner',
};

export const STAGES_PER_PLACE = 10;
/** This many wins pass a place, which opens the next. */
export const WINS_TO_PASS = 7;

/** The best stars of a stage; 0 until it is won. */
export type StarsOf = (stage: number) => number;

export const placeOf = (stage: number): Place => PLACES[Math.floor((stage - 1) / STAGES_PER_PLACE)]!;
export const placeBefore = (place: Place): Place | undefined => PLACES[PLACES.indexOf(place) - 1];
export const placeAfter = (place: Place): Place | undefined => PLACES[PLACES.indexOf(place) + 1];

export const stagesOf = (place: Place): number[] =>
  Array.from(
    { length: STAGES_PER_PLACE },
    (_, index) => PLACES.indexOf(place) * STAGES_PER_PLACE + index + 1,
  );

export const STAGES = PLACES.flatMap(stagesOf);

/** A place's first stage is guided. */
export const ideaShownBy = (stage: number): Idea | undefined =>
  stage === stagesOf(placeOf(stage))[0] ? IDEAS[placeOf(stage)] : undefined;

export const winsAt = (place: Place, stars: StarsOf): number => stagesOf(place).filter(stars).length;
export const isPassed = (place: Place, stars: StarsOf): boolean => winsAt(place, stars) >= WINS_TO_PASS;

export function isOpen(place: Place, stars: StarsOf): boolean {
  const before = placeBefore(place);
  return !before || isPassed(before, stars);
}

/** Where the player stands: the first place not yet passed, or the last of all. */
export const placeReached = (stars: StarsOf): Place =>
  PLACES.find((place) => !isPassed(place, stars)) ?? 'abuSimbel';

/** The next stage that is open and not yet won, going round from the one just played; null if there is none. */
export function stageAfter(stage: number, stars: StarsOf): number | null {
  const left = STAGES.filter((each) => each !== stage && !stars(each) && isOpen(placeOf(each), stars));
  const firstAt = (place: Place): number | undefined => left.find((each) => placeOf(each) === place);
  return (
    left.find((each) => each > stage) ??
    firstAt(placeOf(stage)) ??
    firstAt(placeReached(stars)) ??
    left[0] ??
    null
  );
}
