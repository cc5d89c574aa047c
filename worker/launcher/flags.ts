import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { readSettings, type Settings } from "../protocol/variables.ts";

export const HELP = `Serves CIQ, the real-time card game, from this machine.

Usage: ciq-live [flags]      (in a checkout: npm start -- [flags])

  --port PORT        the port to listen on; 0 takes any that is free (8787)
  --host ADDRESS     the address to listen on; 0.0.0.0 opens it to your network (127.0.0.1)
  --data DIR         where tables are kept (.ciq-data)
  --var NAME=VALUE   sets RATE_LIMITS, KEEP_DAYS, EMBED_ORIGINS or PUBLIC_URL; repeatable
  --version          prints the version
  --help             prints this`;

export interface Flags {
  help: boolean;
  version: boolean;
  port: number;
  host: string;
  data: string;
  variables: Record<string, string>;
  settings: Settings;
}

/** Reads the command line over the variables of wrangler.toml. What it throws is fit to print. */
export function readFlags(args: string[], defaults: Record<string, string>): Flags {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: "boolean", short: "h", default: false },
      version: { type: "boolean", default: false },
      port: { type: "string", default: "8787" },
      host: { type: "string", default: "127.0.0.1" },
      data: { type: "string", default: ".ciq-data" },
      var: { type: "string", multiple: true, default: [] },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`--port must be a number from 0 to 65535, not "${values.port}"`);
  }
  for (const name of ["host", "data"] as const) if (values[name] === "") throw new Error(`--${name} must not be empty`);

  const variables = { ...defaults, ...Object.fromEntries(values.var.map((pair) => readVariable(pair, defaults))) };
  const settings = readSettings(variables);
  if (!settings.ok) throw new Error(`--var ${settings.message}`);

  const { help, version, host } = values;
  return {
    help,
    version,
    host,
    port: Number(values.port),
    data: resolve(values.data),
    variables,
    settings: settings.value,
  };
}

function readVariable(pair: string, known: Record<string, string>): [string, string] {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined) throw new Error(`--var takes NAME=VALUE, not "${pair}"`);
  if (!Object.hasOwn(known, name)) throw new Error(`--var ${name} is not one of ${Object.keys(known).join(", ")}`);
  return [name, value];
}
