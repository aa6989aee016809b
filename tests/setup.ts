// Runs before each test file, even where the files share their modules.

import { afterAll } from "vitest";
import { removeFolders } from "./temporary-folder.ts";

afterAll(removeFolders);
