/** The limbs and bodies of the alien brood. */

import { type Part, pair } from "./part";

export const HAUNCHES: Part = [
  ["trim", "M-5 26Q-6 44 4 48q8 3 12-2-2 10-14 8Q-12 50-5 26zM-5 26H5Q1 40 6 48-8 46-5 26z"],
  ...pair([
    ["bone", "M27 40l9 9-12-4zM23 42l1 10-6-9z"],
    ["trim", "M27 20l6 3-6 21-8-1 4-10z"],
    ["coat", "M5 16q14-6 27 2l1 7Q18 32 5 28z"],
    ["lit", "M12 17q9-2 17 3-9-1-17 1z"],
  ]),
];

export const GRASPING_ARMS: Part = pair([
  ["bone", "M41-12l-2-12 6 10zM44-13l6-11-1 14zM41-8l-8-7 9 2z"],
  ["trim", "M10 3l25 2 5-19 9 2-8 24-6 2-25-2z"],
  ["shade", "M12 9l26 2 9-22 2-1-8 24-6 2z"],
]);

export const RENDING_CLAWS: Part = [
  ["bone", "M29-35q3-13-6-21 15 6 13 22z"],
  ["bone", "M24-33q-2-13-13-18 17 0 20 15z"],
  ["bone", "M24-27q-5-7-13-8 10-5 16 2z"],
  ["trim", "M27-13l-4-19 5-5 8 3-1 22z"],
  ["coat", "M8-12l19-5 10-3-1 11L12 0z"],
  ["lit", "M14-11l19-6-1 3-17 6z"],
];

export const STALKER: Part = [
  ["under", "M-12-12h24l3 16-7 27H-8l-7-27z"],
  ["coat", "M-8 21H8L6 31 0 37l-6-6z"],
  ["coat", "M-12 11h24L9 22 0 28l-9-6z"],
  ["coat", "M-16 0h32l-3 12L0 19l-13-7z"],
  ["coat", "M-13-14h26l5 8-3 8L0 9l-15-7-3-8z"],
  ["lit", "M-12-5 0 0l12-5-1 5L0 5l-11-5zM-9 9l9 3 9-3v2l-9 5-9-5zM-6 19l6 3 6-3-6 6z"],
  ["bone", "M0-4l2.5 7L0 11l-2.5-8zM0 13l2 5-2 5-2-5z"],
  ["bone", "M-6-34l2-9 2 5h4l2-5 2 9z"],
  ["trim", "M0-38q6 0 8 9 5 9 2 17Q7-5 0-5t-10-7q-3-8 2-17 2-9 8-9z"],
  ["shade", "M8-29q5 9 2 17Q7-5 0-5t-10-7Q8-4 8-29z"],
  ["shine", "M-3-26q-6 7-3 13 4 0 3-13z"],
  ["seam", "M0-30v14"],
  ...pair([["spark", "M2-34l4 2 1 5-4-3z"]]),
];
