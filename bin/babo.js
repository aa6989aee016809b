#!/usr/bin/env node
import { ensureBundle } from "./bundle.js";

await ensureBundle();
await import(new URL("../dist/babo.js", import.meta.url).href);
