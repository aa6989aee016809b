import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { runStep } from "./run-step.ts";
import { makeVendor } from "./vendor.ts";

/** Packs what `npm pack` would, with vendor/ added, and gives the file's path. The checkout itself gets no vendor/. */
export async function packRelease(folder: string): Promise<string> {
  const vendor = await makeVendor();
  const work = await mkdtemp(join(tmpdir(), "babo-release-"));
  try {
    await runStep(PACKAGE_ROOT, "npm", "pack", "--pack-destination", work);
    const [tarball = ""] = await readdir(work);
    await runStep(work, "tar", "-xzf", tarball);
    const staged = join(work, "package");
    await cp(vendor, join(staged, "vendor"), { recursive: true });
    const { scripts, devDependencies, ...manifest } = JSON.parse(await readFile(join(staged, "package.json"), "utf8"));
    manifest.files.push("vendor");
    await writeFile(join(staged, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    await mkdir(folder, { recursive: true });
    await runStep(staged, "npm", "pack", "--pack-destination", resolve(folder));
    return join(folder, tarball);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
