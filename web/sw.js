// The service worker: one cache for each version, filled whole or not at all.
// The site builder puts VERSION and ASSETS (each address -> its SHA-256) before this.
"use strict";

// Several copies of Aube, and other apps, may share the origin: we only ever touch the caches of this scope.
const PREFIX = `aube ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = self.registration.scope;

const ours = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

const fetchAsset = async ([address, integrity]) => {
  // The browser's own copy will do if it has the right hash.
  const response = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(address);
  return [address, response];
};

const fetchPage = async () => {
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.text();
  // Hosts may rewrite a page, so it is checked by its version rather than by its hash.
  if (!response.ok || !html.includes(`data-version="${VERSION}"`)) throw new Error(PAGE);
  return [PAGE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } })];
};

self.addEventListener("install", (event) => event.waitUntil((async () => {
  const files = await Promise.all([fetchPage(), ...Object.entries(ASSETS).map(fetchAsset)]);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
})()));

self.addEventListener("message", (event) => event.data === "activate" && self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  await self.clients.claim();
  // A tab that still runs an older version keeps its files until a later update finds it gone.
  if ((await self.clients.matchAll()).length > 1) return;
  await Promise.all((await ours()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
})()));

const answer = async (request, address) => {
  const hit = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (hit || address === PAGE) return hit ?? fetch(request);
  for (const cacheName of await ours()) {
    const older = await caches.match(address, { cacheName, ignoreVary: true });
    if (older) return older;
  }
  return fetch(request);
};

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  if (event.request.method !== "GET") return;
  if (address === PAGE || address === PAGE + "index.html") event.respondWith(answer(event.request, PAGE));
  else if (address.startsWith(PAGE + "assets/") || address === PAGE + "manifest.webmanifest") event.respondWith(answer(event.request, address));
});
