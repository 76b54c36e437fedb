<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Nala Se, Clone Engineer" type="leader" printings="TWI 1" cost="4" power="1" hp="7"
        arena="ground" aspects="villainy vigilance" traits="Kaminoan" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="Nute Gunray, Vindictive Viceroy" type="leader" printings="TWI 2" cost="6" power="2"
        hp="8" arena="ground" aspects="villainy vigilance" traits="Separatist, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Obi-Wan Kenobi, Patient Mentor" type="leader" printings="TWI 3" cost="6" power="4"
        hp="7" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic"
        unique="yes" keywords="Sentinel" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Yoda, Sensing Darkness" type="leader" printings="TWI 4" cost="7" power="4" hp="9"
        arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic" unique="yes"
        keywords="Restore 2" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Count Dooku, Face of the Confederacy" type="leader" printings="TWI 5" cost="7"
        power="5" hp="9" arena="ground" aspects="villainy command"
        traits="Force, Separatist, Sith" unique="yes" keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Wat Tambor, Techno Union Foreman" type="leader" printings="TWI 6" cost="5" power="3"
        hp="6" arena="ground" aspects="command villainy" traits="Separatist, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Captain Rex, Fighting For His Brothers" type="leader" printings="TWI 7" cost="5"
        power="2" hp="6" arena="ground" aspects="command heroism"
        traits="Republic, Clone, Trooper" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Padmé Amidala, Serving the Republic" type="leader" printings="TWI 8" cost="5"
        power="2" hp="7" arena="ground" aspects="command heroism"
        traits="Naboo, Republic, Official" unique="yes" keywords="Restore 1" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Maul, A Rival in Darkness" type="leader" printings="TWI 9" cost="6" power="6" hp="6"
        arena="ground" aspects="villainy aggression" traits="Force, Underworld" unique="yes"
        keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Pre Vizsla, Pursuing the Throne" type="leader" printings="TWI 10" cost="5" power="4"
        hp="6" arena="ground" aspects="villainy aggression" traits="Mandalorian, Trooper"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Ahsoka Tano, Snips" type="leader" printings="TWI 11" cost="5" power="3" hp="6"
        arena="ground" aspects="aggression heroism" traits="Force, Jedi, Republic" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Anakin Skywalker, What it Takes to Win" type="leader" printings="TWI 12" cost="6"
        power="4" hp="7" arena="ground" aspects="aggression heroism"
        traits="Force, Jedi, Republic" unique="yes" keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Mace Windu, Vaapad Form Master" type="leader" printings="TWI 13" cost="7" power="5"
        hp="8" arena="ground" aspects="aggression heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Asajj Ventress, Unparalleled Adversary" type="leader" printings="TWI 14" cost="4"
        power="3" hp="4" arena="ground" aspects="cunning villainy"
        traits="Force, Separatist, Sith" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="General Grievous, General of the Droid Armies" type="leader" printings="TWI 15"
        cost="6" power="4" hp="8" arena="ground" aspects="cunning villainy"
        traits="Separatist, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Jango Fett, Concealing the Conspiracy" type="leader" printings="TWI 16" cost="5"
        power="3" hp="7" arena="ground" aspects="cunning villainy"
        traits="Underworld, Bounty Hunter" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Chancellor Palpatine, Playing Both Sides" type="leader" printings="TWI 17"
        aspects="cunning heroism" traits="Republic, Official" unique="yes" encoded="no"/>
  <card name="Quinlan Vos, Sticking the Landing" type="leader" printings="TWI 18" cost="5"
        power="3" hp="7" arena="ground" aspects="cunning heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Pau City" type="base" printings="TWI 19" hp="26" aspects="vigilance" traits="Utapau"
        encoded="no"/>
  <card name="Sundari" type="base" printings="TWI 20" hp="30" aspects="vigilance"
        traits="Mandalore"/>
  <card name="The Crystal City" type="base" printings="TWI 21" hp="30" aspects="vigilance"
        traits="Christophsis"/>
  <card name="Droid Manufactory" type="base" printings="TWI 22" hp="24" aspects="command"
        traits="Geonosis" encoded="no"/>
  <card name="Lair of Grievous" type="base" printings="TWI 23" hp="30" aspects="command"
        traits="Vassek"/>
  <card name="Tipoca City" type="base" printings="TWI 24" hp="30" aspects="command"
        traits="Kamino"/>
  <card name="Shadow Collective Camp" type="base" printings="TWI 25" hp="25" aspects="aggression"
        traits="Zanbar" encoded="no"/>
  <card name="KCM Mining Facility" type="base" printings="TWI 26" hp="30" aspects="aggression"
        traits="Mustafar"/>
  <card name="The Nest" type="base" printings="TWI 27" hp="30" aspects="aggression"
        traits="Onderon"/>
  <card name="Petranaki Arena" type="base" printings="TWI 28" hp="26" aspects="cunning"
        traits="Geonosis" encoded="no"/>
  <card name="Level 1313" type="base" printings="TWI 29" hp="30" aspects="cunning"
        traits="Coruscant"/>
  <card name="Pyke Palace" type="base" printings="TWI 30" hp="30" aspects="cunning"
        traits="Oba Diah"/>
  <card name="Rune Haako, Scheming Second" type="unit" printings="TWI 31" cost="2" power="3"
        hp="2" arena="ground" aspects="vigilance villainy" traits="Separatist, Official"
        unique="yes" encoded="no"/>
  <card name="Wartime Trade Official" type="unit" printings="TWI 32" cost="2" power="1" hp="3"
        arena="ground" aspects="vigilance villainy" traits="Separatist, Official" encoded="no"/>
  <card name="Calculating MagnaGuard" type="unit" printings="TWI 33" cost="3" power="3" hp="4"
        arena="ground" aspects="vigilance villainy" traits="Separatist, Droid" encoded="no"/>
  <card name="General Grievous, Trophy Collector" type="unit" printings="TWI 34" cost="3"
        power="4" hp="4" arena="ground" aspects="vigilance villainy" traits="Separatist, Official"
        unique="yes" encoded="no"/>
  <card name="Morgan Elsbeth, Keeper of Many Secrets" type="unit" printings="TWI 35" cost="4"
        power="3" hp="6" arena="ground" aspects="vigilance villainy"
        traits="Force, Imperial, Official" unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Devastating Gunship" type="unit" printings="TWI 36" cost="5" power="3" hp="5"
        arena="space" aspects="vigilance villainy" traits="Separatist, Droid, Vehicle, Transport"
        keywords="Grit" encoded="no"/>
  <card name="Droideka Security" type="unit" printings="TWI 37" cost="6" power="4" hp="5"
        arena="ground" aspects="vigilance villainy" traits="Separatist, Droid"
        keywords="Exploit 2, Sentinel"/>
  <card name="Providence Destroyer" type="unit" printings="TWI 38" cost="8" power="5" hp="7"
        arena="space" aspects="vigilance villainy" traits="Separatist, Vehicle, Capital Ship"
        keywords="Exploit 2" encoded="no"/>
  <card name="Malevolence, Grievous's Secret Weapon" type="unit" printings="TWI 39" cost="9"
        power="7" hp="7" arena="space" aspects="vigilance villainy"
        traits="Separatist, Vehicle, Capital Ship" unique="yes" keywords="Exploit 4, Restore 2"
        encoded="no"/>
  <card name="A Fine Addition" type="event" printings="TWI 40" cost="0"
        aspects="vigilance villainy" traits="Supply" encoded="no"/>
  <card name="Lethal Crackdown" type="event" printings="TWI 41" cost="4"
        aspects="vigilance villainy" traits="Tactic" encoded="no"/>
  <card name="Barriss Offee, Unassuming Apprentice" type="unit" printings="TWI 42" cost="1"
        power="1" hp="1" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Outspoken Representative" type="unit" printings="TWI 43" cost="2" power="0" hp="3"
        arena="ground" aspects="vigilance heroism" traits="Republic, Official" encoded="no"/>
  <card name="Kashyyyk Defender" type="unit" printings="TWI 44" cost="2" power="0" hp="5"
        arena="ground" aspects="vigilance heroism" traits="Wookiee" keywords="Grit" encoded="no"/>
  <card name="41st Elite Corps" type="unit" printings="TWI 45" cost="3" power="3" hp="3"
        arena="ground" aspects="vigilance heroism" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Captain Typho, Protecting the Senator" type="unit" printings="TWI 46" cost="3"
        power="2" hp="4" arena="ground" aspects="vigilance heroism"
        traits="Naboo, Republic, Trooper" unique="yes" encoded="no"/>
  <card name="Satine Kryze, Committed to Peace" type="unit" printings="TWI 47" cost="4" power="0"
        hp="6" arena="ground" aspects="vigilance heroism" traits="Mandalorian, Official"
        unique="yes" encoded="no"/>
  <card name="Obi-Wan's Aethersprite, This is Why I Hate Flying" type="unit" printings="TWI 48"
        cost="5" power="4" hp="6" arena="space" aspects="vigilance heroism"
        traits="Jedi, Republic, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Knight of the Republic" type="unit" printings="TWI 49" cost="6" power="4" hp="7"
        arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic" encoded="no"/>
  <card name="Luminara Unduli, Soft-Spoken Master" type="unit" printings="TWI 50" cost="7"
        power="4" hp="9" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="For The Republic" type="upgrade" printings="TWI 51" cost="3" upgrade="+2/+2"
        aspects="vigilance heroism" traits="Republic" encoded="no"/>
  <card name="Hello There" type="event" printings="TWI 52" cost="3" aspects="vigilance heroism"
        traits="Trick" encoded="no"/>
  <card name="Finn, On the Run" type="unit" printings="TWI 53" cost="3" power="3" hp="4"
        arena="ground" aspects="vigilance vigilance" traits="Fringe, Trooper" unique="yes"
        encoded="no"/>
  <card name="Duchess's Champion" type="unit" printings="TWI 54" cost="4" power="1" hp="8"
        arena="ground" aspects="vigilance vigilance" traits="Mandalorian" encoded="no"/>
  <card name="Equalize" type="event" printings="TWI 55" cost="3" aspects="vigilance vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Compassionate Senator" type="unit" printings="TWI 56" cost="1" power="0" hp="4"
        arena="ground" aspects="vigilance" traits="Republic, Official" encoded="no"/>
  <card name="Warrior Drone" type="unit" printings="TWI 57" cost="1" power="1" hp="4"
        arena="ground" aspects="vigilance" traits="Separatist"/>
  <card name="Padawan Starfighter" type="unit" printings="TWI 58, TWI 58, LOF 60" cost="2"
        power="1" hp="3" arena="space" aspects="vigilance"
        traits="Jedi, Republic, Vehicle, Fighter" encoded="no"/>
  <card name="Royal Guard Attaché" type="unit" printings="TWI 59" cost="2" power="2" hp="5"
        arena="ground" aspects="vigilance" traits="Naboo, Trooper" encoded="no"/>
  <card name="Trade Federation Shuttle" type="unit" printings="TWI 60" cost="3" power="2" hp="3"
        arena="space" aspects="vigilance" traits="Separatist, Vehicle, Transport" encoded="no"/>
  <card name="Infantry of the 212th" type="unit" printings="TWI 61" cost="3" power="2" hp="4"
        arena="ground" aspects="vigilance" traits="Republic, Clone, Trooper">
    <ability>coordinate self: Sentinel</ability>
  </card>
  <card name="Daughter of Dathomir" type="unit" printings="TWI 62" cost="4" power="3" hp="5"
        arena="ground" aspects="vigilance" traits="Force, Night" encoded="no"/>
  <card name="Vulture Interceptor Wing" type="unit" printings="TWI 63" cost="4" power="3" hp="3"
        arena="space" aspects="vigilance" traits="Separatist, Droid, Vehicle, Fighter"
        encoded="no"/>
  <card name="Ki-Adi-Mundi, Composed and Confident" type="unit" printings="TWI 64" cost="5"
        power="5" hp="7" arena="ground" aspects="vigilance" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Falchion Ion Tank" type="unit" printings="TWI 65" cost="6" power="4" hp="6"
        arena="ground" aspects="vigilance" traits="Republic, Vehicle, Tank" keywords="Sentinel"/>
  <card name="Multi-Troop Transport" type="unit" printings="TWI 66" cost="7" power="3" hp="6"
        arena="ground" aspects="vigilance" traits="Separatist, Vehicle, Tank" keywords="Exploit 2"
        encoded="no"/>
  <card name="The Zillo Beast, Awoken From The Depths" type="unit" printings="TWI 67" cost="9"
        power="10" hp="10" arena="ground" aspects="vigilance" traits="Creature" unique="yes"
        encoded="no"/>
  <card name="Foresight" type="upgrade" printings="TWI 68" cost="1" upgrade="+0/+2"
        aspects="vigilance" traits="Learned" encoded="no"/>
  <card name="Roger Roger" type="upgrade" printings="TWI 69" cost="1" upgrade="+1/+1"
        aspects="vigilance" traits="Learned" encoded="no"/>
  <card name="Perilous Position" type="upgrade" printings="TWI 70" cost="3" upgrade="-2/-2"
        aspects="vigilance" traits="Condition" encoded="no"/>
  <card name="Unshakeable Will" type="upgrade" printings="TWI 71" cost="4" upgrade="+2/+2"
        aspects="vigilance" traits="Innate" encoded="no"/>
  <card name="I Have the High Ground" type="event" printings="TWI 72" cost="1" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Grievous Reassembly" type="event" printings="TWI 73" cost="2" aspects="vigilance"
        traits="Supply" encoded="no"/>
  <card name="Guarding the Way" type="event" printings="TWI 74" cost="2" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Disruptive Burst" type="event" printings="TWI 75" cost="3" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Death by Droids" type="event" printings="TWI 76" cost="5" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="The Invasion of Christophsis" type="event" printings="TWI 78" cost="15"
        aspects="vigilance" traits="Separatist, Plan" keywords="Exploit 4" encoded="no"/>
  <card name="Confederate Courier" type="unit" printings="TWI 79" cost="2" power="2" hp="1"
        arena="space" aspects="villainy command" traits="Separatist, Vehicle, Fighter"
        encoded="no"/>
  <card name="Poggle the Lesser, Archduke of the Stalgasin Hive" type="unit" printings="TWI 80"
        cost="2" power="1" hp="4" arena="ground" aspects="command villainy"
        traits="Separatist, Official" unique="yes" encoded="no"/>
  <card name="Droid Commando" type="unit" printings="TWI 81" cost="3" power="4" hp="3"
        arena="ground" aspects="command villainy" traits="Separatist, Droid, Trooper" encoded="no"/>
  <card name="MagnaGuard Wing Leader" type="unit" printings="TWI 82" cost="3" power="3" hp="4"
        arena="space" aspects="command villainy" traits="Separatist, Vehicle, Fighter"
        encoded="no"/>
  <card name="General's Guardian" type="unit" printings="TWI 83" cost="4" power="4" hp="4"
        arena="ground" aspects="villainy command" traits="Separatist, Droid" encoded="no"/>
  <card name="Kraken, Confederate Tactician" type="unit" printings="TWI 84" cost="5" power="2"
        hp="5" arena="ground" aspects="command villainy" traits="Separatist, Droid" unique="yes"
        encoded="no"/>
  <card name="Kalani, Analytical General" type="unit" printings="TWI 85" cost="6" power="5" hp="7"
        arena="ground" aspects="command villainy" traits="Separatist, Droid" unique="yes"
        encoded="no"/>
  <card name="Admiral Trench, Holding the Line" type="unit" printings="TWI 86" cost="7" power="5"
        hp="5" arena="ground" aspects="command villainy" traits="Separatist, Official"
        unique="yes" keywords="Exploit 1" encoded="no"/>
  <card name="Separatist Super Tank" type="unit" printings="TWI 87" cost="9" power="8" hp="8"
        arena="ground" aspects="command villainy" traits="Separatist, Vehicle, Tank"
        keywords="Exploit 3"/>
  <card name="Reprocess" type="event" printings="TWI 88" cost="3" aspects="command villainy"
        traits="Supply" encoded="no"/>
  <card name="Consolidation of Power" type="event" printings="TWI 89" cost="6"
        aspects="command villainy" traits="Plan" encoded="no"/>
  <card name="Echo, Valiant ARC Trooper" type="unit" printings="TWI 90" cost="2" power="2" hp="2"
        arena="ground" aspects="command heroism" traits="Republic, Clone, Trooper" unique="yes">
    <ability>coordinate self: +2/+2</ability>
  </card>
  <card name="Republic Tactical Officer" type="unit" printings="TWI 91" cost="2" power="1" hp="4"
        arena="ground" aspects="command heroism" traits="Republic, Clone" encoded="no"/>
  <card name="Admiral Yularen, Advising Caution" type="unit" printings="TWI 92" cost="3" power="2"
        hp="5" arena="ground" aspects="command heroism" traits="Republic, Official" unique="yes"
        keywords="Restore 1" encoded="no"/>
  <card name="Advanced Recon Commando" type="unit" printings="TWI 93" cost="3" power="4" hp="3"
        arena="ground" aspects="command heroism" traits="Republic, Clone, Trooper"
        keywords="Overwhelm"/>
  <card name="Shaak Ti, Unity Wins Wars" type="unit" printings="TWI 94" cost="4" power="3" hp="4"
        arena="ground" aspects="command heroism" traits="Force, Jedi, Republic" unique="yes"
        encoded="no"/>
  <card name="Pelta Supply Frigate" type="unit" printings="TWI 95" cost="5" power="3" hp="6"
        arena="space" aspects="command heroism" traits="Republic, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Aayla Secura, Master of the Blade" type="unit" printings="TWI 96" cost="5" power="6"
        hp="5" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic, Twi'lek"
        unique="yes" encoded="no"/>
  <card name="Captain Rex, Lead by Example" type="unit" printings="TWI 97" cost="6" power="4"
        hp="4" arena="ground" aspects="command heroism" traits="Republic, Clone, Trooper"
        unique="yes" encoded="no"/>
  <card name="Republic Defense Carrier" type="unit" printings="TWI 98" cost="11" power="6" hp="7"
        arena="space" aspects="command heroism" traits="Republic, Vehicle, Capital Ship"
        keywords="Sentinel" encoded="no"/>
  <card name="Synchronized Strike" type="event" printings="TWI 99" cost="2"
        aspects="command heroism" traits="Tactic" encoded="no"/>
  <card name="Petition the Senate" type="event" printings="TWI 100" cost="3"
        aspects="command heroism" traits="Tactic" encoded="no"/>
  <card name="Mas Amedda, Vice Chair" type="unit" printings="TWI 101" cost="2" power="0" hp="4"
        arena="ground" aspects="command command" traits="Republic, Official" unique="yes"
        encoded="no"/>
  <card name="Manufactured Soldiers" type="event" printings="TWI 102" cost="3"
        aspects="command command" traits="Supply" encoded="no"/>
  <card name="Pyrrhic Assault" type="event" printings="TWI 103" cost="3" aspects="command command"
        traits="Disaster" encoded="no"/>
  <card name="Obedient Vanguard" type="unit" printings="TWI 104" cost="1" power="1" hp="1"
        arena="ground" aspects="command" traits="Separatist, Droid, Trooper" keywords="Raid 1"
        encoded="no"/>
  <card name="Steadfast Senator" type="unit" printings="TWI 105" cost="1" power="0" hp="4"
        arena="ground" aspects="command" traits="Republic, Official" encoded="no"/>
  <card name="Coruscant Guard" type="unit" printings="TWI 106" cost="2" power="3" hp="2"
        arena="ground" aspects="command" traits="Republic, Clone, Trooper">
    <ability>coordinate self: Ambush</ability>
  </card>
  <card name="Ryloth Militia" type="unit" printings="TWI 108" cost="2" power="2" hp="3"
        arena="ground" aspects="command" traits="Twi'lek, Trooper" keywords="Raid 1"/>
  <card name="501st Liberator" type="unit" printings="TWI 109" cost="3" power="3" hp="3"
        arena="ground" aspects="command" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Huyang, Enduring Instructor" type="unit" printings="TWI 110" cost="3" power="2"
        hp="4" arena="ground" aspects="command" traits="Jedi, Droid" unique="yes" encoded="no"/>
  <card name="Republic ARC-170" type="unit" printings="TWI 111" cost="3" power="3" hp="4"
        arena="space" aspects="command" traits="Republic, Vehicle, Fighter"/>
  <card name="Subjugating Starfighter" type="unit" printings="TWI 112" cost="4" power="3" hp="3"
        arena="space" aspects="command" traits="Separatist, Vehicle, Fighter" keywords="Ambush"
        encoded="no"/>
  <card name="B2 Legionnaires" type="unit" printings="TWI 113" cost="5" power="5" hp="4"
        arena="ground" aspects="command" traits="Separatist, Droid, Trooper"
        keywords="Sentinel, Overwhelm"/>
  <card name="Clone Commander Cody, Commanding the 212th" type="unit" printings="TWI 114" cost="5"
        power="4" hp="4" arena="ground" aspects="command" traits="Republic, Clone, Trooper"
        unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Osi Sobeck, Warden of the Citadel" type="unit" printings="TWI 115" cost="6"
        power="3" hp="6" arena="ground" aspects="command" traits="Separatist" unique="yes"
        keywords="Exploit 3" encoded="no"/>
  <card name="Clone" type="unit" printings="TWI 116" cost="7" power="0" hp="0" arena="ground"
        aspects="command" traits="Clone" encoded="no"/>
  <card name="Baktoid Spider Droid" type="unit" printings="TWI 117" cost="8" power="5" hp="6"
        arena="ground" aspects="command" traits="Separatist, Droid, Walker"
        keywords="Exploit 2, Ambush"/>
  <card name="Gor, Grievous's Pet" type="unit" printings="TWI 118" cost="12" power="7" hp="7"
        arena="ground" aspects="command" traits="Separatist, Creature" unique="yes"
        keywords="Exploit 3, Sentinel, Ambush, Overwhelm"/>
  <card name="Nameless Valor" type="upgrade" printings="TWI 119" cost="1" upgrade="+2/+2"
        aspects="command" traits="Learned" encoded="no"/>
  <card name="Strategic Acumen" type="upgrade" printings="TWI 120" cost="1" upgrade="+0/+2"
        aspects="command" traits="Learned" encoded="no"/>
  <card name="General's Blade" type="upgrade" printings="TWI 121" cost="3" upgrade="+3/+3"
        aspects="command" traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="Squad Support" type="upgrade" printings="TWI 122" cost="3" upgrade="+0/+0"
        aspects="command" traits="Learned" encoded="no"/>
  <card name="The Clone Wars" type="event" printings="TWI 125" cost="2" aspects="command"
        traits="Disaster" encoded="no"/>
  <card name="Encouraging Leadership" type="event" printings="TWI 126" cost="3" aspects="command"
        traits="Learned" encoded="no"/>
  <card name="In Defense of Kamino" type="event" printings="TWI 129" cost="4" aspects="command"
        traits="Republic" encoded="no"/>
  <card name="Bo-Katan Kryze, Death Watch Lieutenant" type="unit" printings="TWI 130" cost="2"
        power="2" hp="3" arena="ground" aspects="aggression villainy"
        traits="Mandalorian, Trooper" unique="yes" encoded="no"/>
  <card name="OOM-Series Officer" type="unit" printings="TWI 131" cost="2" power="2" hp="1"
        arena="ground" aspects="aggression villainy" traits="Separatist, Droid" encoded="no"/>
  <card name="Confederate Tri-Fighter" type="unit" printings="TWI 132" cost="3" power="3" hp="3"
        arena="space" aspects="aggression villainy" traits="Separatist, Droid, Vehicle, Fighter"
        encoded="no"/>
  <card name="B1 Attack Platform" type="unit" printings="TWI 133" cost="3" power="5" hp="2"
        arena="ground" aspects="aggression villainy" traits="Separatist, Droid, Trooper"/>
  <card name="Asajj Ventress, Count Dooku's Assassin" type="unit" printings="TWI 134" cost="4"
        power="2" hp="4" arena="ground" aspects="aggression villainy"
        traits="Force, Separatist, Sith" unique="yes" keywords="Exploit 2" encoded="no"/>
  <card name="Darth Maul, Revenge At Last" type="unit" printings="TWI 135" cost="5" power="5"
        hp="6" arena="ground" aspects="aggression villainy" traits="Force, Sith" unique="yes"
        encoded="no"/>
  <card name="Squadron of Vultures" type="unit" printings="TWI 136" cost="6" power="5" hp="4"
        arena="space" aspects="aggression villainy" traits="Separatist, Droid, Vehicle, Fighter"
        keywords="Exploit 3"/>
  <card name="Savage Opress, Monster" type="unit" printings="TWI 137" cost="7" power="7" hp="7"
        arena="ground" aspects="aggression villainy" traits="Force, Night, Underworld"
        unique="yes" encoded="no"/>
  <card name="Count Dooku, Fallen Jedi" type="unit" printings="TWI 138" cost="8" power="6" hp="6"
        arena="ground" aspects="aggression villainy" traits="Force, Separatist, Sith" unique="yes"
        keywords="Exploit 2, Overwhelm" encoded="no"/>
  <card name="Corner the Prey" type="event" printings="TWI 139" cost="1"
        aspects="aggression villainy" traits="Tactic" encoded="no"/>
  <card name="Self-Destruct" type="event" printings="TWI 140" cost="2"
        aspects="aggression villainy" traits="Tactic" encoded="no"/>
  <card name="Soldier of the 501st" type="unit" printings="TWI 141" cost="1" power="1" hp="3"
        arena="ground" aspects="aggression heroism" traits="Republic, Clone, Trooper"
        keywords="Raid 1"/>
  <card name="Anakin's Interceptor, Where the Fun Begins" type="unit" printings="TWI 142" cost="2"
        power="2" hp="3" arena="space" aspects="aggression heroism"
        traits="Jedi, Republic, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Jyn Erso, Stardust" type="unit" printings="TWI 143" cost="2" power="3" hp="2"
        arena="ground" aspects="aggression heroism" traits="Rebel" unique="yes" encoded="no"/>
  <card name="Batch Brothers" type="unit" printings="TWI 144" cost="3" power="2" hp="1"
        arena="ground" aspects="aggression heroism" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Jesse, Hard-Fighting Patriot" type="unit" printings="TWI 145" cost="3" power="4"
        hp="4" arena="ground" aspects="aggression heroism" traits="Republic, Clone, Trooper"
        unique="yes" keywords="Raid 1" encoded="no"/>
  <card name="Steela Gerrera, Beloved Tactician" type="unit" printings="TWI 146" cost="4"
        power="4" hp="3" arena="ground" aspects="aggression heroism" traits="Fringe" unique="yes"
        encoded="no"/>
  <card name="Anakin Skywalker, Maverick Mentor" type="unit" printings="TWI 147" cost="5"
        power="6" hp="6" arena="ground" aspects="aggression heroism"
        traits="Force, Jedi, Republic" unique="yes" encoded="no"/>
  <card name="Senatorial Corvette" type="unit" printings="TWI 148" cost="5" power="5" hp="4"
        arena="space" aspects="aggression heroism" traits="Republic, Vehicle, Capital Ship"
        keywords="Saboteur" encoded="no"/>
  <card name="Low Altitude Gunship" type="unit" printings="TWI 149" cost="6" power="6" hp="5"
        arena="ground" aspects="aggression heroism" traits="Republic, Vehicle, Transport"
        keywords="Overwhelm" encoded="no"/>
  <card name="Saw Gerrera, Resistance is Not Terrorism" type="unit" printings="TWI 150" cost="6"
        power="4" hp="8" arena="ground" aspects="aggression heroism" traits="Fringe, Trooper"
        unique="yes" keywords="Raid 2" encoded="no"/>
  <card name="Resolute, Under Anakin's Command" type="unit" printings="TWI 151" cost="10"
        power="8" hp="8" arena="space" aspects="aggression heroism"
        traits="Republic, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Mace Windu's Lightsaber" type="upgrade" printings="TWI 152" cost="2" upgrade="+2/+2"
        aspects="aggression heroism" traits="Item, Weapon, Lightsaber" unique="yes" encoded="no"/>
  <card name="Bold Resistance" type="event" printings="TWI 153" cost="3"
        aspects="aggression heroism" traits="Tactic" encoded="no"/>
  <card name="Mister Bones, I Performed Violence" type="unit" printings="TWI 154" cost="1"
        power="3" hp="1" arena="ground" aspects="aggression aggression" traits="Fringe, Droid"
        unique="yes" encoded="no"/>
  <card name="Twice the Pride" type="upgrade" printings="TWI 155" cost="2" upgrade="+4/+0"
        aspects="aggression aggression" traits="Innate" encoded="no"/>
  <card name="Unlimited Power" type="event" printings="TWI 156" cost="6"
        aspects="aggression aggression" traits="Force" encoded="no"/>
  <card name="Disaffected Senator" type="unit" printings="TWI 157" cost="1" power="0" hp="4"
        arena="ground" aspects="aggression" traits="Separatist, Official" encoded="no"/>
  <card name="Clone Heavy Gunner" type="unit" printings="TWI 158" cost="2" power="1" hp="3"
        arena="ground" aspects="aggression" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Dendup's Loyalist" type="unit" printings="TWI 159" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression" traits="Fringe, Trooper" keywords="Overwhelm"/>
  <card name="Vanguard Droid Bomber" type="unit" printings="TWI 160" cost="2" power="2" hp="2"
        arena="space" aspects="aggression" traits="Separatist, Droid, Vehicle, Fighter"
        encoded="no"/>
  <card name="Bold Recon Commando" type="unit" printings="TWI 161" cost="3" power="3" hp="4"
        arena="ground" aspects="aggression" traits="Republic, Clone, Trooper" keywords="Saboteur"/>
  <card name="Reckless Torrent" type="unit" printings="TWI 162" cost="3" power="3" hp="1"
        arena="space" aspects="aggression" traits="Republic, Vehicle, Fighter" encoded="no"/>
  <card name="Relentless Rocket Droid" type="unit" printings="TWI 163" cost="4" power="3" hp="5"
        arena="ground" aspects="aggression" traits="Separatist, Droid, Trooper" encoded="no"/>
  <card name="Hevy, Staunch Martyr" type="unit" printings="TWI 164" cost="4" power="4" hp="4"
        arena="ground" aspects="aggression" traits="Republic, Clone, Trooper" unique="yes"
        encoded="no"/>
  <card name="Kit Fisto, The Smiling Jedi" type="unit" printings="TWI 165" cost="6" power="7"
        hp="6" arena="ground" aspects="aggression" traits="Force, Jedi, Republic" unique="yes"
        keywords="Saboteur" encoded="no"/>
  <card name="Aurra Sing, Crackshot Sniper" type="unit" printings="TWI 166" cost="7" power="7"
        hp="6" arena="ground" aspects="aggression" traits="Underworld, Bounty Hunter" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="Heavy Persuader Tank" type="unit" printings="TWI 167" cost="7" power="6" hp="5"
        arena="ground" aspects="aggression" traits="Separatist, Droid, Vehicle, Tank"
        keywords="Exploit 2" encoded="no"/>
  <card name="Old Access Codes" type="upgrade" printings="TWI 168" cost="1" upgrade="+1/+0"
        aspects="aggression" traits="Item" encoded="no"/>
  <card name="Clone Cohort" type="upgrade" printings="TWI 169" cost="2" upgrade="+0/+0"
        aspects="aggression" traits="Supply" encoded="no"/>
  <card name="Grenade Strike" type="event" printings="TWI 171" cost="2" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Grim Resolve" type="event" printings="TWI 172" cost="2" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Blood Sport" type="event" printings="TWI 173" cost="3" aspects="aggression"
        traits="Fringe" encoded="no"/>
  <card name="Strategic Analysis" type="event" printings="TWI 175" cost="5" aspects="aggression"
        traits="Plan" encoded="no"/>
  <card name="Caught in the Crossfire" type="event" printings="TWI 176" cost="6"
        aspects="aggression" traits="Disaster" encoded="no"/>
  <card name="Guerilla Insurgency" type="event" printings="TWI 177" cost="8" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Planetary Invasion" type="event" printings="TWI 178" cost="12" aspects="aggression"
        traits="Separatist, Plan" keywords="Exploit 3" encoded="no"/>
  <card name="Soulless One, Customized for Grievous" type="unit" printings="TWI 179" cost="1"
        power="1" hp="2" arena="space" aspects="villainy cunning"
        traits="Separatist, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Separatist Commando" type="unit" printings="TWI 180" cost="2" power="2" hp="3"
        arena="ground" aspects="villainy cunning" traits="Separatist, Droid, Trooper" encoded="no"/>
  <card name="Elite P-38 Starfighter" type="unit" printings="TWI 181" cost="3" power="3" hp="2"
        arena="space" aspects="cunning villainy" traits="Separatist, Vehicle, Fighter"
        encoded="no"/>
  <card name="Infiltrating Demolisher" type="unit" printings="TWI 182" cost="4" power="4" hp="5"
        arena="ground" aspects="cunning villainy" traits="Separatist, Droid"
        keywords="Exploit 1, Saboteur"/>
  <card name="Rush Clovis, Banking Clan Scion" type="unit" printings="TWI 183" cost="4" power="3"
        hp="5" arena="ground" aspects="cunning villainy" traits="Separatist, Official"
        unique="yes" keywords="Raid 2" encoded="no"/>
  <card name="Tactical Droid Commander" type="unit" printings="TWI 184" cost="5" power="4" hp="4"
        arena="ground" aspects="cunning villainy" traits="Separatist, Droid" keywords="Exploit 2"
        encoded="no"/>
  <card name="Ziro the Hutt, Colorful Schemer" type="unit" printings="TWI 185" cost="5" power="2"
        hp="8" arena="ground" aspects="cunning villainy" traits="Underworld, Hutt" unique="yes"
        encoded="no"/>
  <card name="San Hill, Chairman of the Banking Clan" type="unit" printings="TWI 186" cost="6"
        power="3" hp="7" arena="ground" aspects="cunning villainy" traits="Separatist, Official"
        unique="yes" keywords="Exploit 3" encoded="no"/>
  <card name="Cad Bane, Hostage Taker" type="unit" printings="TWI 187" cost="7" power="7" hp="7"
        arena="ground" aspects="cunning villainy" traits="Underworld, Bounty Hunter" unique="yes"
        encoded="no"/>
  <card name="Wartime Profiteering" type="event" printings="TWI 188" cost="1"
        aspects="cunning villainy" traits="Supply" encoded="no"/>
  <card name="Unnatural Life" type="event" printings="TWI 189" cost="3" aspects="cunning villainy"
        traits="Force" encoded="no"/>
  <card name="On the Doorstep" type="event" printings="TWI 190" cost="4"
        aspects="villainy cunning" traits="Supply" encoded="no"/>
  <card name="Wolf Pack Escort" type="unit" printings="TWI 191" cost="1" power="2" hp="1"
        arena="space" aspects="cunning heroism" traits="Republic, Vehicle, Fighter" encoded="no"/>
  <card name="Padmé Amidala, Pursuing Peace" type="unit" printings="TWI 192" cost="2" power="1"
        hp="4" arena="ground" aspects="cunning heroism" traits="Naboo, Republic, Official"
        unique="yes" encoded="no"/>
  <card name="R2-D2, Full of Solutions" type="unit" printings="TWI 193" cost="2" power="2" hp="4"
        arena="ground" aspects="cunning heroism" traits="Republic, Droid" unique="yes"
        encoded="no"/>
  <card name="Ahsoka Tano, Always Ready For Trouble" type="unit" printings="TWI 194" cost="3"
        power="3" hp="4" arena="ground" aspects="cunning heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Sabine Wren, You Can Count On Me" type="unit" printings="TWI 195" cost="4" power="4"
        hp="4" arena="ground" aspects="cunning heroism" traits="Fringe, Mandalorian, Spectre"
        unique="yes" encoded="no"/>
  <card name="Plo Koon, Koh-to-yah!" type="unit" printings="TWI 196" cost="5" power="3" hp="6"
        arena="ground" aspects="cunning heroism" traits="Force, Jedi, Republic" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Republic Attack Pod" type="unit" printings="TWI 197" cost="6" power="6" hp="7"
        arena="ground" aspects="cunning heroism" traits="Republic, Vehicle, Walker" encoded="no"/>
  <card name="Enfys Nest, Champion of Justice" type="unit" printings="TWI 198" cost="7" power="5"
        hp="7" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        keywords="Saboteur" encoded="no"/>
  <card name="Clear the Field" type="event" printings="TWI 199" cost="2" aspects="cunning heroism"
        traits="Tactic" encoded="no"/>
  <card name="Creative Thinking" type="event" printings="TWI 200" cost="2"
        aspects="cunning heroism" traits="Trick" encoded="no"/>
  <card name="Aid from the Innocent" type="event" printings="TWI 201" cost="5"
        aspects="cunning heroism" traits="Gambit" encoded="no"/>
  <card name="Jar Jar Binks, Foolish Gungan" type="unit" printings="TWI 202" cost="2" power="2"
        hp="3" arena="ground" aspects="cunning cunning" traits="Gungan" unique="yes" encoded="no"/>
  <card name="Chancellor Palpatine, Wartime Chancellor" type="unit" printings="TWI 203" cost="4"
        power="2" hp="6" arena="ground" aspects="cunning cunning" traits="Republic, Official"
        unique="yes" encoded="no"/>
  <card name="Impropriety Among Thieves" type="event" printings="TWI 204" cost="4"
        aspects="cunning cunning" traits="Trick" encoded="no"/>
  <card name="Clone Dive Trooper" type="unit" printings="TWI 205" cost="1" power="2" hp="1"
        arena="ground" aspects="cunning" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Independent Senator" type="unit" printings="TWI 206" cost="1" power="0" hp="4"
        arena="ground" aspects="cunning" traits="Separatist, Official" encoded="no"/>
  <card name="B1 Security Team" type="unit" printings="TWI 207" cost="2" power="3" hp="1"
        arena="ground" aspects="cunning" traits="Separatist, Droid, Trooper" keywords="Sentinel"/>
  <card name="Favorable Delegate" type="unit" printings="TWI 208" cost="2" power="1" hp="5"
        arena="ground" aspects="cunning" traits="Republic, Official" encoded="no"/>
  <card name="Hotshot V-Wing" type="unit" printings="TWI 209" cost="2" power="2" hp="3"
        arena="space" aspects="cunning" traits="Republic, Vehicle, Fighter"/>
  <card name="Lux Bonteri, Renegade Separatist" type="unit" printings="TWI 210" cost="2" power="3"
        hp="2" arena="ground" aspects="cunning" traits="Separatist" unique="yes" encoded="no"/>
  <card name="Sly Moore, Secretive Advisor" type="unit" printings="TWI 211" cost="3" power="3"
        hp="3" arena="ground" aspects="cunning" traits="Republic, Official" unique="yes"
        encoded="no"/>
  <card name="Freelance Assassin" type="unit" printings="TWI 212" cost="3" power="4" hp="2"
        arena="ground" aspects="cunning" traits="Underworld" encoded="no"/>
  <card name="Sanctioner's Shuttle" type="unit" printings="TWI 213" cost="3" power="2" hp="3"
        arena="space" aspects="cunning" traits="Republic, Vehicle, Transport" encoded="no"/>
  <card name="Hidden Sharpshooter" type="unit" printings="TWI 214" cost="4" power="4" hp="3"
        arena="ground" aspects="cunning" traits="Republic, Clone, Trooper" keywords="Ambush"/>
  <card name="Geonosis Patrol Fighter" type="unit" printings="TWI 215" cost="5" power="3" hp="2"
        arena="space" aspects="cunning" traits="Separatist, Vehicle, Fighter" keywords="Exploit 2"
        encoded="no"/>
  <card name="Fives, In Search of Truth" type="unit" printings="TWI 216" cost="5" power="5" hp="5"
        arena="ground" aspects="cunning" traits="Republic, Clone, Trooper" unique="yes"
        keywords="Saboteur" encoded="no"/>
  <card name="Tri-Droid Suppressor" type="unit" printings="TWI 217" cost="7" power="4" hp="7"
        arena="ground" aspects="cunning" traits="Separatist, Droid, Vehicle, Walker"
        keywords="Exploit 2" encoded="no"/>
  <card name="Droid Cohort" type="upgrade" printings="TWI 218" cost="1" upgrade="+1/+1"
        aspects="cunning" traits="Supply" encoded="no"/>
  <card name="On Top of Things" type="upgrade" printings="TWI 219" cost="2" upgrade="+2/+0"
        aspects="cunning" traits="Trick" encoded="no"/>
  <card name="Shadowed Intentions" type="upgrade" printings="TWI 220" cost="3" upgrade="+0/+0"
        aspects="cunning" traits="Innate" encoded="no"/>
  <card name="In Pursuit" type="event" printings="TWI 221" cost="0" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Political Pressure" type="event" printings="TWI 222" cost="1" aspects="cunning"
        traits="Plan" encoded="no"/>
  <card name="Unmasking the Conspiracy" type="event" printings="TWI 223" cost="1"
        aspects="cunning" traits="Gambit" encoded="no"/>
  <card name="Breaking In" type="event" printings="TWI 224" cost="2" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Now There Are Two of Them" type="event" printings="TWI 225" cost="3"
        aspects="cunning" traits="Trick" encoded="no"/>
  <card name="Prisoner of War" type="event" printings="TWI 227" cost="4" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Droid Starfighter" type="unit" printings="TWI 228" cost="1" power="1" hp="2"
        arena="space" aspects="villainy" traits="Separatist, Droid, Vehicle, Fighter"
        keywords="Saboteur"/>
  <card name="Battle Droid Escort" type="unit" printings="TWI 229" cost="3" power="1" hp="1"
        arena="ground" aspects="villainy" traits="Separatist, Droid, Trooper" encoded="no"/>
  <card name="Super Battle Droid" type="unit" printings="TWI 230" cost="3" power="4" hp="3"
        arena="ground" aspects="villainy" traits="Separatist, Droid, Trooper"/>
  <card name="Dwarf Spider Droid" type="unit" printings="TWI 231" cost="4" power="3" hp="4"
        arena="ground" aspects="villainy" traits="Separatist, Droid" keywords="Grit"/>
  <card name="Patrolling AAT" type="unit" printings="TWI 232" cost="5" power="4" hp="5"
        arena="ground" aspects="villainy" traits="Separatist, Vehicle, Tank" keywords="Sentinel"/>
  <card name="Hailfire Tank" type="unit" printings="TWI 233" cost="8" power="7" hp="6"
        arena="ground" aspects="villainy" traits="Separatist, Droid, Vehicle, Tank"
        keywords="Exploit 2"/>
  <card name="The Invisible Hand, Imposing Flagship" type="unit" printings="TWI 234" cost="8"
        power="4" hp="7" arena="space" aspects="villainy"
        traits="Separatist, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Battle Droid Legion" type="unit" printings="TWI 235" cost="9" power="6" hp="5"
        arena="ground" aspects="villainy" traits="Separatist, Droid, Trooper" keywords="Exploit 2"
        encoded="no"/>
  <card name="Grievous's Wheel Bike" type="upgrade" printings="TWI 236" cost="4" upgrade="+3/+3"
        aspects="villainy" traits="Vehicle" unique="yes" encoded="no"/>
  <card name="Droid Deployment" type="event" printings="TWI 237" cost="2" aspects="villainy"
        traits="Supply" encoded="no"/>
  <card name="Merciless Contest" type="event" printings="TWI 238" cost="3" aspects="villainy"
        traits="Tactic" encoded="no"/>
  <card name="Execute Order 66" type="event" printings="TWI 239" cost="4" aspects="villainy"
        traits="Plan" encoded="no"/>
  <card name="332nd Stalwart" type="unit" printings="TWI 240" cost="1" power="1" hp="2"
        arena="ground" aspects="heroism" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Phase I Clone Trooper" type="unit" printings="TWI 241" cost="2" power="3" hp="2"
        arena="ground" aspects="heroism" traits="Republic, Clone, Trooper"/>
  <card name="Phase II Clone Trooper" type="unit" printings="TWI 242" cost="3" power="3" hp="2"
        arena="ground" aspects="heroism" traits="Republic, Clone, Trooper" keywords="Ambush"/>
  <card name="Republic Commando" type="unit" printings="TWI 243" cost="3" power="2" hp="5"
        arena="ground" aspects="heroism" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Eta-2 Light Interceptor" type="unit" printings="TWI 244" cost="5" power="3" hp="4"
        arena="space" aspects="heroism" traits="Republic, Vehicle, Fighter" keywords="Restore 2"/>
  <card name="Armored Saber Tank" type="unit" printings="TWI 245" cost="6" power="5" hp="5"
        arena="ground" aspects="heroism" traits="Republic, Vehicle, Tank" keywords="Sentinel"/>
  <card name="Tranquility, Inspiring Flagship" type="unit" printings="TWI 246" cost="7" power="7"
        hp="6" arena="space" aspects="heroism" traits="Republic, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="AT-TE Vanguard" type="unit" printings="TWI 247" cost="8" power="6" hp="9"
        arena="ground" aspects="heroism" traits="Republic, Vehicle, Walker" keywords="Restore 3"
        encoded="no"/>
  <card name="Ahsoka's Padawan Lightsaber" type="upgrade" printings="TWI 248" cost="1"
        upgrade="+2/+0" aspects="heroism" traits="Item, Weapon, Lightsaber" unique="yes"
        encoded="no"/>
  <card name="Heroes on Both Sides" type="event" printings="TWI 249" cost="2" aspects="heroism"
        traits="Republic, Separatist" encoded="no"/>
  <card name="Sword and Shield Maneuver" type="event" printings="TWI 250" cost="2"
        aspects="heroism" traits="Jedi, Republic, Tactic" encoded="no"/>
  <card name="Drop In" type="event" printings="TWI 251" cost="4" aspects="heroism" traits="Supply"
        encoded="no"/>
  <card name="Aggrieved Parliamentarian" type="unit" printings="TWI 252" cost="2" power="2" hp="2"
        arena="ground" traits="Separatist, Official" encoded="no"/>
  <card name="Headhunter Squadron" type="unit" printings="TWI 253" cost="2" power="1" hp="4"
        arena="space" traits="Republic, Vehicle, Fighter"/>
  <card name="Brain Invaders" type="unit" printings="TWI 255" cost="4" power="2" hp="4"
        arena="ground" traits="Fringe" encoded="no"/>
  <card name="Hold-Out Blaster" type="upgrade" printings="TWI 256" cost="1" upgrade="+1/+0"
        traits="Item, Weapon" encoded="no"/>
  <card name="Private Manufacturing" type="event" printings="TWI 257" cost="2" traits="Supply"
        encoded="no"/>
  <card name="Battle Droid" type="token unit" printings="TWI T1" cost="0" power="1" hp="1"
        arena="ground" aspects="villainy" traits="Separatist, Droid, Trooper"/>
  <card name="Clone Trooper" type="token unit" printings="TWI T2" cost="0" power="2" hp="2"
        arena="ground" aspects="heroism" traits="Republic, Clone, Trooper"/>
</cards>
