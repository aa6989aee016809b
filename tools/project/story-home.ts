// A story's home: the name under which the hosts keep its saves, and those of no other story.
//
// A UUID as the key says which story it is. Without one, two stories may agree in all but their folders, so each
// claims a home: NAME if that is free, else NAME-2 and so on. The claims are files in the user's data folder.

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, join } from "node:path";
import { writeAtomically } from "../base/atomic-write.ts";
import { STORIES_DIR, USER_FOLDERS } from "../base/paths.ts";
import { SAVE_HEADER, SAVE_SIGNATURE } from "../saves/format.ts";
import type { BuiltStory } from "./build.ts";
import { bundledStories } from "./story-folder.ts";

export type StoryIdentity = Pick<BuiltStory, "name" | "folder" | "storyKey" | "uuid">;

interface Claim {
  storyKey: number;
  folder: string;
  /** The folder's inode and time of birth, which stay when it is moved within its file system. */
  fingerprint: string;
  /** When the home was first claimed. What it held before then could have been written by any story of its name. */
  since: number;
}

const CLAIM_EXTENSION = ".json";
const READ_ONLY_CODES = ["EACCES", "EPERM", "EROFS"];

/** For a site, which knows nothing of the machine that it was made on. */
export function exportedHome({ name, storyKey, uuid }: StoryIdentity): string {
  return uuid ?? `${name}-${storyKey.toString(16).padStart(8, "0")}`;
}

/** The story's home on this machine. It may write a claim, so call it only for play that keeps saves. */
export function storyHome(story: StoryIdentity, dataFolder: string = USER_FOLDERS.data): string {
  if (story.uuid) return story.uuid;
  const claims = new Claims(dataFolder);
  const { name, storyKey, folder } = story;
  const { ino, birthtimeMs } = statSync(folder);
  const claim = { storyKey, folder, fingerprint: `${ino}:${birthtimeMs}`, since: Date.now() };
  if (folder === join(STORIES_DIR, name)) {
    claims.add(name, claim);
    return name;
  }

  const reserved = bundledStories();
  for (;;) {
    const all = claims.read();
    const sameKey = [...all].filter(([home, other]) => other?.storyKey === storyKey && !reserved.includes(home));
    const [home, earlier] =
      sameKey.find(([, other]) => other?.fingerprint === claim.fingerprint) ??
      sameKey.find(([, other]) => other?.folder === folder) ??
      // A folder that has come from another file system is a new one, and the old one is gone.
      sameKey.find(([, other]) => other && Math.floor(birthtimeMs) > other.since && !existsSync(other.folder)) ??
      [];
    if (home && earlier) {
      if (earlier.folder !== folder || earlier.fingerprint !== claim.fingerprint)
        claims.update(home, { ...claim, since: earlier.since });
      return home;
    }
    let free = name;
    for (let number = 2; all.has(free) || reserved.includes(free); number++) free = `${name}-${number}`;
    // Another `babo` may have been quicker, perhaps with this very story.
    if (claims.add(free, claim)) return free;
  }
}

/**
 * The folder of the story's saves on this machine. Stories of one name once shared the folder NAME, so a story whose
 * home is another starts with copies of the saves there that may be its own.
 */
export function savesFolderOf(story: StoryIdentity, dataFolder: string = USER_FOLDERS.data): string {
  const saves = join(dataFolder, "saves");
  const [own, shared] = [join(saves, storyHome(story, dataFolder)), join(saves, story.name)];
  if (existsSync(own) || !existsSync(shared)) return own;
  const owner = new Claims(dataFolder).read().get(story.name);
  const latest = owner?.storyKey === story.storyKey ? owner.since : Number.POSITIVE_INFINITY;
  const inherited = readdirSync(shared)
    .map((file) => join(shared, file))
    .filter((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats?.isFile() && Math.floor(stats.mtimeMs) <= latest && keyOfSave(file) === story.storyKey;
    });
  if (inherited.length > 0) unlessReadOnly(() => makeFolderOf(own, inherited));
  return own;
}

function keyOfSave(file: string): number | undefined {
  const bytes = readFileSync(file);
  const isSave =
    bytes.length >= SAVE_HEADER.name && bytes.toString("latin1", 0, SAVE_SIGNATURE.length) === SAVE_SIGNATURE;
  return isSave ? bytes.readUInt32LE(SAVE_HEADER.story) : undefined;
}

/** The folder appears with all its files or not at all, since one that is there is not filled again. */
function makeFolderOf(folder: string, files: readonly string[]): void {
  const temporary = mkdtempSync(`${folder}.`);
  try {
    for (const file of files)
      cpSync(file, join(temporary, basename(file)), { preserveTimestamps: true, dereference: true });
    renameSync(temporary, folder);
  } catch (error) {
    // Another `babo` may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

/** Where nothing can be written the game is still played, and tells of it when it is to be saved. */
export function unlessReadOnly(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!READ_ONLY_CODES.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

class Claims {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, "homes");
  }

  /** By home. A claim that is damaged says nothing, but its home stays taken. */
  read(): Map<string, Claim | undefined> {
    const files = existsSync(this.folder) ? readdirSync(this.folder).sort() : [];
    const homes = files.filter((file) => file.endsWith(CLAIM_EXTENSION)).map((file) => basename(file, CLAIM_EXTENSION));
    return new Map(homes.map((home) => [home, this.claimOf(home)]));
  }

  /** False if the home is taken. */
  add(home: string, claim: Claim): boolean {
    if (existsSync(this.fileOf(home))) return false;
    try {
      unlessReadOnly(() => {
        mkdirSync(this.folder, { recursive: true });
        writeAtomically(this.fileOf(home), JSON.stringify(claim), { replace: false });
      });
      return true;
    } catch (error) {
      if (existsSync(this.fileOf(home))) return false;
      throw error;
    }
  }

  update(home: string, claim: Claim): void {
    unlessReadOnly(() => writeAtomically(this.fileOf(home), JSON.stringify(claim)));
  }

  private claimOf(home: string): Claim | undefined {
    const text = readFileSync(this.fileOf(home), "utf8");
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  private fileOf(home: string): string {
    return join(this.folder, home + CLAIM_EXTENSION);
  }
}
