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
  byId("dump").onclick = () => {
    const failed = (error) => { byId("cause").textContent = String(error); };
    try {
      const opening = indexedDB.open("aube", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("records");
      opening.onerror = () => failed(opening.error);
      opening.onsuccess = () => {
        const store = opening.result.transaction("records").objectStore("records");
        const keys = store.getAllKeys();
        const values = store.getAll();
        store.transaction.onabort = () => failed(store.transaction.error);
        store.transaction.oncomplete = () => {
          const records = Object.fromEntries(keys.result.map((key, i) => [key, String(values.result[i])]));
          download(new File([JSON.stringify({ aubeRaw: 1, records })], "aube.aube-raw.json", { type: "application/json" }));
        };
      };
    } catch (error) {
      failed(error);
    }
  };

  window.aube = {
    files: FILES,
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
    const response = await fetch(FILES["app.wasm"]);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    // Streaming compiles during the download and lets the browser keep the compiled code, but needs the right type from the host.
    const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.instantiateStreaming(response, go.importObject)
      : WebAssembly.instantiate(await response.arrayBuffer(), go.importObject));
    // The app never returns, and an exception out of the wasm leaves it unusable.
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crash(event.error));
    await go.run(instance);
    throw new Error("panic");
  };
  start().catch(crash);
})();
