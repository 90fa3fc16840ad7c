import { initSync, worker } from "./tammi.js";

// The first message is the page's compiled module. Rust hears the rest.
addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module>} */ event) => {
    initSync({ module: event.data });
    worker();
  },
  { once: true },
);
