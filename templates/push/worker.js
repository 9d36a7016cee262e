{% load static %}// Shows what the site pushes. It has no fetch handler, so it never stands between a page and the site.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, text, link, tag } = event.data.json();
  const options = { body: text, data: link, tag, renotify: Boolean(tag), icon: "{% static 'favicon.svg' %}" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(new URL(event.notification.data, self.location).href));
});

async function visit(link) {
  const page = (url) => url.split("#")[0];
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => page(tab.url) === page(link));
  return open ? open.focus() : self.clients.openWindow(link);
}
