import type { snippet as english } from "../en/snippet.ts";

export const snippet: typeof english = {
  title: "CIQ را در سایت خود بگذارید",
  intro: "گزینه‌ها را انتخاب کنید، همین‌جا امتحان کنید و دو خط را در صفحه‌تان بچسبانید.",
  room: "نام اتاق",
  accent: "رنگ تأکید",
  code: "تکه‌کد",
  preview: "پیش‌نمایش زنده",
  kind: "چه چیزی نشان داده شود",
  kinds: { room: "اتاقی برای بازی", daily: "معمای روز" },
};
