import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Args, Notice, Text } from "../view";

const PIECE_ARGS = new Set(["piece", "target", "other", "entry"]);
/** For the id `weapon`, a message can also quote `weapon_name`. */
const NAMED_ARGS = [
  "unit",
  "weapon",
  "card",
  "box",
  "line",
  "squad",
  "trap",
  "artefact",
  "condition",
];
const COUNTED_ARGS = new Map([
  ["roster", "unit"],
  ["squads", "squad"],
]);
const PIECE_ID = /^([a-z][a-z0-9-]*)-(\d+)$/;

/** "+2" or "−1"; nothing for 0. */
export const signed = (bonus: number) => (bonus > 0 ? `+${bonus}` : bonus ? `−${-bonus}` : "");

/** "2D6+1", or with no sides "2D+1". */
export const rollName = (dice: number, bonus: number, sides?: number) =>
  `${dice}D${sides ?? ""}${signed(bonus)}`;

/** A notice of the page's own, which cites no rule. */
export const noticeOf = (message: string, args: Args = {}): Notice => ({
  message,
  args,
  rule: null,
});

/** Of lines written as `condition && text`, those that hold. */
export const said = (lines: unknown[]) => lines.filter((line) => typeof line === "string");

/** "11/36" as a number. */
export function chanceOf(fraction: string): number {
  const [above = 0, below = 1] = fraction.split("/").map(Number);
  return above / below;
}

/** The messages of one language. Everything returned is plain text, never markup. */
export class Words {
  private readonly bundle: FluentBundle;
  /** A rule set rewords the message ID by defining ID--RULES. */
  private readonly rules: string = "";

  constructor(
    readonly language: string,
    sources: string[],
  ) {
    this.bundle = new FluentBundle(language, { useIsolating: false });
    for (const source of sources) this.bundle.addResource(new FluentResource(source));
  }

  /** The same messages, as one rule set words them. */
  under(rules: string): Words {
    return Object.assign(Object.create(Words.prototype), this, { rules });
  }

  has(id: string): boolean {
    return this.bundle.hasMessage(id);
  }

  /** A message that this version lacks shows as its id, or as a plain name. */
  say(id: string, args: Args = {}): string {
    const pattern = (this.bundle.getMessage(`${id}--${this.rules}`) ?? this.bundle.getMessage(id))
      ?.value;
    if (!pattern) return this.standIn(id, args);
    const shown = Object.entries(args).map(([key, value]) => [key, this.shown(key, value)]);
    const named = NAMED_ARGS.filter((key) => typeof args[key] === "string");
    const names = named.map((key) => [`${key}_name`, this.say(`${key}-${args[key]}`)]);
    return this.bundle.formatPattern(pattern, Object.fromEntries([...shown, ...names]), []);
  }

  tell(notice: Notice): string {
    return this.say(notice.message, notice.args);
  }

  /** The name of a piece or an entry area. */
  name(id: string): string {
    const [, unit, number] = PIECE_ID.exec(id) ?? [];
    if (number === "0") return this.say(`unit-${unit}`);
    return unit ? this.say(`name-${unit}`, { number: Number(number) }) : id;
  }

  authored(text: Text): string {
    return text[this.language] ?? text.en ?? "";
  }

  /** "11/36" as "31%". Only a certainty is shown as 0% or 100%. */
  percent(chance: string): string {
    const exact = chanceOf(chance);
    const shown = exact === 0 || exact === 1 ? exact : Math.min(0.99, Math.max(0.01, exact));
    return shown.toLocaleString(this.language, { style: "percent" });
  }

  /** Most units need no `name-` message, and a mission's own things have no message at all. */
  private standIn(id: string, { number }: Args): string {
    const [, kind, own = ""] = /^(name|unit|weapon|squad|card)-(.+)$/.exec(id) ?? [];
    if (kind === "name" && number !== undefined) return `${this.say(`unit-${own}`)} ${number}`;
    if (!kind || kind === "name") return id;
    return own.charAt(0).toUpperCase() + own.slice(1).replaceAll("-", " ");
  }

  /** Ids in words, each once, with its count. */
  counted(kind: string, ids: unknown[]): string[] {
    return [...new Set(ids)].map((id) => {
      const count = ids.filter((each) => each === id).length;
      return (count > 1 ? `${count}\u00a0×\u00a0` : "") + this.say(`${kind}-${id}`);
    });
  }

  private shown(key: string, value: Args[string]): FluentVariable {
    const kind = COUNTED_ARGS.get(key);
    if (Array.isArray(value)) return (kind ? this.counted(kind, value) : value).join(", ");
    if (typeof value === "number") return value;
    return PIECE_ARGS.has(key) ? this.name(String(value)) : String(value);
  }
}
