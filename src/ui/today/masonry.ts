/** The shapes of the stones in a month's pyramid. */

const [HALF_WIDTH, COURSE, COURSES, BEVEL] = [100, 16, 7, 1.1];

interface Block {
  readonly points: string;
  /** The dressed edges: the two that catch the light, and the two in shade. */
  readonly lit: string;
  readonly shaded: string;
  /** Where its relief goes, as a transform. */
  readonly face: string;
}

/** From the base up. Seven courses hold 28 stones, and each further day of the month joins one of the lowest. */
export function blocksOf(days: number): Block[] {
  const halfAt = (course: number): number => HALF_WIDTH * (1 - course / COURSES);
  return Array.from({ length: COURSES }, (_, course) => {
    const count = COURSES - course + (course < days - 28 ? 1 : 0);
    const joint = (index: number): number => halfAt(course + 0.5) * ((2 * index) / count - 1);
    // Joints are upright, and the two ends of a course follow the slope.
    const edge = (index: number, line: number): number =>
      index === 0 ? -halfAt(line) : index === count ? halfAt(line) : joint(index);
    return Array.from({ length: count }, (_, index) => {
      const corner = (side: 0 | 1, line: number, inset: number): string => {
        const height = course + (line ? 1 - inset / COURSE : inset / COURSE);
        return `${edge(index + side, height) + (side ? -inset : inset)},${-COURSE * height}`;
      };
      const corners = (inset: number): string[] => [
        corner(0, 0, inset),
        corner(0, 1, inset),
        corner(1, 1, inset),
        corner(1, 0, inset),
      ];
      const [footLeft, topLeft, topRight, footRight] = corners(BEVEL);
      const capstone = course === COURSES - 1;
      // A relief keeps away from a sloping end, and the capstone has room only for a small one.
      const aside = capstone ? 0 : index === 0 ? 2 : index === count - 1 ? -2 : 0;
      return {
        points: corners(0).join(' '),
        lit: `${footLeft} ${topLeft} ${topRight}`,
        shaded: `${topRight} ${footRight} ${footLeft}`,
        face: `translate(${joint(index + 0.5) + aside} ${-COURSE * (course + (capstone ? 0.36 : 0.5))}) scale(${capstone ? 0.62 : 1})`,
      };
    });
  }).flat();
}
