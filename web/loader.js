// What must work without the wasm: starting it, the first question, the crash screen with its raw export, and updates.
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

  // The app draws in the body's first child, which is out of sight while the splash screen asks its question.
  const splash = byId("splash"), question = splash.querySelector("form");
  const returning = navigator.serviceWorker?.controller;
  // A return visit is too short for a splash screen, and drawing it would lengthen it.
  splash.hidden = !!returning;
  question.hidden = !!returning || !["", "#", "#/"].includes(location.hash);
  document.body.classList.toggle("asking", !question.hidden);

  let sent = false;
  const natures = [...question.querySelectorAll(".chip")];
  for (const chosen of natures) chosen.onclick = () => natures.forEach((chip) => chip.setAttribute("aria-pressed", chip === chosen));
  question.onsubmit = (event) => {
    event.preventDefault();
    sent = byId("waiting").hidden = true;
    byId("noted").hidden = false;
  };

  // An accent being composed, or a button being pressed, would be lost with its element.
  const gestures = new Set();
  let whenStill = null;
  const tryStill = () => gestures.size || whenStill?.();
  for (const [begins, ...ends] of [["compositionstart", "compositionend"], ["pointerdown", "pointerup", "pointercancel", "contextmenu"]]) {
    question.addEventListener(begins, () => gestures.add(begins));
    // After a pause, for the input or the click that follows.
    for (const end of ends) addEventListener(end, () => gestures.delete(begins) && setTimeout(tryStill));
  }

  // giveWay shows the app, and gives the answer so far to its own form as the user would.
  const giveWay = () => {
    const form = !question.hidden && document.body.firstElementChild.querySelector("form.question");
    const twin = (control) => form.elements[[...question.elements].indexOf(control)];
    // Reading or setting the scroll lays the page out at once, so neither is done without need.
    const scrolled = form && scrollY;
    document.body.classList.remove("asking");
    if (form) {
      const name = question.elements[0];
      twin(name).value = name.value;
      twin(name).dispatchEvent(new Event("input", { bubbles: true }));
      twin(question.querySelector("[aria-pressed=true]")).click();
      twin(name).setSelectionRange(name.selectionStart, name.selectionEnd, name.selectionDirection);
      // While the old field is still there, so that a phone keeps its keyboard open.
      twin(document.activeElement)?.focus({ preventScroll: true });
    }
    splash.remove();
    if (scrolled) scrollTo(0, scrolled);
    if (form && sent) form.querySelector("[type=submit]").click();
  };

  const crash = (cause) => {
    splash.remove();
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

  const go = new Go();
  const fetchFile = async (name, options) => {
    const response = await fetch(FILES[name], options);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    return response;
  };

  // The program is two modules (see app/site/split.go). The first starts it, and the rest follows once it is ready.
  let first, restBytes, whole = false;
  const restDownload = new AbortController();
  const join = (module) => {
    if (whole) return;
    // Instantiating it puts its functions in the first one's table, from which it also takes those that it calls.
    new WebAssembly.Instance(module, { ...go.importObject, first, slots: new Proxy({}, { get: (_, slot) => first.table.get(Number(slot)) }) });
    whole = true;
    restBytes = null;
    performance.mark("aube-whole");
  };
  const loadRest = async () => {
    if (whole) return;
    restBytes ||= await (await fetchFile("rest.wasm", { signal: restDownload.signal })).arrayBuffer();
    if (!whole) join(await WebAssembly.compile(restBytes));
  };
  const fetchRestNow = () => {
    restDownload.abort();
    const request = new XMLHttpRequest();
    // Under the same address, Chromium's cache would have it wait 20 s for the other request, aborted or not.
    request.open("GET", `${FILES["rest.wasm"]}?now`, false);
    // A request that blocks can only give text. In this charset, the low byte of each character is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`${request.status} ${request.responseURL}`);
    const text = request.responseText, bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  };
  // The first module calls this on its way into the rest, and cannot be paused: if the user is quicker than the download, it blocks.
  const needRest = () => {
    try {
      if (!whole) join(new WebAssembly.Module(restBytes || fetchRestNow()));
    } catch (error) {
      go.exited = true; // it has stopped in the middle of a call, and must not be resumed
      crash(error);
      throw error;
    }
  };

  let early = openDatabase();
  // Someone who has been here before, on a host that cannot keep the app offline, is not asked again.
  if (!question.hidden) early.then((db) => settled(db.transaction("records").objectStore("records").count())).then((n) => question.hidden = n > 0, () => {});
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
      new Promise((still) => { whenStill = still; tryStill(); }).then(() => {
        giveWay();
        performance.mark("aube-ready");
        // One after the other, so that nothing slows the start, and no file is downloaded twice.
        setTimeout(() => loadRest().catch(() => {}).then(register));
      });
    },
  };

  const start = async () => {
    // Straight from the offline cache if it is there, which is quicker than through the service worker.
    const cached = async (name) => returning && (await caches.match(FILES[name], { ignoreVary: true }).catch(() => {}))?.arrayBuffer();
    const [kept, keptRest] = [cached("app.wasm"), cached("rest.wasm")];
    const imports = { ...go.importObject, loader: { needRest } };
    const source = await kept || await fetchFile("app.wasm");
    // Streaming compiles during the download, but needs the right type from the host.
    const { instance } = await (source.headers?.get("Content-Type") === "application/wasm"
      ? WebAssembly.instantiateStreaming(source, imports)
      : WebAssembly.instantiate(await source.arrayBuffer?.() ?? source, imports));
    first = instance.exports;
    restBytes = await keptRest;
    // The app never returns, and an exception out of the wasm leaves it unusable.
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crash(event.error));
    await go.run(instance);
    throw new Error("panic");
  };
  start().catch(crash);
})();
