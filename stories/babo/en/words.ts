// The words of the English text that no dictionary of the build has, and phrases that the catalogue has no row for.

import { synonyms, vocabulary } from "babo/story";

export const english_names = vocabulary({
  names: `hobbit halfling Baggins Oakenshield Thror Thrain Durin Rivendell Mirkwood Wilderland Arkenstone Orcrist
    Glamdring Smaug Gollum Beorn Elrond Bard Dain Bolg Roac Elvenking Carrock Ravenhill Greenwood Erebor Gimli Gondolin
    Esgaroth Laketown Lobelia Dropstitch Barrelback warg mithril orc elven dwarvish`,
});

/** "Nocked" is how a goblin spells it. */
export const uncommon_words = vocabulary({
  names: `beechwood boathook bowshot camomile chainmail crabapple daren't dearie dripstone eyrie fishbone flittermouse
    fourpence gaol gaoler grandad half-heartedly honeycake hoofprint ironbound keyring misspelt nocked ourself pinecone
    porterage raftsman redstart sandglass sevenfold skep spoked spyhole stewpot toothmark toymaker toyshop
    unpuckered waterskin waymark weathervane wingbeat`,
});

export const ways_to_make_a_campfire = synonyms({
  action: "make_fire",
  usages: [{ verbs: "+make_a_campfire +build_a_campfire +start_a_campfire +make_campfire +build_campfire" }],
});

export const ways_to_ring_at_a_door = synonyms({
  action: "ring_bell",
  usages: [{ verbs: "+ring_the_doorbell +ring_doorbell" }],
});
