import { ApiError } from "./context.ts";

const ATTEMPTS = 3;

/** Makes a call to a Durable Object that is safe to repeat, and repeats it if the runtime says that may help. */
export async function withRetries<T>(noun: string, callOnNewStub: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await callOnNewStub();
    } catch (error) {
      const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
      if (overloaded) throw new ApiError(503, "overloaded", `That ${noun} is too busy. Try again shortly.`);
      if (!retryable || attempt === ATTEMPTS) throw error;
    }
  }
}
