/** A room and a tournament with a crowd in each, for the soak. */
import { setTimeout as sleep } from "node:timers/promises";
import { joinRoom } from "../support/crowd.ts";

const LOOK_EVERY_MS = 1_000;

/** The names that have a seat at two of a room's tables, by the tables' own word. */
async function seatedTwice(api, id) {
  const { tables } = await api.getStandings(id);
  const summaries = await Promise.all(tables.map((table) => api.getTable(table.id)));
  const names = summaries.flatMap(({ seats }) => seats.flatMap(({ name, bot }) => (bot ? [] : name)));
  return names.filter((name, index) => names.indexOf(name) !== index);
}

async function allResults(api, id) {
  const results = [];
  for (let page = await api.getResults(id); page.length > 0; page = await api.getResults(id, results.length))
    results.push(...page);
  return results;
}

async function resultsAt(api, table) {
  let count = 0;
  const isMissing = (error) => (error.status === 404 ? null : Promise.reject(error));
  while (await api.getResult(table, count + 1).catch(isMissing)) count++;
  return Array.from({ length: count }, (_, index) => `${table} ${index + 1}`);
}

/** How many Results there are, and how many of them, or of the standings' rows, are not as the tables have them. */
async function audit(api, id, players) {
  const visited = new Set(players.flatMap(({ tables }) => tables));
  const filed = (await Promise.all([...visited].map((table) => resultsAt(api, table)))).flat();
  const results = await allResults(api, id);
  const { standings } = await api.getStandings(id, { period: "all" });
  const counted = results.map(({ table, match }) => `${table} ${match}`);
  const entries = results.flatMap(({ result }) => [...result.seats, ...result.left]);
  const pointsOf = (player) => entries.reduce((sum, entry) => sum + (entry.player === player ? entry.points : 0), 0);
  const faults = [
    ...filed.filter((one) => counted.filter((other) => other === one).length !== 1),
    ...results.filter(({ n }, index) => n !== index + 1),
    ...standings.filter(({ player, points }) => points !== pointsOf(player)),
  ];
  return { results: results.length, faults: faults.length };
}

/** `origin` is where the players connect. Gives a function that ends their play, and says what went wrong. */
export async function startCrowds(api, origin, size, pace) {
  const cup = await api.createTournament({ minutes: 180, options: { pace } });
  const ids = [(await api.openRoom("crowd", { pace, winsNeeded: 2 })).id, cup.id];
  const crowds = ids.map((id) =>
    Array.from({ length: size }, (_, index) => joinRoom(`${origin}/r/${id}`, `Guest ${index}`)),
  );
  await api.startTournament(cup.id, cup.organiser);

  let isOn = true;
  let twoSeats = 0;
  // Tables are asked one by one, so someone who moves meanwhile can seem to be at two. They must be so twice running.
  const watching = ids.map(async (id) => {
    for (let before = []; isOn; await sleep(LOOK_EVERY_MS)) {
      const now = await seatedTwice(api, id).catch(() => []);
      twoSeats += now.filter((name) => before.includes(name)).length;
      before = now;
    }
  });

  return async () => {
    while ((await api.getResults(cup.id)).length === 0) await sleep(LOOK_EVERY_MS / 4);
    await api.endTournament(cup.id, cup.organiser);
    while ((await api.getStandings(cup.id)).phase !== "over") await sleep(LOOK_EVERY_MS / 4);
    isOn = false;
    await Promise.all(watching);
    for (const player of crowds.flat()) player.close();
    // A Result may still be on its way, for as long as a table's first retry.
    for (let tries = 0; ; tries++) {
      const [room, tournament] = await Promise.all(ids.map((id, index) => audit(api, id, crowds[index])));
      const miscounted = room.faults + tournament.faults;
      if (miscounted === 0 || tries === 10)
        return { roomResults: room.results + tournament.results, miscounted, twoSeats };
      await sleep(LOOK_EVERY_MS);
    }
  };
}
