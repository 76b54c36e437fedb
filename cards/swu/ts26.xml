<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Count Dooku, Offering Aid" type="leader" printings="TS26 1" cost="7" power="6"
        hp="7" arena="ground" aspects="vigilance villainy"
        traits="Force, Separatist, Sith, Official" unique="yes" keywords="Restore 2" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Anakin Skywalker, Protect Her At All Costs" type="leader" printings="TS26 2"
        cost="5" power="4" hp="5" arena="ground" aspects="vigilance heroism"
        traits="Force, Jedi, Republic" unique="yes" keywords="Sentinel" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Maul, Collective Ambition" type="leader" printings="TS26 3" cost="7" power="5"
        hp="9" arena="ground" aspects="command villainy" traits="Force, Underworld" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Padmé Amidala, Follow My Lead" type="leader" printings="TS26 4" cost="6" power="5"
        hp="6" arena="ground" aspects="command heroism" traits="Naboo, Republic, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Savage Opress, You Must Have Your Revenge" type="leader" printings="TS26 5" cost="6"
        power="3" hp="7" arena="ground" aspects="aggression villainy" traits="Force, Underworld"
        unique="yes" keywords="Raid 3, Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Rex, No Other Option" type="leader" printings="TS26 6" cost="6" power="5" hp="6"
        arena="ground" aspects="aggression heroism" traits="Clone, Trooper" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Asajj Ventress, Ambitious Apprentice" type="leader" printings="TS26 7" cost="5"
        power="3" hp="5" arena="ground" aspects="cunning villainy"
        traits="Force, Separatist, Sith" unique="yes" keywords="Hidden" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Ahsoka Tano, I Have an Idea" type="leader" printings="TS26 8" cost="5" power="3"
        hp="6" arena="ground" aspects="cunning heroism" traits="Force" unique="yes"
        keywords="Raid 1" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="First Battle Memorial" type="base" printings="TS26 9" hp="27" aspects="vigilance"
        traits="Coruscant" encoded="no"/>
  <card name="Dooku's Palace" type="base" printings="TS26 10" hp="27" aspects="command"
        traits="Serenno" encoded="no"/>
  <card name="Executioner's Arena" type="base" printings="TS26 11" hp="27" aspects="aggression"
        traits="Geonosis" encoded="no"/>
  <card name="Sundari Palace" type="base" printings="TS26 12" hp="27" aspects="cunning"
        traits="Mandalore" encoded="no"/>
  <card name="Darth Sidious, Under a Cloak of Darkness" type="unit" printings="TS26 13" cost="6"
        power="4" hp="6" arena="ground" aspects="vigilance command villainy"
        traits="Force, Separatist, Sith" unique="yes" keywords="Hidden" encoded="no"/>
  <card name="Yoda, Begun, the Clone War Has" type="unit" printings="TS26 14" cost="5" power="4"
        hp="4" arena="ground" aspects="vigilance command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="C-3P0, Die, Jedi Dogs!" type="unit" printings="TS26 15" cost="2" power="2" hp="5"
        arena="ground" aspects="vigilance command" traits="Droid" unique="yes" encoded="no"/>
  <card name="King Katuunko, Great King of Toydaria" type="unit" printings="TS26 16" cost="2"
        power="2" hp="4" arena="ground" aspects="vigilance command" traits="Official" unique="yes"
        encoded="no"/>
  <card name="Rush Clovis, Trapped by Authority" type="unit" printings="TS26 17" cost="2"
        power="2" hp="3" arena="ground" aspects="vigilance command" traits="Separatist, Official"
        unique="yes" keywords="Ambush, Restore 2"/>
  <card name="Jendirian Valley, Refugee Freighter" type="unit" printings="TS26 18" cost="4"
        power="1" hp="5" arena="space" aspects="vigilance command"
        traits="Republic, Vehicle, Transport" unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Coleman Trebor, Jedi Rescuer" type="unit" printings="TS26 19" cost="1" power="2"
        hp="2" arena="ground" aspects="vigilance aggression heroism"
        traits="Force, Jedi, Republic" unique="yes" keywords="Hidden" encoded="no"/>
  <card name="501st Veteran" type="unit" printings="TS26 20" cost="2" power="0" hp="4"
        arena="ground" aspects="vigilance aggression" traits="Republic, Clone, Trooper"
        keywords="Grit, Raid 1" encoded="no"/>
  <card name="Gar Saxon, Sundari Pillager" type="unit" printings="TS26 21" cost="3" power="1"
        hp="5" arena="ground" aspects="command aggression villainy" traits="Mandalorian, Trooper"
        unique="yes" keywords="Hidden, Overwhelm, Raid 2, Restore 2"/>
  <card name="The Darksaber, Only the Strongest Shall Rule" type="upgrade" printings="TS26 22"
        cost="4" upgrade="+2/+2" aspects="command aggression villainy"
        traits="Mandalorian, Item, Weapon" unique="yes" encoded="no"/>
  <card name="Assault Lander LAAT" type="unit" printings="TS26 23" cost="4" power="3" hp="5"
        arena="ground" aspects="command aggression" traits="Republic, Vehicle, Transport"
        encoded="no"/>
  <card name="Sundari Gauntlet" type="unit" printings="TS26 24" cost="5" power="6" hp="5"
        arena="space" aspects="command aggression" traits="Mandalorian, Vehicle, Transport"
        keywords="Sentinel" encoded="no"/>
  <card name="Fiery Alliance" type="upgrade" printings="TS26 25" cost="2" upgrade="+2/+2"
        aspects="command aggression" traits="Innate" encoded="no"/>
  <card name="Mother Talzin, Stealing the Spirit" type="unit" printings="TS26 26" cost="5"
        power="5" hp="4" arena="ground" aspects="command cunning villainy" traits="Force, Night"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Fortune and Glory, Hondo's Luxury Yacht" type="unit" printings="TS26 27" cost="4"
        power="3" hp="5" arena="space" aspects="command cunning"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Prime Minister Almec, Scheming Populist" type="unit" printings="TS26 28" cost="4"
        power="2" hp="4" arena="ground" aspects="command cunning" traits="Mandalorian, Official"
        unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Ziton Moj, Sowing Chaos" type="unit" printings="TS26 29" cost="4" power="4" hp="4"
        arena="ground" aspects="aggression cunning villainy" traits="Underworld" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Maul, One Last Lesson" type="unit" printings="TS26 30" cost="4" power="5" hp="4"
        arena="ground" aspects="aggression cunning" traits="Force, Underworld" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Chaotic Diversion" type="event" printings="TS26 31" cost="1"
        aspects="aggression cunning" traits="Tactic, Trick" encoded="no"/>
  <card name="Reckless Landing" type="event" printings="TS26 32" cost="2"
        aspects="aggression cunning" traits="Gambit" encoded="no"/>
  <card name="Kouhun Assassination" type="event" printings="TS26 33" cost="3"
        aspects="cunning vigilance villainy" traits="Gambit" encoded="no"/>
  <card name="Fives, I Have Proof!" type="unit" printings="TS26 34" cost="6" power="6" hp="6"
        arena="ground" aspects="cunning vigilance heroism" traits="Republic, Clone, Trooper"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Ahsoka's Lightsabers, Don't Hurt Them" type="upgrade" printings="TS26 35" cost="4"
        upgrade="+2/+3" aspects="cunning vigilance heroism" traits="Item, Weapon, Lightsaber"
        unique="yes" encoded="no"/>
  <card name="Tribunal, Grave of the 332nd" type="unit" printings="TS26 36" cost="10" power="6"
        hp="8" arena="space" aspects="cunning vigilance" traits="Republic, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Abandoned the Order" type="upgrade" printings="TS26 37" cost="4" upgrade="+1/+1"
        aspects="cunning vigilance" traits="Learned" encoded="no"/>
  <card name="Dooku's Solar Sailer, Beautiful and Expensive" type="unit" printings="TS26 38"
        cost="3" power="2" hp="4" arena="space" aspects="vigilance villainy"
        traits="Separatist, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Captain Vaughn, Search the Tunnels" type="unit" printings="TS26 39" cost="3"
        power="2" hp="5" arena="ground" aspects="vigilance heroism"
        traits="Republic, Clone, Trooper" unique="yes" keywords="Grit" encoded="no"/>
  <card name="Obi-Wan Kenobi, Steadfast Knight" type="unit" printings="TS26 40" cost="3" power="4"
        hp="4" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Twilight, Escaping Malevolence" type="unit" printings="TS26 41" cost="3" power="3"
        hp="4" arena="space" aspects="vigilance heroism" traits="Republic, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Relief Frigate" type="unit" printings="TS26 42" cost="5" power="3" hp="7"
        arena="space" aspects="vigilance" traits="Republic, Vehicle, Capital Ship" encoded="no"/>
  <card name="Wartime Refugee" type="unit" printings="TS26 43" cost="1" power="2" hp="3"
        arena="ground" aspects="vigilance" traits="Twi'lek" encoded="no"/>
  <card name="Arena Reek, Lumbering Beast" type="unit" printings="TS26 44" cost="4" power="4"
        hp="5" arena="ground" aspects="vigilance" traits="Creature" unique="yes"
        keywords="Sentinel"/>
  <card name="Champion" type="upgrade" printings="TS26 45" cost="5" upgrade="+4/+4"
        aspects="vigilance" traits="Innate"/>
  <card name="Secret Marriage" type="event" printings="TS26 46" cost="2" aspects="vigilance"
        traits="Plan" keywords="Plot" encoded="no"/>
  <card name="Take Cover" type="event" printings="TS26 47" cost="3" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Vanquish the Legion" type="event" printings="TS26 48" cost="4" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Separatist Council, Quarrelsome Holdouts" type="unit" printings="TS26 49" cost="4"
        power="2" hp="6" arena="ground" aspects="command villainy" traits="Separatist, Official"
        unique="yes" encoded="no"/>
  <card name="General Grievous, Crush Them!" type="unit" printings="TS26 50" cost="5" power="0"
        hp="0" arena="ground" aspects="command villainy" traits="Separatist, Official"
        unique="yes" encoded="no"/>
  <card name="Lom Pyke, Making a Withdrawal" type="unit" printings="TS26 51" cost="5" power="5"
        hp="5" arena="ground" aspects="command villainy" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Sith Traditions" type="upgrade" printings="TS26 52" cost="2" upgrade="+1/+1"
        aspects="command villainy" traits="Sith, Learned" encoded="no"/>
  <card name="Coruscanti Spy" type="unit" printings="TS26 53" cost="1" power="0" hp="2"
        arena="ground" aspects="command" traits="Official" keywords="Raid 2" encoded="no"/>
  <card name="Wartime Mercenaries" type="unit" printings="TS26 54" cost="4" power="5" hp="5"
        arena="ground" aspects="command" traits="Trooper" encoded="no"/>
  <card name="Jedi General" type="unit" printings="TS26 55" cost="5" power="2" hp="3"
        arena="ground" aspects="command" traits="Force, Republic, Jedi" keywords="Ambush"
        encoded="no"/>
  <card name="Galactic Escalation" type="event" printings="TS26 56" cost="2" aspects="command"
        traits="Supply" encoded="no"/>
  <card name="Mechanize" type="event" printings="TS26 57" cost="2" aspects="command"
        traits="Supply" encoded="no"/>
  <card name="Backed by the Pykes" type="event" printings="TS26 58" cost="3" aspects="command"
        traits="Supply" encoded="no"/>
  <card name="Brothers" type="event" printings="TS26 59" cost="3" aspects="command"
        traits="Innate" encoded="no"/>
  <card name="Take Charge" type="event" printings="TS26 60" cost="3" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Encircle" type="event" printings="TS26 61" cost="5" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="R2-D2, Getting His Chance" type="unit" printings="TS26 62" cost="2" power="1" hp="3"
        arena="ground" aspects="aggression heroism" traits="Republic, Droid" unique="yes"
        keywords="Raid 2" encoded="no"/>
  <card name="Rex's DC-17s, This Ship is Going Down" type="upgrade" printings="TS26 63" cost="3"
        upgrade="+3/+2" aspects="aggression heroism" traits="Item, Weapon" unique="yes"
        encoded="no"/>
  <card name="Urgent Mission" type="event" printings="TS26 64" cost="2"
        aspects="aggression heroism" traits="Plan" encoded="no"/>
  <card name="Bo-Katan Kryze, The Lawless" type="unit" printings="TS26 65" cost="2" power="1"
        hp="4" arena="ground" aspects="aggression" traits="Mandalorian, Trooper" unique="yes"
        keywords="Hidden, Grit"/>
  <card name="Wartime Pirate" type="unit" printings="TS26 66" cost="3" power="4" hp="4"
        arena="space" aspects="aggression" traits="Underworld, Vehicle, Capital Ship" encoded="no"/>
  <card name="Ruping Rider" type="unit" printings="TS26 67" cost="4" power="3" hp="4"
        arena="ground" aspects="aggression" traits="Creature, Trooper" keywords="Grit"
        encoded="no"/>
  <card name="Arms Deal" type="event" printings="TS26 68" cost="2" aspects="aggression"
        traits="Supply" encoded="no"/>
  <card name="Remove the Chip" type="event" printings="TS26 69" cost="2" aspects="aggression"
        traits="Modification" encoded="no"/>
  <card name="Backed by Black Sun" type="event" printings="TS26 70" cost="3" aspects="aggression"
        traits="Supply" encoded="no"/>
  <card name="Take Action" type="event" printings="TS26 71" cost="3" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Fervor" type="event" printings="TS26 72" cost="5" aspects="aggression"
        traits="Innate" encoded="no"/>
  <card name="Moralo Eval, Infamous Murderer" type="unit" printings="TS26 73" cost="3" power="3"
        hp="2" arena="ground" aspects="cunning villainy" traits="Underworld" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Pre Vizsla, For Mandalore!" type="unit" printings="TS26 74" cost="3" power="4"
        hp="3" arena="ground" aspects="cunning villainy" traits="Mandalorian, Trooper"
        unique="yes" keywords="Hidden, Saboteur"/>
  <card name="Jango Fett, Guarding the Count" type="unit" printings="TS26 75" cost="5" power="5"
        hp="5" arena="ground" aspects="cunning villainy" traits="Separatist, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Wartime Profiteer" type="unit" printings="TS26 76" cost="2" power="3" hp="3"
        arena="ground" aspects="cunning" traits="Underworld" encoded="no"/>
  <card name="Deployed Droideka" type="unit" printings="TS26 77" cost="4" power="4" hp="3"
        arena="ground" aspects="cunning" traits="Separatist, Droid" keywords="Ambush" encoded="no"/>
  <card name="Barriss Offee, It's Only a Matter of Time" type="unit" printings="TS26 78" cost="5"
        power="5" hp="6" arena="ground" aspects="cunning" traits="Force, Jedi, Republic"
        unique="yes" keywords="Hidden" encoded="no"/>
  <card name="Underestimated" type="upgrade" printings="TS26 79" cost="1" upgrade="+2/+1"
        aspects="cunning" traits="Innate" encoded="no"/>
  <card name="Reveal Intentions" type="event" printings="TS26 80" cost="1" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="Mislead" type="event" printings="TS26 81" cost="2" aspects="cunning" traits="Trick"
        encoded="no"/>
  <card name="Evade Arrest" type="event" printings="TS26 82" cost="3" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Take Aim" type="event" printings="TS26 83" cost="3" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Fearless Attack" type="event" printings="TS26 84" cost="4" aspects="heroism"
        traits="Tactic" encoded="no"/>
</cards>
