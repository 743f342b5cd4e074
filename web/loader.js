// What must work without the wasm: starting it, the crash screen with its raw export, and updates.
// The site builder puts FILES (each file's name under web/ -> its address) and Go's wasm_exec.js before this.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "fr" || code === "en");
  document.documentElement.lang = spoken || "en";

  const download = (file) => {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  };

  const settled = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const openDatabase = async () => {
    const opening = indexedDB.open("aube", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    return settled(opening);
  };

  let waiting = null;
  let announce = () => {};
  const offer = (worker) => {
    // With no worker in control, this is the first install, not an update.
    if (!worker || !navigator.serviceWorker.controller) return;
    waiting = worker;
    announce();
  };
  const update = () => {
    // Another tab may already have switched to the new version.
    if (waiting?.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("activate");
  };
  let registering;
  const register = () => {
    registering ??= navigator.serviceWorker?.register("sw.js", { updateViaCache: "none" }).then((registration) => {
      const watch = () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => worker.state === "installed" && offer(worker));
      };
      offer(registration.waiting);
      watch();
      registration.addEventListener("updatefound", watch);
      // An installed app can stay open for weeks without ever loading its page again.
      document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    }).catch(() => {});
  };

  const crash = (cause) => {
    document.querySelector("dialog[open]")?.close();
    document.body.firstElementChild.inert = true;
    byId("cause").textContent = String(cause);
    byId("crash").hidden = false;
    byId("reload").focus();
    register(); // a newer version may be the cure
  };
  byId("reload").onclick = update;
  byId("dump").onclick = async () => {
    try {
      const store = (await openDatabase()).transaction("records").objectStore("records");
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      const records = Object.fromEntries(keys.map((key, i) => [key, String(values[i])]));
      download(new File([JSON.stringify({ aubeRaw: 1, records })], "aube.aube-raw.json", { type: "application/json" }));
    } catch (error) {
      byId("cause").textContent = String(error);
    }
  };

  let early = openDatabase();
  early.catch(() => {});
  window.aube = {
    files: FILES,
    // The first connection is opened here, during the download; the app opens another if it is lost.
    database() {
      const connection = early ?? openDatabase();
      early = null;
      return connection;
    },
    download,
    update,
    onUpdate(callback) {
      announce = callback;
      if (waiting) setTimeout(callback);
    },
    ready() {
      performance.mark("aube-ready");
      // Only now, so that filling the offline cache takes nothing from the first visit.
      setTimeout(register);
    },
  };

  const start = async () => {
    const go = new Go();
    // Straight from the offline cache if it is there, which is quicker than through the service worker.
    const returning = navigator.serviceWorker?.controller;
    // The wait is then too short for a splash screen, and drawing it would lengthen it.
    byId("splash").hidden = !!returning;
    const cached = returning && await caches.match(FILES["app.wasm"], { ignoreVary: true }).catch(() => {});
    const response = cached || await fetch(FILES["app.wasm"]);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    // Streaming compiles during the download, but needs the right type from the host. From the cache it only adds work.
    const { instance } = await (!cached && response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.instantiateStreaming(response, go.importObject)
      : WebAssembly.instantiate(await response.arrayBuffer(), go.importObject));
    // The app never returns, and an exception out of the wasm leaves it unusable.
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crash(event.error));
    await go.run(instance);
    throw new Error("panic");
  };
  start().catch(crash);
})();
