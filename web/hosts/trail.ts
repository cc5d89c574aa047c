import type { Trail } from "../host.ts";

/** One step of a trail. `opened` names the steps that led to it from its address's first. */
export interface Step {
  marks: Record<string, unknown>;
  opened: string[];
}

export const FIRST_STEP: Step = { marks: {}, opened: [] };

/** Where a host keeps its steps. */
interface Steps {
  /** A component that calls this follows it. */
  current(): Step;
  /** Runs `act` once any earlier `back` has arrived. */
  inTurn(act: (step: Step) => void): void;
  push(step: Step): void;
  replace(step: Step): void;
  back(steps: number): void;
}

export function trailOf({ current, inTurn, push, replace, back }: Steps): Trail {
  const marked = (step: Step, name: string, value: unknown): Step => ({
    ...step,
    marks: { ...step.marks, [name]: value },
  });
  return {
    read: <T>(name: string) => current().marks[name] as T | undefined,
    note: (name, value) => inTurn((step) => step.marks[name] !== value && replace(marked(step, name, value))),
    open: (name, value) =>
      inTurn((step) => {
        if (step.opened.includes(name)) replace(marked(step, name, value));
        else push({ ...marked(step, name, value), opened: [...step.opened, name] });
      }),
    close: (name) => inTurn(({ opened }) => opened.includes(name) && back(opened.length - opened.indexOf(name))),
  };
}
