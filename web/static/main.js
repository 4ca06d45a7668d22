// The page as a static host gives it.

import { start } from "../js/start.js";
import { keepForOffline } from "./offline.js";
import { askWorker } from "./workers.js";

const started = start(askWorker);
// On a first visit, the first puzzle comes before the files that it does not need.
if (!navigator.serviceWorker?.controller) await started;
await keepForOffline();
