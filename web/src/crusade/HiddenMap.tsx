import { Icon } from "../art/Icon";
import { TilePicture } from "../board/TilePicture";
import { useWords } from "../locale";
import type { Offer } from "../protocol";
import type { Facing } from "../view";
import { boundsOf, gateOf, roomOf, within } from "./chart";
import "./chart.css";
import { termsOf, useCampaign } from "./context";
import { BlipFace, blipName } from "./Tokens";
import type { HiddenMap as Plan } from "./view";

/** One tile, without the half of its outer ring that is its neighbours'. */
export function Tile({ kit, tile, turns }: { kit: Plan["kit"]; tile: number; turns: number }) {
  const rows = useCampaign().catalogue.tiles[kit][tile] ?? [];
  const { width, height } = roomOf(rows, { column: 0, row: 0 });
  return (
    <svg class="chart-picture" viewBox={`0.5 0.5 ${width} ${height}`} aria-hidden="true">
      <TilePicture rows={rows} turns={turns} kit={kit} />
    </svg>
  );
}

interface Props {
  map: Plan;
  /** The way that the next tile is held. */
  turns?: number;
  /** What a click on a laid tile does. */
  offerAt?: (tile: number) => Offer | undefined;
}

/** The Tyranid player's map, with a ghost of the next tile wherever it may go. */
export function HiddenMap({ map, turns, offerAt }: Props) {
  const words = useWords();
  const { crusade, catalogue, offers, take } = useCampaign();
  const { kit, laid, next, entry } = map;
  const [drawing = []] = Object.values(catalogue.tiles[kit]);
  const rooms = new Map(laid.map((it) => [it.tile, roomOf(drawing, it)]));
  const gate = (tile: number, side: Facing) =>
    gateOf(rooms.get(tile) ?? roomOf(drawing, { column: 0, row: 0 }), side);

  const ghosts = new Map<string, { offer: Offer; column: number; row: number; turned: number }>();
  for (const offer of offers("lay")) {
    const [column = 0, row = 0, turned = 0] = termsOf(offer).map(Number);
    const place = `${column} ${row}`;
    if (turned === turns || !ghosts.has(place)) ghosts.set(place, { offer, column, row, turned });
  }
  const gates = offers("gate").map((offer) => {
    const [tile, side] = termsOf(offer) as [string, Facing];
    return { offer, tile, side, rect: gate(Number(tile), side) };
  });
  const way = entry && gate(entry.tile, entry.side);
  const rects = [
    ...rooms.values(),
    ...[...ghosts.values()].map((it) => roomOf(drawing, it)),
    ...gates.map(({ rect }) => rect),
    ...(way ? [way] : []),
  ];
  if (!rects.length) return null;
  const bounds = boundsOf(rects, 0.6);

  return (
    <div class="chart-frame">
      <div class="chart" style={{ "--wide": bounds.width, "--high": bounds.height }}>
        {laid.map((placement) => {
          const { tile } = placement;
          const offer = offerAt?.(tile);
          const name = words.say("campaign-tile", { kit, tile });
          const blips = crusade.hive?.blips.filter(({ id }) =>
            map.blips.some((it) => it.id === id && it.tile === tile),
          );
          return (
            <div
              key={tile}
              class="chart-tile"
              data-tile={tile}
              data-place
              data-anchor={tile === map.anchor && next !== null}
              data-revealed={map.revealed.includes(tile)}
              style={within(bounds, roomOf(drawing, placement))}
            >
              <Tile kit={kit} tile={tile} turns={placement.turns} />
              <b title={name}>
                {tile}
                {tile === map.objective && <Icon name="goal" size="1em" />}
                {map.revealed.includes(tile) && <Icon name="peek" size="1em" />}
              </b>
              <span class="chart-guard">
                {blips?.map((blip) => (
                  <span
                    key={blip.id}
                    class="token round"
                    data-seat="aliens"
                    role="img"
                    aria-label={blipName(words, blip)}
                    title={blipName(words, blip)}
                  >
                    <BlipFace {...blip} />
                  </span>
                ))}
                {map.cells.map((at, index) => at === tile && <Cell key={index} />)}
              </span>
              {offer && (
                <button
                  type="button"
                  class="chart-drop"
                  data-drop
                  aria-label={name}
                  onClick={() => take(offer)}
                />
              )}
            </div>
          );
        })}
        {[...ghosts].map(([place, ghost]) => (
          <button
            key={place}
            type="button"
            class="chart-ghost"
            data-lay={place}
            aria-label={words.say("campaign-lay", { column: ghost.column, row: ghost.row })}
            style={within(bounds, roomOf(drawing, ghost))}
            onClick={() => take(ghost.offer)}
          >
            <Tile kit={kit} tile={next ?? 0} turns={ghost.turned} />
            <Icon name="zoom-in" size="2em" />
          </button>
        ))}
        {gates.map(({ offer, tile, side, rect }) => (
          <button
            key={offer.actions.join()}
            type="button"
            class="chart-gate"
            data-side={side}
            aria-label={words.say("campaign-gate", { tile, side: words.say(`facing-${side}`) })}
            style={within(bounds, rect)}
            onClick={() => take(offer)}
          >
            <Icon name="walk" />
          </button>
        ))}
        {way && (
          <span
            class="chart-gate"
            data-side={entry.side}
            role="img"
            aria-label={words.say("campaign-entry")}
            title={words.say("campaign-entry")}
            style={within(bounds, way)}
          >
            <Icon name="walk" />
          </span>
        )}
      </div>
    </div>
  );
}

export function Cell() {
  const name = useWords().say("campaign-cell");
  return (
    <span class="token round teleport-cell" role="img" aria-label={name} title={name}>
      <Icon name="teleport" size="60%" />
    </span>
  );
}
