import type { ending as english } from "../en/ending.ts";
import { n } from "./grammar.ts";

export const ending: typeof english = {
  title: "پایان مسابقه",
  winningMove: "حرکت برنده",
  noWinningMove: "دور آخر بدون حرکت برنده تمام شد.",
  soFar: "بردها تا اینجا",
  matches: "مسابقه",
  rounds: "دور",
  awards: {
    shipment: (cards) => `بزرگ‌ترین محموله: ${n(cards)} کارت`,
    comeback: (cards) => `بهترین بازگشت: از ${n(cards)} کارت`,
    buried: (cards) => `بیشترین بار دریافتی: ${n(cards)} کارت`,
    chain: (cards) => `بلندترین زنجیره: ${n(cards)} کارت`,
    smuggler: (cards) => `سرقاچاقچی: ${n(cards)} کارت رد کرد`,
    saboteur: (times) => `سرخرابکار: ${n(times)} بار`,
    inspector: (times) => `سخت‌گیرترین بندر: ${n(times)} توقیف`,
  },

  offer: (changes) => `مسابقهٔ بعد: ${changes.join("؛ ")}؟`,
  offerHeadStart: (names, wins) => (wins > 0 ? `${n(wins)} برد آوانس برای ${names}` : `${names} بدون آوانس`),
  offerHints: (names) => `راهنمایی برای ${names}`,
  evenUp: "برابرش کن",
  handicapNote:
    "آوانس بردهایی است که بازیکن هر مسابقه را با آن‌ها شروع می‌کند. راهنمایی، حرکت خوب و راهِ بردن را نشانش می‌دهد.",
  headStartOf: (name) => `آوانس برای ${name}`,
  hintsFor: (name) => `راهنمایی برای ${name}`,

  goesOut: (name) => `${name} تمام کرد!`,
  dumped: (cards, name) => `یک حرکت ${n(cards)} کارت روی ${name} ریخت.`,
  sharePicture: "هم‌رسانی تصویر",
  copyPicture: "کپی تصویر",
  copyByHand: "این صفحه اجازهٔ کپی تصویر ندارد. از آن نماگرفت بگیرید یا پیوند بفرستید.",
  replayNote: "بازپخش، از همین حرکت",
  replayLink: "پیوند بازپخش",
  canYouFind: "پیدایش می‌کنی؟",
  puzzleNote: "«پیدایش می‌کنی؟» همین موقعیت به شکل معما، بدون نام کسی",
  puzzleLink: "پیوند معما",
  tooLucky: "این برد بیش از آن به شانس بسته بود که معما شود.",
  gamble: "اینجا هیچ حرکتی بردِ حتمی نیست. شانس با شماست.",
  found: "پیدایش کردید! این حرکت دور را می‌برد.",
  playForReal: "یک دور واقعی بازی کنید",
  damage: {
    missing: "این پیوند معمایی ندارد: بخشِ پس از # افتاده است. پیوند کامل را بخواهید.",
    cutShort: "پیوند این معما نصفه رسیده است. پیوند کامل را بخواهید.",
    altered: "بخشی از پیوند این معما عوض شده است. پیوند را دوباره بخواهید.",
    newer: "این معما با نسخهٔ تازه‌تری از بازی ساخته شده است. صفحه را دوباره باز کنید.",
  },
};
