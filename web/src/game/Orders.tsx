import { useWords } from "../locale";
import type { Order } from "../protocol";
import type { Seat } from "../view";
import { usePlay } from "./context";

/** The standing orders that could answer the pending question. */
export function PromptOrders() {
  const { prompt, status } = usePlay().scene;
  if (!prompt) return null;
  const orders = status.orders[prompt.seat]?.filter((order) => order.prompt === prompt.kind);
  return (
    <>
      {orders?.map((order) => (
        <StandingOrder key={order.id} seat={prompt.seat} order={order} />
      ))}
    </>
  );
}

export function StandingOrder({ seat, order }: { seat: Seat; order: Order }) {
  const words = useWords();
  const { session } = usePlay();
  const { id, choice, choices } = order;
  return (
    <label class="order">
      <span>{words.say(`order-${id}`)}</span>
      <select
        name={id}
        value={choice}
        onChange={({ currentTarget }) =>
          session.send({ type: "order", seat, id, choice: currentTarget.value })
        }
      >
        {choices.map((it) => (
          <option key={it} value={it}>
            {words.say(`order-${id}-${it}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
