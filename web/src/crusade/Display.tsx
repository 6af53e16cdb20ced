import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { Card, Pile } from "./Cards";
import { useCampaign } from "./context";
import { Band } from "./Ship";
import "./ship.css";
import { Box, CounterToken } from "./Tokens";
import type { Line } from "./view";

/** The offers that belong to a line, most forward first, with their icons. */
const LINE_ORDERS: Record<string, string> = {
  explore: "peek",
  storm: "assault",
  meet: "chevron",
  duct: "burrow",
  bypass: "pass",
};

/** The strategic display: three lines of attack, from the reserve up to the ship's core. */
export function Display() {
  const words = useWords();
  const { lines } = useCampaign().crusade;
  return (
    <div class="ship ship-display" style={{ "--lines": lines.length }}>
      <Band layer="core" rows="1 / 3" edge="rib" name={words.say("campaign-core")} />
      <Band layer="perimeter" rows="3 / 5" edge="rib" name={words.say("campaign-perimeter")} />
      <Band layer="flesh" rows="5 / 7" edge="hull" />
      <Band layer="void" rows="7" />
      {lines.map((line, index) => (
        <Lane key={line.id} line={line} column={index + 2} />
      ))}
      <div class="ship-rear">
        <Counters id="reserve" kind="reserve" />
      </div>
    </div>
  );
}

function Counters({ id, kind }: { id: string; kind: string }) {
  const { crusade, offer, asked } = useCampaign();
  const here = crusade.counters.filter(({ box }) => box === id);
  return (
    <Box id={id} kind={kind} count={here.length}>
      {here.map((counter) => (
        <CounterToken
          key={counter.id}
          counter={counter}
          movable={asked === "display" && Boolean(offer("shift", counter.id))}
        />
      ))}
    </Box>
  );
}

function Lane({ line, column }: { line: Line; column: number }) {
  const words = useWords();
  const { offer, take, asked } = useCampaign();
  const { id, in_core, face_up, turned } = line;
  const [known] = useState(turned.length);
  const explore = offer("explore", id);
  const turn = explore && !face_up ? () => take(explore) : undefined;
  const shown = face_up ?? turned.at(-1);
  const orders = Object.keys(LINE_ORDERS).flatMap((kind) => offer(kind, id) ?? []);
  const label = (kind: string) => `campaign-${kind === "explore" && face_up ? "clear" : kind}`;
  return (
    <section class="lane" data-line={id} data-core={in_core} style={{ gridColumn: column }}>
      <h2>{words.say(`line-${id}`)}</h2>
      <div class="lane-core">
        <Pile
          name={words.say("campaign-core")}
          count={line.core}
          current={in_core}
          onTurn={in_core ? turn : undefined}
        />
      </div>
      <div class="lane-perimeter">
        <Pile
          name={words.say("campaign-perimeter")}
          count={line.perimeter}
          current={!in_core}
          onTurn={in_core ? undefined : turn}
        />
      </div>
      <div class="lane-card">
        {shown && (
          <Card
            key={turned.length}
            flips={turned.length > known}
            card={shown}
            spent={!face_up && !(asked === "duct" && orders.length)}
          />
        )}
        <span class="lane-tags">
          {line.duct && (
            <span>
              <Icon name="burrow" size="1em" /> {words.say("campaign-duct-kept")}
            </span>
          )}
          {line.barred && (
            <span class="warning">
              <Icon name="lock" size="1em" /> {words.say("campaign-barred")}
            </span>
          )}
        </span>
      </div>
      <div class="lane-orders">
        {orders.map((order, index) => (
          <button
            key={order.kind}
            type="button"
            class={index === 0 && order.kind !== "bypass" ? "button primary" : "button"}
            data-order={order.kind}
            onClick={() => take(order)}
          >
            <Icon name={LINE_ORDERS[order.kind] ?? ""} size="1.1em" />{" "}
            {words.say(label(order.kind))}
          </button>
        ))}
      </div>
      <Counters id={`${id}-recon`} kind="recon" />
      <Counters id={`${id}-assault`} kind="assault" />
    </section>
  );
}
