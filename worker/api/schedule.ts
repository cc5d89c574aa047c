/** A tournament's set time: checking one that is asked for, and its feed for calendars. */

import ical, { ICalEventStatus } from "ical-generator";
import type { TimeRequest } from "../game/protocol/options.ts";
import type { Parsed } from "../game/protocol/parse.ts";
import { ROOM_WAITS } from "../game/protocol/waits.ts";
import { isTimeZone } from "../room/core/calendar.ts";
import type { Timetable } from "../room/core/views.ts";

/** How often a calendar is asked to look again. */
const REFRESH_SECONDS = 3_600;

function faultIn({ startsAt, repeat, timeZone }: Partial<TimeRequest>, now: number): string | null {
  if (timeZone !== undefined && !isTimeZone(timeZone))
    return 'timeZone: must be the IANA name of a zone, such as "Europe/London"';
  if (startsAt === undefined) return repeat ? "startsAt: missing, and a tournament that repeats needs it" : null;
  if (startsAt <= now) return "startsAt: that time has passed; it is in epoch milliseconds";
  if (startsAt > now + ROOM_WAITS.furthestStartMs) return "startsAt: must be at most a year ahead";
  return repeat && timeZone === undefined ? "timeZone: missing, and a tournament that repeats needs it" : null;
}

export function checkTime<Time extends Partial<TimeRequest>>(time: Time, now: number): Parsed<Time> {
  const message = faultIn(time, now);
  return message ? { ok: false, message } : { ok: true, value: time };
}

/** An edition keeps its UID when it is moved, so a calendar moves the entry that it has. */
export function calendarOf({ title, revision, revisedAt, events }: Timetable, id: string, url: string): string {
  const name = title || "CIQ tournament";
  const entries = events.map(({ edition, startsAt, endsAt, isCalledOff }) => ({
    id: `${id}-${edition}@${new URL(url).hostname}`,
    sequence: revision,
    stamp: new Date(revisedAt),
    start: new Date(startsAt),
    end: new Date(endsAt),
    summary: name,
    description: url,
    url,
    status: isCalledOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  }));
  // The library escapes an event's text, but not the calendar's own name.
  const escaped = name.replace(/[\\;,]/g, "\\$&");
  return `${ical({ name: escaped, url, prodId: "//ciq-live//ciq-live//EN", ttl: REFRESH_SECONDS, events: entries })}\r\n`;
}
