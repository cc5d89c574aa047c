/** Work that can be done a step at a time, so that a page need not stand still for it. */
export type Steps<T> = Generator<void, T>;

export function finished<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
