// The service worker. Every release keeps its files in one cache, under names that hold a hash of their content.

import { PrecacheController } from 'workbox-precaching';
import { deleteOtherLanguageFiles, LANGUAGE_FOLDER, updateLanguages } from './language-cache';

declare const self: ServiceWorkerGlobalScope;

const PAGE = 'index.html';
const NETWORK_PATIENCE_MILLISECONDS = 3000;
const FIRST_SERVER_ERROR = 500;

const precache = new PrecacheController();
const manifest = self.__WB_MANIFEST.map((entry) => (typeof entry === 'string' ? { url: entry } : entry));
const languageFiles = manifest.map(({ url }) => url).filter((url) => url.startsWith(LANGUAGE_FOLDER));
precache.addToCacheList(manifest.filter(({ url }) => !languageFiles.includes(url)));

self.addEventListener('install', (event) => {
  void precache.install(event);
  event.waitUntil(updateLanguages(languageFiles, self.registration.active !== null));
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// A page that has just loaded sends a message to the newest worker: see `keepForOffline`.
self.addEventListener('message', (event) => {
  void self.skipWaiting();
  event.waitUntil(deleteEarlierReleases(event));
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (isPage(request)) event.respondWith(fetchPage(request));
  else if (request.method === 'GET' && request.mode !== 'navigate') event.respondWith(fetchFile(request));
});

function isPage({ mode, url }: Request): boolean {
  const { pathname } = new URL(url);
  return (
    mode === 'navigate' && ['./', PAGE].some((name) => new URL(name, location.href).pathname === pathname)
  );
}

/** The network comes first, so that a reload brings the newest release and `play FILE...` its boards. */
async function fetchPage(request: Request): Promise<Response> {
  // The browser's own cache may hold the page of a release whose files have gone.
  const reply = fetch(request, { cache: 'no-cache' });
  const timeout = new Promise<false>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MILLISECONDS, false));
  if (await Promise.race([arrivesWhole(reply), timeout])) return reply;
  return (await precache.matchPrecache(PAGE)) ?? reply;
}

async function arrivesWhole(reply: Promise<Response>): Promise<boolean> {
  try {
    const response = (await reply).clone();
    await response.arrayBuffer();
    return response.status < FIRST_SERVER_ERROR;
  } catch {
    return false;
  }
}

/** A tab may be of another release than this worker, so every cache is searched. */
async function fetchFile(request: Request): Promise<Response> {
  const key = precache.getCacheKeyForURL(request.url) ?? request.url;
  const kept = await caches.match(key, { ignoreVary: true });
  return kept ?? fetch(request);
}

/** Does nothing while another tab or a newer worker may need files that are not this release's. */
async function deleteEarlierReleases(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (tabs.length !== 1 || installing || waiting) return;
  await precache.activate(event);
  await deleteOtherLanguageFiles(languageFiles);
}
