import { Portrait } from "../art/Portrait";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import { unitOf } from "../play/pieces";
import type { Side } from "./api";
import { LuckBar, levelOf } from "./Luck";

/** One side of a summary: its losses and its luck. */
export function Account({
  side: { seat, kills, losses, combat, rows },
  won,
}: {
  side: Side;
  won: boolean;
}) {
  const words = useWords();
  const { manner } = usePlay().scene;
  const decimal = (value: number) =>
    value.toLocaleString(words.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const units = losses.map(unitOf);
  return (
    <section class="account" data-seat={seat} data-won={won}>
      <header>
        <Portrait {...manner.emblem(seat === "enemy" ? null : seat, false)} size={56} />
        <div>
          <h3>{words.say("replay-side", { seat })}</h3>
          <p>
            {words.say("replay-kills", { count: kills })} ·{" "}
            {words.say("replay-losses", { count: losses.length })}
          </p>
        </div>
      </header>
      <ul class="fallen">
        {[...new Set(units)].map((unit) => {
          const name = words.say(`unit-${unit}`);
          return (
            <li key={unit} title={name}>
              <Portrait unit={unit} seat={seat} size={30} />
              <span class="unseen">{name}</span>×{units.filter((it) => it === unit).length}
            </li>
          );
        })}
      </ul>
      <div class="account-luck" data-luck={levelOf(combat)}>
        <strong>{words.say("replay-luck", { level: levelOf(combat) })}</strong>
        <LuckBar luck={combat} />
        {combat.count > 0 && (
          <small>
            {words.say("replay-luck-detail", {
              actual: combat.actual,
              expected: decimal(combat.expected),
            })}
          </small>
        )}
      </div>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {["roll", "count", "expected", "actual", "luck"].map((column) => (
                <th key={column} scope="col">
                  {words.say(`replay-column-${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.kind} data-kind={row.kind}>
                <th scope="row">{words.say("replay-kind", { kind: row.kind })}</th>
                <td>{row.count}</td>
                <td>{decimal(row.expected)}</td>
                <td>{row.actual}</td>
                <td>
                  <LuckBar luck={row} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
