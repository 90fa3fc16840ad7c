import init, { page } from "./tammi.js";

await init();
page(new URL("worker.js", import.meta.url).href);
