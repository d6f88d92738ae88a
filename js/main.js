// Wiring only. Data goes one way: tap → link → engine → save → store → screen.
import { runAutoplay } from "./app/autoplay.js";
import { runControls } from "./app/controls.js";
import { runEmbedded } from "./app/embedded.js";
import { runMenu } from "./app/menu.js";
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
import { dealNewRound } from "./session/stale-notices.js";
import { noticeWords } from "./ui/control-words.js";
import { runDialogs } from "./ui/dialogs.js";
import { keepFocus } from "./ui/focus.js";
import { drawLoading } from "./ui/loading.js";
import { drawNotices } from "./ui/notices.js";
import { createPresenter } from "./ui/presenter.js";
import { shieldNewControls } from "./ui/shield.js";
import { createTable } from "./ui/table.js";

startPage(() => {
  const query = ownQuery();
  const store = createStore();
  const storage = createStorage(() => store.notify(noticeWords.noStorage));
  const engine = createEngine("war.engine.commands", (status) => store.set({ engine: status }));
  const table = createTable();
  const sound = createSound(store);
  const presenter = createPresenter({ store, table, sound });
  const parts = { store, engine, storage, query, table, presenter, sound };

  shieldNewControls();
  keepFocus();
  keepSettings(parts);
  keepScreenOn(store);
  drawNotices(store);
  drawLoading(parts);
  runDialogs(store);
  runControls(parts);
  runMenu(parts);
  linkOtherPages(parts);
  runAutoplay(store);
  takeMoves(parts);
  mountForSlapGames(parts); // Before the presenter, which must find it mounted.
  presenter.run();
  if (query.embed) runEmbedded(parts, () => dealNewRound(store, false));
  const takeUpdate = runOffline(parts);
  runSession(parts, takeUpdate);
});
