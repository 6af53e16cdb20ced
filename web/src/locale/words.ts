import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Args, Notice, Text } from "../view";

const PIECE_ARGS = new Set(["piece", "target", "other", "entry"]);
const PIECE_ID = /^([a-z][a-z0-9-]*)-(\d+)$/;

/** The messages of one language. Everything returned is plain text, never markup. */
export class Words {
  private readonly bundle: FluentBundle;

  constructor(
    readonly language: string,
    sources: string[],
  ) {
    this.bundle = new FluentBundle(language, { useIsolating: false });
    for (const source of sources) this.bundle.addResource(new FluentResource(source));
  }

  has(id: string): boolean {
    return this.bundle.hasMessage(id);
  }

  /** A message that this version lacks shows as its id, or as a plain name. */
  say(id: string, args: Args = {}): string {
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) return this.standIn(id, args);
    const shown = Object.entries(args).map(([key, value]) => [key, this.shown(key, value)]);
    return this.bundle.formatPattern(pattern, Object.fromEntries(shown), []);
  }

  tell(notice: Notice): string {
    return this.say(notice.message, notice.args);
  }

  /** The name of a piece or an entry area. */
  name(id: string): string {
    const [, unit, number] = PIECE_ID.exec(id) ?? [];
    return unit ? this.say(`name-${unit}`, { number: Number(number) }) : id;
  }

  authored(text: Text): string {
    return text[this.language] ?? text.en ?? "";
  }

  /** "11/36" as "31%". Only a certainty is shown as 0% or 100%. */
  percent(chance: string): string {
    const [above = 0, below = 1] = chance.split("/").map(Number);
    const exact = above / below;
    const shown = exact === 0 || exact === 1 ? exact : Math.min(0.99, Math.max(0.01, exact));
    return shown.toLocaleString(this.language, { style: "percent" });
  }

  /** Most units need no `name-` message, and a mission's own have no message at all. */
  private standIn(id: string, { number }: Args): string {
    const [, kind, unit = ""] = /^(name|unit)-(.+)$/.exec(id) ?? [];
    if (kind === "name" && number !== undefined) return `${this.say(`unit-${unit}`)} ${number}`;
    return kind === "unit" ? unit.replaceAll("-", " ") : id;
  }

  /** Unit ids in words, each once, with its count. */
  private roster(units: unknown[]): string[] {
    return [...new Set(units)].map((unit) => {
      const count = units.filter((each) => each === unit).length;
      return (count > 1 ? `${count}\u00a0×\u00a0` : "") + this.say(`unit-${unit}`);
    });
  }

  private shown(key: string, value: Args[string]): FluentVariable {
    if (Array.isArray(value)) return (key === "roster" ? this.roster(value) : value).join(", ");
    if (typeof value === "number") return value;
    return PIECE_ARGS.has(key) ? this.name(String(value)) : String(value);
  }
}
