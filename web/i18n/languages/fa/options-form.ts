import type { optionsForm as english } from "../../en/options-form.ts";

export const optionsForm: typeof english = {
  level: "سطح",
  opponents: "حریف‌ها",
  seats: "جاها",
  pace: "سرعت",
  mode: "شیوه",
  winsNeeded: "بردهای لازم",
  opening: "شروع دسته مقاومت",
  openings: { "one-six": "یک کارت ۶", "six-cards": "شش کارت" },
  hints: "راهنمایی مجاز باشد",
};
