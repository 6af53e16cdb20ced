/** The lessons in their order. What the coach says in each is in scripts/, which loads later. */

import type { Controller } from "../protocol";

export interface Lesson {
  /** Its file in missions/lessons; it is worded by `lesson-NAME`. */
  name: string;
  rules: string;
  icon: string;
  seats: Record<string, Controller>;
  /** The real mission that it leads to, if it is the last of its rule set. */
  leadsTo?: string;
}

const MARINES = { marines: "human", aliens: "tactician" } as const;
/** The solo tables come straight on, where the tactician would lie in wait. */
const SOLO = { marines: "human", aliens: "solo" } as const;
const ALIENS = { marines: "idle", aliens: "human" } as const;
const RED = { red: "human", blue: "novice" } as const;

export const LESSONS: Lesson[] = [
  { name: "moving", rules: "classic", icon: "walk", seats: MARINES },
  { name: "doors", rules: "classic", icon: "door", seats: MARINES },
  { name: "blips", rules: "classic", icon: "convert", seats: SOLO },
  { name: "overwatch", rules: "classic", icon: "overwatch", seats: MARINES },
  { name: "flamer", rules: "classic", icon: "flame", seats: MARINES },
  { name: "aliens", rules: "classic", icon: "assault", seats: ALIENS, leadsTo: "suicide-mission" },
  { name: "modern", rules: "modern", icon: "guard", seats: MARINES, leadsTo: "toehold" },
  { name: "exploring", rules: "crusade", icon: "peek", seats: MARINES },
  { name: "battle", rules: "crusade", icon: "charge", seats: MARINES, leadsTo: "first-game" },
  { name: "skirmish", rules: "skirmish", icon: "take-relic", seats: RED, leadsTo: "reliquary" },
];

/** The tutorial proper. The others each introduce another rule set. */
export const BASICS = LESSONS.filter(({ rules }) => rules === "classic");

export const missionOf = ({ rules, name }: Lesson) => `${rules}/lesson-${name}`;

export const lessonOf = (mission: string) => LESSONS.find((it) => missionOf(it) === mission);
