import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isNotFound } from "../../client/api.ts";
import type { Summary } from "../../client/index.ts";
import { api } from "../../host.ts";
import { describeOptions, t } from "../../i18n/index.ts";
import { noted, outage } from "../../session/outage.ts";
import { documentsOf } from "../../session/remote-link.ts";
import { keepMatch } from "../../storage/history.ts";
import { forgetSeat, isStillHeld, type KeptSeat, keptSeats } from "../../storage/kept-seats.ts";
import { hasUnfinishedMatch } from "../../storage/local-tables.ts";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { Words } from "../../ui/controls/words.tsx";
import { usePolling } from "../../ui/loading/polling.ts";

const MOST_SHOWN = 12;

/** It shows no names, since a stranger can type anything. */
export function PublicTables(): JSX.Element | null {
  const tables = useSignal<Summary[]>([]);
  usePolling(async () => {
    tables.value = (await noted(api().listTables()).catch(() => [])).slice(0, MOST_SHOWN);
  });
  if (tables.value.length === 0) return null;
  const { home, common, room } = t();
  return (
    <section class="sheet">
      <h2>{home.tables}</h2>
      <ul class="listing">
        {tables.value.map((table, row) => {
          const people = table.seats.filter(({ bot }) => bot === null).length;
          return (
            // A row that moves is made anew, so that its links are guarded like any that have just appeared.
            <li key={`${row} ${table.id}`}>
              <p>
                <b>
                  <Words text={people > 0 ? home.people(people, table.options.seats) : room.freeSeat} />
                </b>
                <small>{describeOptions(table.options)}</small>
              </p>
              {people > 0 && (
                <Anchor class="button" to={`/t/${table.id}?watch`}>
                  {common.watch}
                </Anchor>
              )}
              {people < table.options.seats && (
                <Anchor class="button" to={`/t/${table.id}`}>
                  {common.join}
                </Anchor>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Forgets a seat whose match is over or that has been lost, and keeps the match if it ended while they were away. */
async function check(seat: KeptSeat): Promise<void> {
  try {
    const table = await api().getTable(seat.table);
    if (isStillHeld(seat, table) && table.phase !== "matchOver") return;
    await keepMatch(seat.table, documentsOf(seat.table), seat.lastMatch + 1, seat.player);
  } catch (error) {
    // With no answer, the seat may well be theirs still.
    if (!isNotFound(error)) return;
  }
  forgetSeat(seat.table);
}

/** The seat that the player has somewhere, if they do. */
export function useWayBack(): { to: string; isWaiting: boolean } | null {
  useEffect(() => {
    for (const seat of keptSeats()) void check(seat);
  }, []);
  const seats = outage.value ? [] : keptSeats().filter(({ phase }) => phase !== "matchOver");
  const seat = seats.find(({ phase }) => phase !== "waiting") ?? seats[0];
  if (seat) return { to: `/t/${seat.table}`, isWaiting: seat.phase === "waiting" };
  return hasUnfinishedMatch() ? { to: "/local", isWaiting: false } : null;
}
