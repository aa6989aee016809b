// How the engine keeps its pages, for the engine and for a host that reads them.

import { recordLayout } from "./record.ts";

/**
 * The size of a page's ring, and the size where memory is short: powers of two. `[page_bytes]` says which it is, and
 * page N's ring is at N times that in the segment `[pages_segment]`.
 */
export const PAGE_BYTES = 16_384;
export const SHORT_PAGE_BYTES = 8192;

/**
 * The array `pages` has one of these for each page. A position is a count of bytes ever written to the page, modulo
 * 65,536; the byte at a position is at that position modulo the ring's size.
 */
export const PAGE_RECORD = recordLayout("page", {
  /** The position of the end. With the next field it is a dword, which never goes back. */
  written: "word",
  written_high: "word",
  /** The oldest text that windows show. */
  start: "word",
  /** The end of the last whole paragraph. */
  complete: "word",
  /** The first text that no window has shown. */
  unseen: "word",
  /** The first text that stream mode has not printed. */
  unprinted: "word",
  ring_segment: "word",
});

/** The bits of `[scrolling_pending]`: why the windows do not show all that they are going to. */
export const SCROLLING_PENDING = { moving: 1, dogEar: 2, title: 4, regrouping: 8 } as const;
