import { useEffect, useMemo } from "preact/hooks";
import { identity } from "../app/identity.ts";
import { memberToken } from "../app/member.ts";
import { Visit } from "./visit.ts";

/** A visit that lasts as long as the component, or until the tab becomes another player. */
export function useVisit(id: string, play: () => boolean, name?: string): Visit {
  const visit = useMemo(() => new Visit(id, play(), name), [id, identity().key]);
  useEffect(() => () => visit.close(), [visit]);
  const token = memberToken.value;
  useEffect(() => {
    if (token) visit.renew(token);
  }, [token]);
  return visit;
}
