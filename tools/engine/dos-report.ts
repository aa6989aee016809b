/** Where the DOS in bios/ tells a host how far it is: physical addresses, and the values of `phase`. */
export const DOS_REPORT = { phase: 0x4f0, exitCode: 0x4f1, running: 1, ended: 2 } as const;
