// Installing the service worker, and changing over to a new version.
//
// A version is kept whole, and a page never mixes two. A new one waits until the page is next opened or the user asks
// for it. Every open tab then reloads, which loses nothing, since its game is in its address and on the device.

import { button, byId, html } from "../js/dom.js";
import { tell } from "../js/toast.js";

export async function keepForOffline() {
  // There is none over plain HTTP, except on localhost, and in some private windows.
  const container = navigator.serviceWorker;
  if (!container) return;
  let isControlled = Boolean(container.controller);
  container.addEventListener("controllerchange", () => {
    if (isControlled) return location.reload();
    isControlled = true;
    tell("ninefold now works offline on this device.");
  });
  const registration = await container.register("service-worker.js").catch(() => undefined);
  if (!registration) return;

  const changeOver = () => registration.waiting?.postMessage("change over");
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => {
      if (!isControlled || !registration.waiting || document.getElementById("update")) return;
      const notice = html(
        "div",
        { id: "update", role: "status" },
        "A new version is ready.",
        button("Reload", changeOver),
      );
      byId("toast", HTMLElement).before(notice);
    });
  changeOver();
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
