// The button that turns notifications on or off in this browser.

const panel = document.getElementById("push");
const status = panel.querySelector("[role=status]");
const button = panel.querySelector("button");
const site = panel.dataset;
let isOn = false;
let isBusy = false;

class Refusal extends Error {}

function obstacle() {
  if (!isSecureContext) return "Notifications need HTTPS, and this page came over plain HTTP.";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return "This browser does not support notifications from this site.";
  }
  if (Notification.permission === "denied") {
    return "Notifications are blocked. Allow them in this browser’s settings for this site, then reload the page.";
  }
  return "";
}

function show(problem = "") {
  const stopped = obstacle();
  status.textContent = stopped || problem || `Notifications are ${isOn ? "on" : "off"} in this browser.`;
  button.textContent = `Turn notifications ${isOn ? "off" : "on"}`;
  button.parentElement.hidden = Boolean(stopped);
}

async function subscription() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

async function tell(address, fields) {
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: site.csrf });
  const response = await fetch(address, { method: "POST", body });
  if (response.status === 422) throw new Refusal(await response.text());
  if (response.status !== 204) throw new Refusal("That did not work. Reload the page and try again.");
}

async function turnOn() {
  // Safari asks only if this is the first thing that the click does.
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refusal("Notifications are off, because the browser did not get your permission.");
  }
  await navigator.serviceWorker.register(site.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be another user's, or made for another key.
  await (await subscription())?.unsubscribe();
  const fresh = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: site.key });
  const { endpoint, keys } = fresh.toJSON();
  await tell(site.subscribe, { endpoint, ...keys });
  isOn = true;
}

async function turnOff() {
  await tell(site.unsubscribe, {});
  isOn = false;
  // The site has stopped sending, whatever the push service says.
  subscription().then((old) => old?.unsubscribe()).catch(() => {});
}

button.addEventListener("click", async () => {
  if (isBusy) return;
  isBusy = true;
  status.textContent = "Waiting for the browser…";
  try {
    await (isOn ? turnOff() : turnOn());
    show();
  } catch (error) {
    show(error instanceof Refusal ? error.message : "This browser could not reach the site or its own push service.");
  }
  isBusy = false;
});

if (!obstacle() && site.endpoint) {
  const current = await subscription().catch(() => null);
  isOn = current?.endpoint === site.endpoint;
}
show();
