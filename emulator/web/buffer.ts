// Node's Buffer, which the floppy's and the records' code use, for the browser. The bundler injects it.

export { Buffer } from "buffer";
