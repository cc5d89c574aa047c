import type { replay as english } from "../en/replay.ts";
import { n } from "./grammar.ts";

export const replay: typeof english = {
  title: (round) => `بازپخش دور ${n(round)}`,
  noRound: "این دور اینجا بازی نشده، یا دیگر نگهداری نمی‌شود.",
  hands: "دست همه",
  back: "یک حرکت عقب",
  forward: "یک حرکت جلو",
  play: "پخش",
  pause: "توقف",
  position: "حرکت",
  step: (step, steps) => `${n(step)} از ${n(steps)}`,
  nextRound: "دور بعد",
  toTable: "به میز",
  marks: (count) => `${n(count)} لحظهٔ مهم`,
  previousMark: "لحظهٔ مهم قبلی",
  nextMark: "لحظهٔ مهم بعدی",
  couldGoOut: (name) => `${name} می‌توانست تمام کند`,
  afterMove: (step) => (step === 0 ? "پس از پخش کارت" : `پس از حرکت ${n(step)}`),
  whatIf: "اگر…؟",
  playAnyMove: "هر حرکتی خواستید بکنید و نتیجه‌اش را ببینید.",
  wouldWin: "این حرکت دور را می‌برد.",
  ownCards: (before, after) => `کارت‌های شما از ${n(before)} به ${n(after)} می‌رسید.`,
  theirCards: (before, after) => `کارت‌های هدف از ${n(before)} به ${n(after)} می‌رسید.`,
  backToReplay: "بازگشت به بازپخش",
};
