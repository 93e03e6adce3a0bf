/** This browser's Web Push subscription. Each error's message is a sentence for the player. */

import { request } from "./requests.js";

/** The name under which the browser remembers that notifications are wanted. */
export const TICK = "alerts.notification";

const ROUTE = "/api/notices/push";
const BLOCKED = "This browser has not allowed notifications. Its site settings can change that.";
const INSECURE = "Browsers give notifications only to pages served over HTTPS or from localhost.";
const ABSENT =
  "This browser has no notifications. On an iPhone or iPad, choose Share, then Add to Home " +
  "Screen, and open Ardennes from there.";
const NO_SERVICE = "This browser could not reach its push service. A private window never can.";

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** Asks the player, so it must be called from a click. */
export async function permitted() {
  if (!isSecureContext) throw new Error(INSECURE);
  if (!("Notification" in window)) throw new Error(ABSENT);
  if ((await Notification.requestPermission()) !== "granted") throw new Error(BLOCKED);
}

export function subscribe() {
  return inTurn(async () => {
    if (Notification.permission !== "granted") throw new Error(BLOCKED);
    const { key } = await request(ROUTE);
    const subscription = await subscribeWith(key).catch(() => {
      throw new Error(NO_SERVICE);
    });
    await request(ROUTE, "PUT", subscription);
  });
}

export function unsubscribe() {
  return inTurn(async () => {
    await request(ROUTE, "DELETE");
    await (await current())?.unsubscribe().catch(() => false);
  });
}

/** The player can take it away in the browser's settings, and the server is not told. */
export async function current() {
  const registered = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return registered?.pushManager?.getSubscription().catch(() => null);
}

/** Shows a notification through the service worker. @param {string} title @param {NotificationOptions} options */
export async function inBackground(title, options) {
  const registered = await registration();
  await registered.showNotification(title, options);
  return (await registered.getNotifications({ tag: options.tag }))[0];
}

/** @param {string} key */
async function subscribeWith(key) {
  const { pushManager } = await registration();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  // An old one may be dead, or for a key that the server no longer has.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe(options);
}

async function registration() {
  await navigator.serviceWorker.register("/service-worker.js");
  return navigator.serviceWorker.ready;
}

/** So that ticking and unticking quickly ends as the tick does. @param {() => Promise<void>} step */
function inTurn(step) {
  const done = latest.then(step, step);
  latest = done;
  return done;
}
