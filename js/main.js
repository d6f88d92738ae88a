// Wiring only. Data goes one way: tap → link → engine → save → store → screen.
import { runAutoplay } from "./app/autoplay.js";
import { runControls } from "./app/controls.js";
import { runEmbedded } from "./app/embedded.js";
import { takeMoves } from "./app/moves.js";
import { runOffline } from "./app/offline.js";
import { linkOtherPages } from "./app/other-pages.js";
import { createStore } from "./app/store.js";
import { ownQuery } from "./browser/address.js";
import { keepSettings } from "./browser/settings.js";
import { createSound } from "./browser/sound.js";
import { startPage } from "./browser/start.js";
import { createStorage } from "./browser/storage.js";
import { keepScreenOn } from "./browser/wake.js";
import { createEngine } from "./engine/client.js";
import { runSession } from "./session/index.js";
import { mountForSlapGames } from "./session/mounting.js";
import { runDialogs } from "./ui/dialogs.js";
import { drawLoading } from "./ui/loading.js";
import { createMotion } from "./ui/motion.js";
import { drawNotices } from "./ui/notices.js";
import { runPresenter } from "./ui/presenter.js";
import { createTable } from "./ui/table.js";
import { noticeWords } from "./ui/words.js";

startPage(() => {
  const query = ownQuery();
  const store = createStore();
  const storage = createStorage(() => store.notify(noticeWords.noStorage));
  const engine = createEngine("war.engine.commands", (status) => store.set({ engine: status }));
  const table = createTable();
  const motion = createMotion(table);
  const parts = { store, engine, storage, query, table, motion, sound: createSound(store) };

  keepSettings(parts);
  keepScreenOn(store);
  drawNotices(store);
  drawLoading(parts);
  runDialogs(store);
  runControls(parts);
  linkOtherPages(parts);
  runAutoplay(store);
  takeMoves(parts);
  mountForSlapGames(parts); // Before the presenter, which must find it mounted.
  runPresenter(parts);
  if (query.embed) runEmbedded(parts);
  const takeUpdate = runOffline(parts);
  runSession(parts, takeUpdate);
});
