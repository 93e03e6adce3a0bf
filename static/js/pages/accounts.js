/** The account pages: passkeys, and sending a form only once. */

import { request } from "../requests.js";
import { byId } from "../widgets/dom.js";

/** @type {Record<string, string>} */
const EXPLANATIONS = {
  NotAllowedError: "No passkey was given. Try again, or use a password.",
  InvalidStateError: "This device already has a passkey for your account.",
};
// A passkey belongs to a host name, so an address in figures can have none.
const IN_FIGURES = /^[\d.]+$|^\[/;
const HAS_PASSKEYS = "toJSON" in (globalThis.PublicKeyCredential?.prototype ?? {});

if (HAS_PASSKEYS && !IN_FIGURES.test(location.hostname)) {
  for (const offer of document.querySelectorAll(".passkey")) offer.removeAttribute("hidden");
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.passkey) button.onclick = () => usePasskey(button);
  }
}

// Twice would make two recovery codes or invitations, and might show the one that was replaced.
let sending = false;
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (sending) event.preventDefault();
  sending = true;
  setTimeout(() => (sending = false), 3000); // in case the visitor stops the page loading
});
addEventListener("pageshow", () => (sending = false));

/** @param {HTMLButtonElement} button */
async function usePasskey(button) {
  const [purpose, refusal] = [button.dataset.passkey, byId("refusal")];
  const name = button.form?.elements.namedItem("name");
  if (purpose === "signup" && name instanceof HTMLInputElement && !name.reportValidity()) return;
  if (button.ariaDisabled === "true") return;
  const typed = new FormData(button.form ?? undefined);
  const fields = ["name", "invitation", "next"].map((field) => [field, typed.get(field) ?? ""]);
  /** @param {string} credential */
  const step = (credential) =>
    request(`/api/passkeys/${purpose}`, "POST", { ...Object.fromEntries(fields), credential });
  button.ariaDisabled = "true";
  refusal.hidden = true;
  try {
    const options = await step("");
    const credential = await (purpose === "signin" ? prove(options) : make(options));
    location.assign((await step(JSON.stringify(credential))).path);
  } catch (error) {
    const { name: kind, message } = /** @type {Error} */ (error);
    refusal.textContent = EXPLANATIONS[kind] ?? message;
    refusal.hidden = false;
    refusal.scrollIntoView({ block: "nearest" });
  } finally {
    button.ariaDisabled = null;
  }
}

/** @param {PublicKeyCredentialCreationOptionsJSON} options */
function make(options) {
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(options);
  return navigator.credentials.create({ publicKey });
}

/** @param {PublicKeyCredentialRequestOptionsJSON} options */
function prove(options) {
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(options);
  return navigator.credentials.get({ publicKey });
}
