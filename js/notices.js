// The notices page.
import { linkBack } from "./browser/way-back.js";

linkBack();
