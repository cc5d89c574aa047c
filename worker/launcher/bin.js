#!/usr/bin/env node
// Plain JavaScript in old syntax, so that any Node gets as far as the version check.
import { requireNode } from "./node-version.js";

requireNode([[20, 0]]);
import(new URL("../../dist/cli.js", import.meta.url).href);
