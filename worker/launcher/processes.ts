import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

const SHELL_CHECK_MS = 250;

/**
 * Makes sure that neither the launcher nor miniflare's workerd outlives the other. Miniflare cleans up after
 * an ordinary signal, but `kill -9` would leave workerd holding the port and the data.
 */
export function exitWithWorkerd(onExit: () => void): void {
  subscribe("child_process", (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => {
      if (!/workerd(\.exe)?$/.test(child.spawnfile)) return;
      // The reaper's input closes when this process dies, however it dies. Windows ends children by itself.
      const reaper = process.platform === "win32" ? null : spawn("sh", ["-c", `read _; kill -9 ${child.pid}`]);
      child.once("exit", () => {
        reaper?.kill("SIGKILL");
        onExit();
      });
    });
  });
}

/**
 * Ends the launcher when the `npm start` or `npx` that ran it is told to end. npm passes a signal to the shell that
 * runs the script, and some shells die of it without passing it on.
 */
export function exitWithNpm(): void {
  if (!/^["']?(ciq-live|node worker\/launcher\/bin\.js)[^&]*$/.test(process.env.npm_lifecycle_script ?? "")) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.kill(process.pid, "SIGTERM"), SHELL_CHECK_MS).unref();
}
