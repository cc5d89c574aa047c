import type { JSX } from "preact";
import { isolated, t } from "../i18n/index.ts";
import { roleOf } from "../table/view/port.tsx";
import { Emblem } from "../ui/emblem.tsx";
import type { TableContext } from "./context.ts";

/** Who is at the table, with the tally of matches won, and for the host a way to remove them. */
export function Players({ context: { session, controller } }: { context: TableContext }): JSX.Element {
  const { seats, you, host, phase } = controller.store.state.value;
  const { room, common } = t();
  const hosting = host !== null && host === you.seat;
  return (
    <ul class="players" aria-label={room.players}>
      {seats.map((seat, index) => (
        <li>
          <Emblem seat={index} />
          <bdi>{seat.name}</bdi>
          <small>
            {[
              index === you.seat && common.you,
              index === host && room.host,
              roleOf(seat),
              seat.matches && room.matchesWon(seat.matches),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
          {hosting && index !== host && (phase === "waiting" || !seat.bot) && (
            <button
              type="button"
              class="button quiet"
              aria-label={room.remove(isolated(seat.name))}
              onClick={() => session.send({ type: "remove", seat: index })}
            >
              {room.removeShort}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
