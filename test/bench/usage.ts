/** What a process has used, from Linux's /proc. */
import { readdirSync, readFileSync } from "node:fs";

/** Empty if the process or thread has ended meanwhile. */
function read(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch (error) {
    if (["ENOENT", "ESRCH", "ENOTDIR"].includes(error.code)) return "";
    throw error;
  }
}

/** User and system time of all its threads. Unlike `stat`, `schedstat` is not rounded to 10 ms. */
export function cpuMs(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  return threads.reduce((sum, id) => sum + Number(read(`${pid}/task/${id}/schedstat`).split(" ")[0]), 0) / 1e6;
}

export function residentMb(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(read(`${pid}/status`))[1]) / 1_024;
}

export function workerdUnder(parent) {
  const running = new RegExp(`^\\d+ \\(workerd\\) [^Z] ${parent} `);
  const pid = readdirSync("/proc").find((entry) => running.test(read(`${entry}/stat`)));
  if (!pid) throw new Error(`Process ${parent} runs no workerd`);
  return Number(pid);
}
