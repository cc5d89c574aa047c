import { signal } from "@preact/signals";
import { host, perHost } from "../host.ts";

/** A component that reads `value` follows it. */
export interface Entry<T> {
  value: T;
}

/** An entry of the device's storage, which follows other tabs. A stored value that does not fit is ignored. */
export function stored<T>(name: string, fallback: T, fits: (value: unknown) => boolean): Entry<T> {
  const current = perHost(({ storage: { device } }) => {
    const read = (): T => {
      const value = device.read(name);
      return fits(value) ? (value as T) : fallback;
    };
    const current = signal(read());
    device.watch(name, () => {
      current.value = read();
    });
    return current;
  });
  return {
    get value() {
      return current().value;
    },
    set value(value) {
      if (value !== current().peek()) host().storage.device.write(name, value);
      current().value = value;
    },
  };
}
