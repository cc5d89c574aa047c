import type { embed as english } from "../en/embed.ts";

export const embed: typeof english = {
  taglineTurns: "بارتان را سر بندرهای دیگر خالی کنید. هر که زودتر خالی شود می‌برد.",
  quick: "سر یک میز عمومی بنشینید.",
  empty: "الان کسی اینجا نیست.",
  playing: "در حال بازی",
  badValue: (attribute) => `ویژگی «${attribute}» این بازی نادرست است.`,
};
