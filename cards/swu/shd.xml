<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Gar Saxon, Viceroy of Mandalore" type="leader" printings="SHD 1" cost="6" power="4"
        hp="7" arena="ground" aspects="villainy vigilance"
        traits="Imperial, Mandalorian, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Qi'ra, I Alone Survived" type="leader" printings="SHD 2" cost="5" power="0" hp="8"
        arena="ground" aspects="villainy vigilance" traits="Underworld" unique="yes"
        keywords="Grit" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Finn, This is a Rescue" type="leader" printings="SHD 3" cost="5" power="4" hp="6"
        arena="ground" aspects="heroism vigilance" traits="Fringe, Trooper" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Rey, More Than a Scavenger" type="leader" printings="SHD 4" cost="6" power="2"
        hp="6" arena="ground" aspects="heroism vigilance" traits="Force, Fringe" unique="yes"
        keywords="Restore 3" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Hondo Ohnaka, That's Good Business" type="leader" printings="SHD 5" cost="6"
        power="3" hp="7" arena="ground" aspects="villainy command" traits="Underworld"
        unique="yes" keywords="Raid 1" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Jabba the Hutt, His High Exaltedness" type="leader" printings="SHD 6" cost="7"
        power="2" hp="12" arena="ground" aspects="villainy command" traits="Underworld, Hutt"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Moff Gideon, Formidable Commander" type="leader" printings="SHD 7" cost="5"
        power="3" hp="6" arena="ground" aspects="villainy command" traits="Imperial, Official"
        unique="yes" keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Boba Fett, Daimyo" type="leader" printings="SHD 8" cost="6" power="4" hp="7"
        arena="ground" aspects="command heroism" traits="Underworld" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Hunter, Outcast Sergeant" type="leader" printings="SHD 9" cost="7" power="5" hp="8"
        arena="ground" aspects="command heroism" traits="Fringe, Clone" unique="yes"
        keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Bossk, Hunting His Prey" type="leader" printings="SHD 10" cost="5" power="4" hp="6"
        arena="ground" aspects="villainy aggression" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Kylo Ren, Rash and Deadly" type="leader" printings="SHD 11" cost="4" power="5"
        hp="4" arena="ground" aspects="villainy aggression" traits="Force, First Order"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="Bo-Katan Kryze, Princess in Exile" type="leader" printings="SHD 12" cost="6"
        power="4" hp="7" arena="ground" aspects="heroism aggression" traits="Mandalorian"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Han Solo, Worth the Risk" type="leader" printings="SHD 13" cost="5" power="3" hp="6"
        arena="ground" aspects="heroism aggression" traits="Underworld" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Cad Bane, He Who Needs No Introduction" type="leader" printings="SHD 14" cost="6"
        power="2" hp="8" arena="ground" aspects="cunning villainy"
        traits="Underworld, Bounty Hunter" unique="yes" keywords="Raid 2" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Doctor Aphra, Rapacious Archaeologist" type="leader" printings="SHD 15" cost="5"
        power="2" hp="5" arena="ground" aspects="cunning villainy" traits="Fringe" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Fennec Shand, Honoring the Deal" type="leader" printings="SHD 16" cost="5" power="4"
        hp="4" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        keywords="Saboteur">
    <ability>action pay(1) exhaust: play(a unit cost le 4 hand, Ambush)</ability>
    <ability>epic: if(count(resource) ge 5) deploy</ability>
    <deployed>action: play(a unit cost le 4 hand, Ambush)</deployed>
  </card>
  <card name="Lando Calrissian, With Impeccable Taste" type="leader" printings="SHD 17" cost="4"
        power="2" hp="5" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="The Mandalorian, Sworn To The Creed" type="leader" printings="SHD 18" cost="6"
        power="4" hp="7" arena="ground" aspects="cunning heroism"
        traits="Mandalorian, Bounty Hunter" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Remnant Science Facility" type="base" printings="SHD 19" hp="30" aspects="vigilance"
        traits="Nevarro"/>
  <card name="Remote Village" type="base" printings="SHD 20" hp="30" aspects="vigilance"
        traits="Sorgan"/>
  <card name="Maz Kanata's Castle" type="base" printings="SHD 21" hp="30" aspects="command"
        traits="Takodana"/>
  <card name="Nevarro City" type="base" printings="SHD 22" hp="30" aspects="command"
        traits="Nevarro"/>
  <card name="Death Watch Hideout" type="base" printings="SHD 23" hp="30" aspects="aggression"
        traits="Concordia"/>
  <card name="Spice Mines" type="base" printings="SHD 24" hp="30" aspects="aggression"
        traits="Kessel"/>
  <card name="Coronet City" type="base" printings="SHD 25" hp="30" aspects="cunning"
        traits="Corellia"/>
  <card name="Jabba's Palace" type="base" printings="SHD 26" hp="30" aspects="cunning"
        traits="Tatooine"/>
  <card name="Hylobon Enforcer" type="unit" printings="SHD 27" cost="1" power="1" hp="4"
        arena="ground" aspects="villainy vigilance" traits="Underworld" keywords="Grit"
        encoded="no"/>
  <card name="Doctor Pershing, Experimenting With Life" type="unit" printings="SHD 28" cost="2"
        power="0" hp="5" arena="ground" aspects="villainy vigilance" traits="Imperial"
        unique="yes" encoded="no"/>
  <card name="Pyke Sentinel" type="unit" printings="SHD 29" cost="2" power="2" hp="3"
        arena="ground" aspects="villainy vigilance" traits="Underworld" keywords="Sentinel"/>
  <card name="The Client, Dictated by Discretion" type="unit" printings="SHD 31" cost="3"
        power="2" hp="5" arena="ground" aspects="villainy vigilance" traits="Imperial, Official"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Lom Pyke, Dealer in Truths" type="unit" printings="SHD 32" cost="4" power="4" hp="6"
        arena="ground" aspects="villainy vigilance" traits="Underworld" unique="yes"
        smuggle="5 vigilance villainy" encoded="no"/>
  <card name="Synara San, Loyal to Kragan" type="unit" printings="SHD 33" cost="4" power="3"
        hp="6" arena="ground" aspects="villainy vigilance" traits="Underworld" unique="yes"
        keywords="Grit" encoded="no"/>
  <card name="Supercommando Squad" type="unit" printings="SHD 34" cost="5" power="4" hp="4"
        arena="ground" aspects="villainy vigilance" traits="Imperial, Mandalorian, Trooper"
        keywords="Shielded" encoded="no"/>
  <card name="Clan Saxon Gauntlet" type="unit" printings="SHD 35" cost="6" power="4" hp="5"
        arena="space" aspects="villainy vigilance" traits="Mandalorian, Vehicle, Transport"
        keywords="Sentinel" encoded="no"/>
  <card name="First Light, Headquarters of the Crimson Dawn" type="unit" printings="SHD 36"
        cost="7" power="4" hp="7" arena="space" aspects="villainy vigilance"
        traits="Underworld, Vehicle, Transport" unique="yes" keywords="Grit"
        smuggle="7 vigilance villainy" encoded="no"/>
  <card name="Supreme Leader Snoke, Shadow Ruler" type="unit" printings="SHD 37" cost="8"
        power="6" hp="6" arena="ground" aspects="vigilance villainy"
        traits="Force, First Order, Official" unique="yes" encoded="no"/>
  <card name="Brutal Traditions" type="upgrade" printings="SHD 38" cost="2" upgrade="+1/+2"
        aspects="villainy vigilance" traits="Learned" encoded="no"/>
  <card name="Calculated Lethality" type="event" printings="SHD 39" cost="4"
        aspects="vigilance villainy" traits="Tactic" encoded="no"/>
  <card name="Clan Wren Rescuer" type="unit" printings="SHD 40" cost="2" power="1" hp="2"
        arena="ground" aspects="heroism vigilance" traits="Mandalorian, Trooper" encoded="no"/>
  <card name="Kuiil, I Have Spoken" type="unit" printings="SHD 41" cost="2" power="2" hp="3"
        arena="ground" aspects="heroism vigilance" traits="Fringe" unique="yes"
        keywords="Restore 1" encoded="no"/>
  <card name="Concord Dawn Interceptors" type="unit" printings="SHD 42" cost="3" power="1" hp="4"
        arena="space" aspects="heroism vigilance" traits="Mandalorian, Vehicle, Fighter"
        keywords="Sentinel" encoded="no"/>
  <card name="Village Protectors" type="unit" printings="SHD 43" cost="3" power="2" hp="2"
        arena="ground" aspects="heroism vigilance" traits="Fringe" keywords="Sentinel, Shielded"/>
  <card name="Razor Crest, Reliable Gunship" type="unit" printings="SHD 44" cost="4" power="3"
        hp="4" arena="space" aspects="vigilance heroism" traits="Mandalorian, Vehicle, Transport"
        unique="yes" keywords="Restore 2" encoded="no"/>
  <card name="Rose Tico, Dedicated to the Cause" type="unit" printings="SHD 45" cost="4" power="2"
        hp="6" arena="ground" aspects="heroism vigilance" traits="Resistance" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Rey, Keeping the Past" type="unit" printings="SHD 46" cost="5" power="4" hp="7"
        arena="ground" aspects="vigilance heroism" traits="Force, Resistance" unique="yes"
        encoded="no"/>
  <card name="The Armorer, Survival Is Strength" type="unit" printings="SHD 47" cost="5" power="3"
        hp="5" arena="ground" aspects="heroism vigilance" traits="Mandalorian" unique="yes"
        encoded="no"/>
  <card name="Gentle Giant" type="unit" printings="SHD 48" cost="6" power="2" hp="8"
        arena="ground" aspects="heroism vigilance" traits="Wookiee" keywords="Grit" encoded="no"/>
  <card name="The Mandalorian, Wherever I Go, He Goes" type="unit" printings="SHD 49" cost="6"
        power="5" hp="6" arena="ground" aspects="vigilance heroism"
        traits="Mandalorian, Bounty Hunter" unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Chewbacca, Pykesbane" type="unit" printings="SHD 50" cost="8" power="4" hp="10"
        arena="ground" aspects="heroism vigilance" traits="Underworld, Wookiee" unique="yes"
        keywords="Grit" smuggle="9 aggression heroism" encoded="no"/>
  <card name="Mystic Reflection" type="event" printings="SHD 51" cost="1"
        aspects="heroism vigilance" traits="Force" encoded="no"/>
  <card name="Sugi, Hired Guardian" type="unit" printings="SHD 52" cost="4" power="4" hp="6"
        arena="ground" aspects="vigilance vigilance" traits="Underworld, Bounty Hunter"
        unique="yes" smuggle="6 vigilance" encoded="no"/>
  <card name="Second Chance" type="upgrade" printings="SHD 53" cost="4" upgrade="+0/+0"
        aspects="vigilance vigilance" traits="Gambit" encoded="no"/>
  <card name="Midnight Repairs" type="event" printings="SHD 54" cost="2"
        aspects="vigilance vigilance" traits="Tactic" encoded="no"/>
  <card name="Moisture Farmer" type="unit" printings="SHD 55" cost="1" power="0" hp="4"
        arena="ground" aspects="vigilance" traits="Fringe" keywords="Restore 2"/>
  <card name="Follower of The Way" type="unit" printings="SHD 56" cost="2" power="1" hp="3"
        arena="ground" aspects="vigilance" traits="Mandalorian" encoded="no"/>
  <card name="Rickety Quadjumper" type="unit" printings="SHD 57, LAW 115" cost="2" power="1"
        hp="3" arena="space" aspects="vigilance" traits="Fringe, Vehicle, Transport" encoded="no"/>
  <card name="Val, Loyal to the End" type="unit" printings="SHD 58" cost="2" power="2" hp="4"
        arena="ground" aspects="vigilance" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Embo, Stoic and Resolute" type="unit" printings="SHD 59" cost="3" power="3" hp="4"
        arena="ground" aspects="vigilance" traits="Underworld, Bounty Hunter" unique="yes"
        encoded="no"/>
  <card name="HWK-290 Freighter" type="unit" printings="SHD 60" cost="3" power="2" hp="5"
        arena="space" aspects="vigilance" traits="Vehicle, Transport"/>
  <card name="Wroshyr Tree Tender" type="unit" printings="SHD 61" cost="3" power="2" hp="4"
        arena="ground" aspects="vigilance" traits="Wookiee" keywords="Grit"/>
  <card name="Niima Outpost Constables" type="unit" printings="SHD 62" cost="4" power="2" hp="6"
        arena="ground" aspects="vigilance" traits="Fringe" keywords="Sentinel"/>
  <card name="Survivors' Gauntlet" type="unit" printings="SHD 64" cost="5" power="4" hp="6"
        arena="space" aspects="vigilance" traits="Mandalorian, Vehicle, Transport" encoded="no"/>
  <card name="Vigilant Pursuit Craft" type="unit" printings="SHD 65" cost="5" power="3" hp="5"
        arena="space" aspects="vigilance" traits="Vehicle, Transport" keywords="Sentinel"
        smuggle="7 vigilance"/>
  <card name="Fenn Rau, Protector of Concord Dawn" type="unit" printings="SHD 67" cost="6"
        power="5" hp="6" arena="ground" aspects="vigilance" traits="Mandalorian" unique="yes"
        encoded="no"/>
  <card name="Public Enemy" type="upgrade" printings="SHD 68" cost="0" upgrade="+0/+0"
        aspects="vigilance" traits="Bounty, Condition" encoded="no"/>
  <card name="Foundling" type="upgrade" printings="SHD 69" cost="1" upgrade="+1/+1"
        aspects="vigilance" traits="Mandalorian" encoded="no"/>
  <card name="Top Target" type="upgrade" printings="SHD 71" cost="1" upgrade="+0/+0"
        aspects="vigilance" traits="Bounty, Condition" encoded="no"/>
  <card name="Imprisoned" type="upgrade" printings="SHD 72" cost="2" upgrade="+0/+0"
        aspects="vigilance" traits="Condition, Law" encoded="no"/>
  <card name="Mandalorian Armor" type="upgrade" printings="SHD 73" cost="2" upgrade="+1/+3"
        aspects="vigilance" traits="Item, Armor" encoded="no"/>
  <card name="Vambrace Grappleshot" type="upgrade" printings="SHD 74" cost="2" upgrade="+2/+2"
        aspects="vigilance" traits="Item, Armor, Weapon" encoded="no"/>
  <card name="Covert Strength" type="event" printings="SHD 75" cost="1" aspects="vigilance"
        traits="Tactic" smuggle="3 vigilance" encoded="no"/>
  <card name="Unexpected Escape" type="event" printings="SHD 76" cost="1" aspects="vigilance"
        traits="Trick" encoded="no"/>
  <card name="Evidence of the Crime" type="event" printings="SHD 77" cost="3" aspects="vigilance"
        traits="Trick" encoded="no"/>
  <card name="Fell the Dragon" type="event" printings="SHD 78" cost="4" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Rival's Fall" type="event" printings="SHD 79" cost="6" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Salacious Crumb, Obnoxious Pet" type="unit" printings="SHD 80" cost="1" power="1"
        hp="3" arena="ground" aspects="command villainy" traits="Underworld, Creature"
        unique="yes" encoded="no"/>
  <card name="Outland TIE Vanguard" type="unit" printings="SHD 82" cost="2" power="2" hp="1"
        arena="space" aspects="command villainy" traits="Imperial, Vehicle, Fighter" encoded="no"/>
  <card name="Phase-III Dark Trooper" type="unit" printings="SHD 84" cost="3" power="3" hp="3"
        arena="ground" aspects="villainy command" traits="Imperial, Droid, Trooper"
        keywords="Sentinel" encoded="no"/>
  <card name="Warbird Stowaway" type="unit" printings="SHD 86" cost="3" power="2" hp="3"
        arena="ground" aspects="villainy command" traits="Underworld" smuggle="4 command villainy"
        encoded="no"/>
  <card name="Crosshair, Following Orders" type="unit" printings="SHD 87" cost="4" power="2"
        hp="6" arena="ground" aspects="villainy command" traits="Imperial, Clone, Trooper"
        unique="yes" encoded="no"/>
  <card name="Ephant Mon, Head of Security" type="unit" printings="SHD 88" cost="5" power="4"
        hp="6" arena="ground" aspects="command villainy" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Pirate Battle Tank" type="unit" printings="SHD 89" cost="6" power="4" hp="6"
        arena="ground" aspects="villainy command" traits="Underworld, Vehicle, Tank"
        keywords="Sentinel" smuggle="7 command villainy"/>
  <card name="Maul, Shadow Collective Visionary" type="unit" printings="SHD 90" cost="7" power="7"
        hp="6" arena="ground" aspects="command villainy" traits="Force, Underworld" unique="yes"
        keywords="Ambush, Overwhelm" encoded="no"/>
  <card name="Jabba's Rancor, Pateesa" type="unit" printings="SHD 91" cost="8" power="9" hp="9"
        arena="ground" aspects="command villainy" traits="Underworld, Creature" unique="yes"
        encoded="no"/>
  <card name="Finalizer, Might of the First Order" type="unit" printings="SHD 92" cost="11"
        power="11" hp="11" arena="space" aspects="command villainy"
        traits="First Order, Vehicle, Capital Ship" unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Remnant Reserves" type="event" printings="SHD 93" cost="4"
        aspects="villainy command" traits="Supply" encoded="no"/>
  <card name="Palpatine's Return" type="event" printings="SHD 94" cost="6"
        aspects="villainy command" traits="Force, Plan" encoded="no"/>
  <card name="Clone Deserter" type="unit" printings="SHD 95" cost="1" power="2" hp="3"
        arena="ground" aspects="command heroism" traits="Fringe, Clone" keywords="Restore 1"
        encoded="no"/>
  <card name="Maz Kanata, Pirate Queen" type="unit" printings="SHD 96" cost="1" power="1" hp="1"
        arena="ground" aspects="command heroism" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Freetown Backup" type="unit" printings="SHD 97" cost="2" power="1" hp="4"
        arena="ground" aspects="command heroism" traits="Fringe" smuggle="4 command heroism"
        encoded="no"/>
  <card name="Sundari Peacekeeper" type="unit" printings="SHD 98" cost="3" power="1" hp="5"
        arena="ground" aspects="command heroism" traits="Mandalorian, Trooper"
        keywords="Raid 2, Restore 2"/>
  <card name="Echo, Restored" type="unit" printings="SHD 99" cost="4" power="4" hp="4"
        arena="ground" aspects="command heroism" traits="Fringe, Clone" unique="yes"
        keywords="Restore 2" encoded="no"/>
  <card name="Modded Cohort" type="unit" printings="SHD 100" cost="4" power="2" hp="4"
        arena="ground" aspects="command heroism" traits="Underworld" keywords="Ambush, Raid 2"/>
  <card name="Adelphi Patrol Wing" type="unit" printings="SHD 101" cost="5" power="4" hp="6"
        arena="space" aspects="command heroism" traits="New Republic, Vehicle, Fighter"
        encoded="no"/>
  <card name="The Marauder, Shuttling the Bad Batch" type="unit" printings="SHD 102" cost="5"
        power="4" hp="5" arena="space" aspects="command heroism"
        traits="Fringe, Vehicle, Transport" unique="yes" keywords="Ambush" encoded="no"/>
  <card name="General Rieekan, Defensive Strategist" type="unit" printings="SHD 103" cost="6"
        power="5" hp="7" arena="ground" aspects="command heroism" traits="Rebel, Official"
        unique="yes" encoded="no"/>
  <card name="Inspiring Mentor" type="upgrade" printings="SHD 104" cost="2" upgrade="+1/+1"
        aspects="command heroism" traits="Innate" encoded="no"/>
  <card name="Spark of Hope" type="event" printings="SHD 105" cost="2" aspects="command heroism"
        traits="Innate" encoded="no"/>
  <card name="Rule with Respect" type="event" printings="SHD 106" cost="4"
        aspects="command heroism" traits="Plan" encoded="no"/>
  <card name="Enterprising Lackeys" type="unit" printings="SHD 107" cost="4" power="5" hp="5"
        arena="ground" aspects="command command" traits="Underworld" smuggle="6 command command"
        encoded="no"/>
  <card name="Enforced Loyalty" type="event" printings="SHD 108" cost="2"
        aspects="command command" traits="Law" encoded="no"/>
  <card name="Endless Legions" type="event" printings="SHD 109" cost="14"
        aspects="command command" traits="Supply" encoded="no"/>
  <card name="Warzone Lieutenant" type="unit" printings="SHD 110" cost="1" power="2" hp="2"
        arena="ground" aspects="command" traits="Trooper"/>
  <card name="Collections Starhopper" type="unit" printings="SHD 111" cost="2" power="2" hp="2"
        arena="space" aspects="command" traits="Underworld, Vehicle, Fighter" smuggle="3 command"/>
  <card name="Gamorrean Retainer" type="unit" printings="SHD 112" cost="2" power="3" hp="2"
        arena="ground" aspects="command" traits="Underworld" encoded="no"/>
  <card name="Privateer Crew" type="unit" printings="SHD 113" cost="2" power="2" hp="2"
        arena="ground" aspects="command" traits="Underworld" smuggle="6 command" encoded="no"/>
  <card name="Scanning Officer" type="unit" printings="SHD 114" cost="2" power="2" hp="3"
        arena="ground" aspects="command" traits="Imperial, Official" encoded="no"/>
  <card name="Cobb Vanth, The Marshal" type="unit" printings="SHD 115" cost="3" power="3" hp="2"
        arena="ground" aspects="command" traits="Fringe, Official" unique="yes">
    <ability>when defeated: search(10, a unit cost le 2, discard(it) give(it, playable
      free))</ability>
  </card>
  <card name="Outlaw Corona" type="unit" printings="SHD 116" cost="3" power="3" hp="5"
        arena="space" aspects="command" traits="Underworld, Vehicle, Capital Ship">
    <ability>bounty: resource(top)</ability>
  </card>
  <card name="Reputable Hunter" type="unit" printings="SHD 117" cost="3" power="3" hp="4"
        arena="ground" aspects="command" traits="Bounty Hunter" encoded="no"/>
  <card name="Kihraxz Heavy Fighter" type="unit" printings="SHD 118" cost="4" power="3" hp="3"
        arena="space" aspects="command" traits="Vehicle, Fighter" keywords="Overwhelm"
        encoded="no"/>
  <card name="Weequay Pirate Gang" type="unit" printings="SHD 119" cost="4" power="3" hp="3"
        arena="ground" aspects="command" traits="Underworld" keywords="Ambush" smuggle="5 command"/>
  <card name="Discerning Veteran" type="unit" printings="SHD 120" cost="5" power="3" hp="4"
        arena="ground" aspects="command" traits="Bounty Hunter" encoded="no"/>
  <card name="Arquitens Assault Cruiser" type="unit" printings="SHD 122" cost="8" power="7" hp="8"
        arena="space" aspects="command" traits="Vehicle, Capital Ship" keywords="Ambush"
        encoded="no"/>
  <card name="Bounty Hunter's Quarry" type="upgrade" printings="SHD 123" cost="1" upgrade="+0/+0"
        aspects="command" traits="Bounty, Condition" encoded="no"/>
  <card name="Legal Authority" type="upgrade" printings="SHD 124" cost="2" upgrade="+0/+2"
        aspects="command" traits="Law" encoded="no"/>
  <card name="Price on Your Head" type="upgrade" printings="SHD 125" cost="2" upgrade="+0/+0"
        aspects="command" traits="Bounty, Condition" encoded="no"/>
  <card name="The Darksaber" type="upgrade" printings="SHD 126" cost="4" upgrade="+4/+3"
        aspects="command" traits="Mandalorian, Item, Weapon" unique="yes" encoded="no"/>
  <card name="Commission" type="event" printings="SHD 127" cost="1" aspects="command"
        traits="Supply" smuggle="3 command" encoded="no"/>
  <card name="Outflank" type="event" printings="SHD 128, TWI 123" cost="1" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Timely Intervention" type="event" printings="SHD 129" cost="1" aspects="command"
        traits="Tactic" smuggle="2 command" encoded="no"/>
  <card name="Moment of Glory" type="event" printings="SHD 130" cost="3" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Take Captive" type="event" printings="SHD 131, TWI 128" cost="3" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Choose Sides" type="event" printings="SHD 132" cost="7" aspects="command"
        traits="Plan" encoded="no"/>
  <card name="Dengar, The Demolisher" type="unit" printings="SHD 133" cost="1" power="2" hp="2"
        arena="ground" aspects="villainy aggression" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Guavian Antagonizer" type="unit" printings="SHD 134" cost="1" power="2" hp="3"
        arena="ground" aspects="villainy aggression" traits="Underworld, Trooper"
        keywords="Saboteur" encoded="no"/>
  <card name="Kylo's TIE Silencer, Ruthlessly Efficient" type="unit" printings="SHD 135" cost="2"
        power="3" hp="2" arena="space" aspects="villainy aggression"
        traits="First Order, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Death Watch Loyalist" type="unit" printings="SHD 136" cost="3" power="3" hp="3"
        arena="ground" aspects="villainy aggression" traits="Mandalorian, Trooper"
        keywords="Grit, Overwhelm"/>
  <card name="Punishing One, Dengar's Jumpmaster" type="unit" printings="SHD 137" cost="3"
        power="3" hp="4" arena="space" aspects="villainy aggression"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Jango Fett, Renowned Bounty Hunter" type="unit" printings="SHD 138" cost="4"
        power="3" hp="6" arena="ground" aspects="villainy aggression"
        traits="Underworld, Bounty Hunter" unique="yes" encoded="no"/>
  <card name="Krrsantan, Muscle for Hire" type="unit" printings="SHD 139" cost="5" power="3"
        hp="7" arena="ground" aspects="villainy aggression"
        traits="Underworld, Wookiee, Bounty Hunter" unique="yes" encoded="no"/>
  <card name="Trandoshan Hunters" type="unit" printings="SHD 140" cost="5" power="6" hp="4"
        arena="ground" aspects="villainy aggression" traits="Underworld, Bounty Hunter"
        keywords="Overwhelm" encoded="no"/>
  <card name="Kylo Ren, Killing the Past" type="unit" printings="SHD 141" cost="6" power="6"
        hp="7" arena="ground" aspects="aggression villainy" traits="Force, First Order"
        unique="yes" encoded="no"/>
  <card name="Pre Vizsla, Power Hungry" type="unit" printings="SHD 142" cost="7" power="8" hp="7"
        arena="ground" aspects="villainy aggression" traits="Mandalorian, Trooper" unique="yes"
        encoded="no"/>
  <card name="Ruthlessness" type="upgrade" printings="SHD 143" cost="1" upgrade="+2/+0"
        aspects="villainy aggression" traits="Innate" encoded="no"/>
  <card name="Give In to Your Anger" type="event" printings="SHD 144" cost="1"
        aspects="villainy aggression" traits="Innate" encoded="no"/>
  <card name="Headhunting" type="event" printings="SHD 145" cost="2" aspects="villainy aggression"
        traits="Tactic" encoded="no"/>
  <card name="Heroic Renegade" type="unit" printings="SHD 146" cost="2" power="2" hp="3"
        arena="ground" aspects="heroism aggression" traits="Underworld" keywords="Grit"/>
  <card name="Ketsu Onyo, Old Friend" type="unit" printings="SHD 147" cost="2" power="3" hp="2"
        arena="ground" aspects="heroism aggression"
        traits="Mandalorian, Underworld, Bounty Hunter" unique="yes" keywords="Saboteur"
        encoded="no"/>
  <card name="Cassian Andor, Rebellions Are Built On Hope" type="unit" printings="SHD 148"
        cost="3" power="3" hp="5" arena="ground" aspects="heroism aggression" traits="Rebel"
        unique="yes" smuggle="5 aggression heroism" encoded="no"/>
  <card name="Nite Owl Skirmisher" type="unit" printings="SHD 149" cost="3" power="4" hp="3"
        arena="ground" aspects="heroism aggression" traits="Mandalorian, Trooper"
        smuggle="5 aggression heroism"/>
  <card name="Koska Reeves, Loyal Nite Owl" type="unit" printings="SHD 150" cost="4" power="4"
        hp="5" arena="ground" aspects="heroism aggression" traits="Mandalorian, Trooper"
        unique="yes" encoded="no"/>
  <card name="Valiant Assault Ship" type="unit" printings="SHD 151" cost="4" power="3" hp="4"
        arena="space" aspects="heroism aggression" traits="Fringe, Vehicle, Transport"
        keywords="Saboteur" encoded="no"/>
  <card name="Desperado Freighter" type="unit" printings="SHD 152" cost="5" power="5" hp="6"
        arena="space" aspects="heroism aggression" traits="Underworld, Vehicle, Transport"/>
  <card name="Poe Dameron, Quick to Improvise" type="unit" printings="SHD 153" cost="5" power="6"
        hp="6" arena="ground" aspects="aggression heroism" traits="Resistance" unique="yes"
        encoded="no"/>
  <card name="Wrecker, Boom!" type="unit" printings="SHD 154" cost="6" power="7" hp="6"
        arena="ground" aspects="aggression heroism" traits="Fringe, Clone" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="Heroic Resolve" type="upgrade" printings="SHD 155" cost="1" upgrade="+1/+1"
        aspects="heroism aggression" traits="Innate" encoded="no"/>
  <card name="Cripple Authority" type="event" printings="SHD 156" cost="2"
        aspects="heroism aggression" traits="Trick" encoded="no"/>
  <card name="Bo-Katan Kryze, Fighting For Mandalore" type="unit" printings="SHD 157" cost="2"
        power="3" hp="3" arena="ground" aspects="aggression aggression"
        traits="Mandalorian, Trooper" unique="yes" encoded="no"/>
  <card name="Wild Rancor" type="unit" printings="SHD 158" cost="6" power="6" hp="8"
        arena="ground" aspects="aggression aggression" traits="Creature" keywords="Overwhelm"
        encoded="no"/>
  <card name="The Chaos of War" type="event" printings="SHD 159" cost="3"
        aspects="aggression aggression" traits="Plan" encoded="no"/>
  <card name="Reckless Gunslinger" type="unit" printings="SHD 160" cost="1" power="2" hp="1"
        arena="ground" aspects="aggression" traits="Underworld" smuggle="3 aggression"
        encoded="no"/>
  <card name="Stolen Landspeeder" type="unit" printings="SHD 161" cost="1" power="3" hp="2"
        arena="ground" aspects="aggression" traits="Underworld, Vehicle, Speeder" encoded="no"/>
  <card name="House Kast Soldier" type="unit" printings="SHD 162" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression" traits="Mandalorian, Trooper" keywords="Saboteur"/>
  <card name="Migs Mayfeld, Triggerman" type="unit" printings="SHD 163" cost="2" power="2" hp="2"
        arena="ground" aspects="aggression" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Rhokai Gunship" type="unit" printings="SHD 164" cost="2" power="2" hp="1"
        arena="space" aspects="aggression" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Unlicensed Headhunter" type="unit" printings="SHD 165" cost="2" power="3" hp="2"
        arena="space" aspects="aggression" traits="Underworld, Vehicle, Fighter"
        keywords="Saboteur" encoded="no"/>
  <card name="Wanted Insurgents" type="unit" printings="SHD 167" cost="3" power="4" hp="4"
        arena="ground" aspects="aggression" traits="Rebel">
    <ability>bounty: damage(2, a unit)</ability>
  </card>
  <card name="Hunting Nexu" type="unit" printings="SHD 168, SHD 168, LOF 162" cost="4" power="4"
        hp="4" arena="ground" aspects="aggression" traits="Creature" encoded="no"/>
  <card name="Clan Challengers" type="unit" printings="SHD 169" cost="5" power="3" hp="6"
        arena="ground" aspects="aggression" traits="Mandalorian, Trooper" keywords="Raid 3"
        encoded="no"/>
  <card name="IG-11, I Cannot Be Captured" type="unit" printings="SHD 170" cost="5" power="6"
        hp="5" arena="ground" aspects="aggression" traits="Droid, Bounty Hunter" unique="yes"
        encoded="no"/>
  <card name="Covetous Rivals" type="unit" printings="SHD 171" cost="6" power="5" hp="5"
        arena="ground" aspects="aggression" traits="Bounty Hunter" keywords="Grit" encoded="no"/>
  <card name="Krayt Dragon" type="unit" printings="SHD 172" cost="9" power="10" hp="10"
        arena="ground" aspects="aggression" traits="Creature" keywords="Overwhelm" encoded="no"/>
  <card name="Guild Target" type="upgrade" printings="SHD 173" cost="0" upgrade="+0/+0"
        aspects="aggression" traits="Bounty, Condition" encoded="no"/>
  <card name="Hotshot DL-44 Blaster" type="upgrade" printings="SHD 174" cost="1" upgrade="+2/+0"
        aspects="aggression" traits="Item, Weapon" smuggle="3 cunning" encoded="no"/>
  <card name="Armed to the Teeth" type="upgrade" printings="SHD 175" cost="2" upgrade="+2/+0"
        aspects="aggression" traits="Supply, Weapon" smuggle="4 aggression" encoded="no"/>
  <card name="Death Mark" type="upgrade" printings="SHD 176" cost="2" upgrade="+0/+0"
        aspects="aggression" traits="Bounty, Condition" encoded="no"/>
  <card name="Vambrace Flamethrower" type="upgrade" printings="SHD 177" cost="3" upgrade="+1/+1"
        aspects="aggression" traits="Item, Armor, Weapon" encoded="no"/>
  <card name="Daring Raid" type="event" printings="SHD 178, TWI 170" cost="1" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Desperate Attack" type="event" printings="SHD 179" cost="1" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Detention Block Rescue" type="event" printings="SHD 180" cost="3"
        aspects="aggression" traits="Gambit" encoded="no"/>
  <card name="Pillage" type="event" printings="SHD 181" cost="4" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Bravado" type="event" printings="SHD 182" cost="5" aspects="aggression"
        traits="Innate" encoded="no"/>
  <card name="Kintan Intimidator" type="unit" printings="SHD 183" cost="1" power="1" hp="4"
        arena="ground" aspects="villainy cunning" traits="Underworld" encoded="no"/>
  <card name="Bazine Netal, Spy for the First Order" type="unit" printings="SHD 184" cost="2"
        power="1" hp="3" arena="ground" aspects="villainy cunning" traits="Underworld"
        unique="yes" smuggle="4 cunning villainy" encoded="no"/>
  <card name="Doctor Evazan, Wanted on Twelve Systems" type="unit" printings="SHD 185" cost="2"
        power="3" hp="3" arena="ground" aspects="cunning villainy" traits="Underworld"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Hunter of the Haxion Brood" type="unit" printings="SHD 186" cost="3" power="4"
        hp="3" arena="ground" aspects="villainy cunning" traits="Underworld, Bounty Hunter"
        encoded="no"/>
  <card name="Lurking TIE Phantom" type="unit" printings="SHD 187" cost="3" power="2" hp="2"
        arena="space" aspects="villainy cunning" traits="Imperial, Vehicle, Fighter"
        keywords="Raid 2" encoded="no"/>
  <card name="4-LOM, Bounty Hunter for Hire" type="unit" printings="SHD 188" cost="4" power="4"
        hp="4" arena="ground" aspects="villainy cunning" traits="Underworld, Droid, Bounty Hunter"
        unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Slaver's Freighter" type="unit" printings="SHD 189" cost="5" power="4" hp="5"
        arena="space" aspects="villainy cunning" traits="Underworld, Vehicle, Transport"
        encoded="no"/>
  <card name="Zuckuss, Bounty Hunter for Hire" type="unit" printings="SHD 190" cost="5" power="6"
        hp="6" arena="ground" aspects="villainy cunning" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Xanadu Blood, Cad Bane's Reward" type="unit" printings="SHD 191" cost="6" power="4"
        hp="6" arena="space" aspects="villainy cunning" traits="Underworld, Vehicle, Fighter"
        unique="yes" keywords="Raid 2" encoded="no"/>
  <card name="Dryden Vos, Offering No Escape" type="unit" printings="SHD 192" cost="7" power="5"
        hp="7" arena="ground" aspects="villainy cunning" traits="Underworld" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Frozen in Carbonite" type="upgrade" printings="SHD 193" cost="3" upgrade="+0/+0"
        aspects="villainy cunning" traits="Condition" encoded="no"/>
  <card name="Triple Dark Raid" type="event" printings="SHD 194" cost="3"
        aspects="villainy cunning" traits="Tactic" encoded="no"/>
  <card name="Cartel Turncoat" type="unit" printings="SHD 195" cost="1" power="2" hp="3"
        arena="space" aspects="cunning heroism" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Grogu, Irresistible" type="unit" printings="SHD 196" cost="2" power="0" hp="5"
        arena="ground" aspects="cunning heroism" traits="Force" unique="yes" encoded="no"/>
  <card name="L3-37, Droid Revolutionary" type="unit" printings="SHD 197" cost="2" power="2"
        hp="2" arena="ground" aspects="cunning heroism" traits="Underworld, Droid" unique="yes"
        smuggle="4 cunning heroism" encoded="no"/>
  <card name="Omega, Part of the Squad" type="unit" printings="SHD 198" cost="2" power="2" hp="2"
        arena="ground" aspects="cunning heroism" traits="Fringe, Clone" unique="yes" encoded="no"/>
  <card name="Coruscant Dissident" type="unit" printings="SHD 199" cost="3" power="3" hp="4"
        arena="ground" aspects="cunning heroism" traits="Underworld, Twi'lek" encoded="no"/>
  <card name="Liberated Slaves" type="unit" printings="SHD 200" cost="3" power="3" hp="5"
        arena="ground" aspects="cunning heroism" traits="Fringe, Droid, Twi'lek, Wookiee"/>
  <card name="Principled Outlaw" type="unit" printings="SHD 201" cost="4" power="4" hp="4"
        arena="ground" aspects="cunning heroism" traits="Underworld" smuggle="6 cunning heroism"
        encoded="no"/>
  <card name="Qi'ra, Playing Her Part" type="unit" printings="SHD 202" cost="4" power="3" hp="5"
        arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Zorii Bliss, Valiant Smuggler" type="unit" printings="SHD 203" cost="5" power="4"
        hp="7" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        smuggle="6 cunning heroism" encoded="no"/>
  <card name="Millennium Falcon, Lando's Pride" type="unit" printings="SHD 204" cost="6" power="5"
        hp="5" arena="space" aspects="cunning heroism" traits="Underworld, Vehicle, Transport"
        unique="yes" smuggle="6 cunning heroism" encoded="no"/>
  <card name="Let the Wookiee Win" type="event" printings="SHD 205" cost="2"
        aspects="cunning heroism" traits="Trick" encoded="no"/>
  <card name="Spare the Target" type="event" printings="SHD 206" cost="3"
        aspects="cunning heroism" traits="Tactic" encoded="no"/>
  <card name="A New Adventure" type="event" printings="SHD 207" cost="2" aspects="cunning cunning"
        traits="Gambit" encoded="no"/>
  <card name="Final Showdown" type="event" printings="SHD 208" cost="6" aspects="cunning cunning"
        traits="Gambit" encoded="no"/>
  <card name="Criminal Muscle" type="unit" printings="SHD 209" cost="1" power="2" hp="1"
        arena="ground" aspects="cunning" traits="Underworld" encoded="no"/>
  <card name="Cloud-Rider" type="unit" printings="SHD 210" cost="2" power="3" hp="1"
        arena="ground" aspects="cunning" traits="Underworld" keywords="Ambush"/>
  <card name="Fugitive Wookiee" type="unit" printings="SHD 211" cost="2" power="3" hp="3"
        arena="ground" aspects="cunning" traits="Wookiee">
    <ability>bounty: exhaust(a unit)</ability>
  </card>
  <card name="Privateer Scyk" type="unit" printings="SHD 212" cost="2" power="2" hp="2"
        arena="space" aspects="cunning" traits="Fringe, Vehicle, Fighter" encoded="no"/>
  <card name="DJ, Blatant Thief" type="unit" printings="SHD 213" cost="3" power="3" hp="5"
        arena="ground" aspects="cunning" traits="Underworld" unique="yes"
        smuggle="7 cunning cunning" encoded="no"/>
  <card name="Frontier Trader" type="unit" printings="SHD 214" cost="3" power="2" hp="2"
        arena="ground" aspects="cunning" traits="Fringe, Jawa" encoded="no"/>
  <card name="Smuggler's Starfighter" type="unit" printings="SHD 215" cost="3" power="2" hp="2"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Transport"
        smuggle="4 cunning" encoded="no"/>
  <card name="Chain Code Collector" type="unit" printings="SHD 216" cost="4" power="4" hp="2"
        arena="ground" aspects="cunning" traits="Underworld, Bounty Hunter" keywords="Ambush"
        encoded="no"/>
  <card name="Tobias Beckett, I Trust No One" type="unit" printings="SHD 217" cost="4" power="4"
        hp="5" arena="ground" aspects="cunning" traits="Underworld" unique="yes"
        smuggle="5 vigilance" encoded="no"/>
  <card name="Resourceful Pursuers" type="unit" printings="SHD 218" cost="5" power="5" hp="6"
        arena="ground" aspects="cunning" traits="Bounty Hunter" keywords="Saboteur"/>
  <card name="Enfys Nest, Marauder" type="unit" printings="SHD 219" cost="6" power="5" hp="4"
        arena="ground" aspects="cunning" traits="Underworld" unique="yes" keywords="Ambush"
        encoded="no"/>
  <card name="Fennec Shand, Loyal Sharpshooter" type="unit" printings="SHD 220" cost="7" power="4"
        hp="6" arena="ground" aspects="cunning" traits="Underworld" unique="yes" keywords="Ambush"
        encoded="no"/>
  <card name="Wanted" type="upgrade" printings="SHD 221" cost="0" upgrade="+0/+0"
        aspects="cunning" traits="Bounty, Condition" encoded="no"/>
  <card name="Enticing Reward" type="upgrade" printings="SHD 222" cost="1" upgrade="+0/+0"
        aspects="cunning" traits="Bounty, Condition" encoded="no"/>
  <card name="Boba Fett's Armor" type="upgrade" printings="SHD 224" cost="2" upgrade="+2/+2"
        aspects="cunning" traits="Item, Armor" unique="yes" encoded="no"/>
  <card name="Jetpack" type="upgrade" printings="SHD 225" cost="2" upgrade="+2/+0"
        aspects="cunning" traits="Item, Armor" smuggle="4 cunning" encoded="no"/>
  <card name="Unrefusable Offer" type="upgrade" printings="SHD 226" cost="2" upgrade="+0/+0"
        aspects="cunning" traits="Bounty, Condition" encoded="no"/>
  <card name="Look the Other Way" type="event" printings="SHD 227" cost="0" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Bounty Posting" type="event" printings="SHD 228" cost="1" aspects="cunning"
        traits="Plan" encoded="no"/>
  <card name="Ma Klounkee" type="event" printings="SHD 229" cost="1" aspects="cunning"
        traits="Underworld, Trick" encoded="no"/>
  <card name="Swoop Down" type="event" printings="SHD 230" cost="1" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Relentless Pursuit" type="event" printings="SHD 232" cost="3" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Evacuate" type="event" printings="SHD 233" cost="6" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Incinerator Trooper" type="unit" printings="SHD 234" cost="2" power="2" hp="2"
        arena="ground" aspects="villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Ruthless Assassin" type="unit" printings="SHD 235" cost="2" power="3" hp="3"
        arena="ground" aspects="villainy" traits="Underworld, Bounty Hunter" keywords="Overwhelm"
        encoded="no"/>
  <card name="Black Sun Starfighter" type="unit" printings="SHD 237" cost="3" power="3" hp="2"
        arena="space" aspects="villainy" traits="Underworld, Vehicle, Fighter" keywords="Sentinel"/>
  <card name="Toro Calican, Ambitious Upstart" type="unit" printings="SHD 239" cost="3" power="3"
        hp="5" arena="ground" aspects="villainy" traits="Bounty Hunter" unique="yes" encoded="no"/>
  <card name="Hutt's Henchmen" type="unit" printings="SHD 240" cost="4" power="3" hp="4"
        arena="ground" aspects="villainy" traits="Underworld" keywords="Shielded"/>
  <card name="Kragan Gorr, Warbird Captain" type="unit" printings="SHD 241" cost="6" power="6"
        hp="6" arena="ground" aspects="villainy" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Gideon's Light Cruiser, Dark Troopers' Station" type="unit" printings="SHD 242"
        cost="8" power="7" hp="8" arena="space" aspects="villainy"
        traits="Imperial, Vehicle, Capital Ship" unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Altering the Deal" type="event" printings="SHD 243" cost="1" aspects="villainy"
        traits="Trick" encoded="no"/>
  <card name="No Bargain" type="event" printings="SHD 244" cost="3" aspects="villainy"
        traits="Trick" encoded="no"/>
  <card name="Greef Karga, Affable Commissioner" type="unit" printings="SHD 245" cost="2"
        power="2" hp="2" arena="ground" aspects="heroism" traits="Fringe, Official" unique="yes"
        encoded="no"/>
  <card name="Grey Squadron Y-Wing" type="unit" printings="SHD 246" cost="2" power="1" hp="3"
        arena="space" aspects="heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Protector of the Throne" type="unit" printings="SHD 247" cost="3" power="2" hp="4"
        arena="ground" aspects="heroism" traits="Mandalorian" encoded="no"/>
  <card name="Tech, Source of Insight" type="unit" printings="SHD 248" cost="3" power="2" hp="5"
        arena="ground" aspects="heroism" traits="Fringe, Clone" unique="yes" smuggle="4 heroism"
        encoded="no"/>
  <card name="Wookiee Warrior" type="unit" printings="SHD 249" cost="4" power="2" hp="5"
        arena="ground" aspects="heroism" traits="Wookiee" keywords="Grit" encoded="no"/>
  <card name="Tarfful, Kashyyyk Chieftain" type="unit" printings="SHD 250" cost="7" power="3"
        hp="9" arena="ground" aspects="heroism" traits="Wookiee" unique="yes" keywords="Restore 2"
        encoded="no"/>
  <card name="The Mandalorian's Rifle" type="upgrade" printings="SHD 251" cost="3" upgrade="+3/+0"
        aspects="heroism" traits="Item, Weapon" unique="yes" encoded="no"/>
  <card name="Smuggler's Aid" type="event" printings="SHD 252" cost="1" aspects="heroism"
        traits="Supply" smuggle="3 heroism" encoded="no"/>
  <card name="This Is The Way" type="event" printings="SHD 253" cost="2" aspects="heroism"
        traits="Mandalorian" encoded="no"/>
  <card name="Bounty Guild Initiate" type="unit" printings="SHD 254" cost="1" power="1" hp="2"
        arena="ground" traits="Bounty Hunter" encoded="no"/>
  <card name="Lady Proxima, White Worm Matriarch" type="unit" printings="SHD 255" cost="1"
        power="0" hp="4" arena="ground" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Mercenary Gunship" type="unit" printings="SHD 256" cost="2" power="3" hp="2"
        arena="space" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Mandalorian Warrior" type="unit" printings="SHD 258" cost="3" power="3" hp="3"
        arena="ground" traits="Mandalorian" encoded="no"/>
  <card name="Twin Pod Cloud Car" type="unit" printings="SHD 259" cost="3" power="2" hp="2"
        arena="space" traits="Fringe, Vehicle, Fighter" keywords="Restore 2"/>
  <card name="Street Gang Recruiter" type="unit" printings="SHD 260, LAW 261" cost="5" power="4"
        hp="4" arena="ground" traits="Underworld" encoded="no"/>
  <card name="Rich Reward" type="upgrade" printings="SHD 261" cost="1" upgrade="+0/+0"
        traits="Bounty, Condition" encoded="no"/>
</cards>
