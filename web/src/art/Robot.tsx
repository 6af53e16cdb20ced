import { Shapes } from "./Figure";
import { box, disc, type Part, pair } from "./part";

const CHASSIS: Part = [
  ...pair([
    ["iron", "M14-22l3-4h8l3 4v44l-3 4h-8l-3-4z"],
    ["shine", [-19, -11, -3, 5, 13].map((y) => box(16, y, 10, 2.5)).join("")],
  ]),
  ["hazard", "M-16-14l6-8h20l6 8v34h-32z"],
  ["seam", "M-10 11h20M-10 15h20M9 8l13 26"],
  ["silver", disc(0, -5, 11) + disc(22, 34, 3)],
];

const WORKING: Part = [
  ["iron", disc(0, -7, 6.5)],
  ["energy", disc(0, -7, 4.5)],
];

const BROKEN: Part = [
  ["shade", disc(2, 0, 20)],
  ["iron", "M-16 2l11-5 3-12 6 9 12-3-8 10 5 12-12-6-9 9 1-11z"],
  ["fuel", "M8-8l6-24 4 11 12-8-6 15 10 3z"],
];

/** The reconnaissance robot, about 60 wide. */
export function Robot({ damaged }: { damaged: boolean }) {
  return (
    <g class="figure">
      <Shapes part={[...CHASSIS, ...(damaged ? BROKEN : WORKING)]} />
    </g>
  );
}
