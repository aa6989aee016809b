// The words of the English text that no dictionary of the build has.

import { vocabulary } from "babo/story";

export const english_names = vocabulary({
  names: `hobbit halfling Baggins Oakenshield Thror Thrain Durin Rivendell Mirkwood Wilderland Arkenstone Orcrist
    Glamdring Smaug Gollum Beorn Elrond Bard Dain Bolg Roac Elvenking Carrock Ravenhill Greenwood Erebor Gimli Gondolin
    Esgaroth Laketown Lobelia Dropstitch Barrelback warg mithril orc elven dwarvish`,
});

/** "Nocked" is how a goblin spells it. */
export const uncommon_words = vocabulary({
  names: `beechwood boathook camomile chainmail crabapple daren't dearie dripstone eyrie fishbone flittermouse fourpence
    gaol gaoler grandad half-heartedly honeycake hoofprint ironbound keyring misspelt nocked pinecone porterage
    raftsman redstart sandglass sevenfold skep spoked spyhole stewpot toothmark toymaker toyshop unpuckered waterskin waymark
    weathervane wingbeat bowshot ourself`,
});
