/** `npm run soak` */
import { soak } from "./soak.ts";

const plan = { tables: 50, crowd: 18, kills: 10, killEveryMs: 20_000, outagesMs: [0, 11_000, 0, 0, 40_000] };
console.log(`Playing at ${plan.tables} tables through ${plan.kills} kills, which takes about six minutes…`);
const tally = await soak(plan);
console.table(tally);
const failures = tally.lost + tally.doubled + tally.matchesLost + tally.miscounted + tally.twoSeats + tally.errors;
process.exit(Math.min(tally.acknowledged, tally.matches, tally.roomResults) > 0 && failures === 0 ? 0 : 1);
