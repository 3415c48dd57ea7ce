// The service worker of a hosted live page, which has the same name as this but for its ending.
const PAGE = self.location.href.replace(/\.js$/, ".html");
// In a full stadium a request may hang, and never fail.
const PATIENCE_MS = 3000;

async function fetchAndKeep() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  // Some hosts redirect to a name with no ending, and a redirected answer cannot be shown later.
  const page = new Response(await response.blob(), { headers: { "Content-Type": "text/html" } });
  await (await caches.open(PAGE)).put(PAGE, page.clone());
  return page;
}

async function latestOrKept() {
  const [latest, kept] = [fetchAndKeep(), await caches.match(PAGE)];
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return kept ? Promise.race([latest.catch(() => kept), tooLate]) : latest;
}

self.addEventListener("install", (event) => event.waitUntil(fetchAndKeep()));
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(latestOrKept());
});
