<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Director Krennic, Aspiring to Authority" type="leader" printings="SOR 1" cost="5"
        power="2" hp="7" arena="ground" aspects="villainy vigilance" traits="Imperial, Official"
        unique="yes" keywords="Restore 2" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Iden Versio, Inferno Squad Commander" type="leader" printings="SOR 2" cost="6"
        power="4" hp="4" arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper"
        unique="yes" keywords="Shielded">
    <ability>action exhaust: if(happened(defeated(enemy unit))) heal(1, friendly base)</ability>
    <ability>epic: if(count(resource) ge 6) deploy</ability>
    <deployed>when defeated(enemy unit): heal(1, friendly base)</deployed>
  </card>
  <card name="Chewbacca, Walking Carpet" type="leader" printings="SOR 3" cost="7" power="2" hp="9"
        arena="ground" aspects="vigilance heroism" traits="Underworld, Wookiee" unique="yes"
        keywords="Sentinel, Grit" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Chirrut Îmwe, One With The Force" type="leader" printings="SOR 4" cost="5" power="3"
        hp="5" arena="ground" aspects="vigilance heroism" traits="Force, Rebel" unique="yes">
    <ability>action exhaust: give(a unit, +0/+2)</ability>
    <ability>epic: if(count(resource) ge 5) deploy</ability>
    <deployed>self: while(action-phase) undying</deployed>
  </card>
  <card name="Luke Skywalker, Faithful Friend" type="leader" printings="SOR 5" cost="6" power="4"
        hp="7" arena="ground" aspects="vigilance heroism" traits="Force, Rebel" unique="yes">
    <ability>action pay(1) exhaust: shield(a Heroism unit was(played yours))</ability>
    <ability>epic: if(count(resource) ge 6) deploy</ability>
    <deployed>when attack: may shield(a other unit)</deployed>
  </card>
  <card name="Emperor Palpatine, Galactic Ruler" type="leader" printings="SOR 6" cost="8"
        power="4" hp="10" arena="ground" aspects="command villainy"
        traits="Force, Imperial, Sith, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 8) deploy</ability>
  </card>
  <card name="Grand Moff Tarkin, Oversector Governor" type="leader" printings="SOR 7" cost="5"
        power="2" hp="7" arena="ground" aspects="villainy command" traits="Imperial, Official"
        unique="yes">
    <ability>action pay(1) exhaust: xp(a Imperial unit)</ability>
    <ability>epic: if(count(resource) ge 5) deploy</ability>
    <deployed>when attack: may xp(a other Imperial unit)</deployed>
  </card>
  <card name="Hera Syndulla, Spectre Two" type="leader" printings="SOR 8" cost="6" power="4"
        hp="6" arena="ground" aspects="command heroism" traits="Rebel, Twi'lek, Spectre"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Leia Organa, Alliance General" type="leader" printings="SOR 9" cost="5" power="3"
        hp="6" arena="ground" aspects="command heroism" traits="Rebel, Official" unique="yes"
        keywords="Raid 1">
    <ability>action exhaust: attack(a Rebel unit); may attack(a Rebel unit not it)</ability>
    <ability>epic: if(count(resource) ge 5) deploy</ability>
    <deployed>when attack-ends survived: may attack(a other Rebel unit)</deployed>
  </card>
  <card name="Darth Vader, Dark Lord of the Sith" type="leader" printings="SOR 10" cost="7"
        power="5" hp="8" arena="ground" aspects="aggression villainy"
        traits="Force, Imperial, Sith" unique="yes">
    <ability>action pay(1) exhaust: if(happened(played(friendly Villainy card))) damage(1, a unit)
      damage(1, a base)</ability>
    <ability>epic: if(count(resource) ge 7) deploy</ability>
    <deployed>when attack: may damage(2, a unit)</deployed>
  </card>
  <card name="Grand Inquisitor, Hunting the Jedi" type="leader" printings="SOR 11" cost="6"
        power="3" hp="6" arena="ground" aspects="aggression villainy"
        traits="Force, Imperial, Inquisitor" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="IG-88, Ruthless Bounty Hunter" type="leader" printings="SOR 12" cost="5" power="5"
        hp="4" arena="ground" aspects="villainy aggression"
        traits="Underworld, Droid, Bounty Hunter" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Cassian Andor, Dedicated to the Rebellion" type="leader" printings="SOR 13" cost="6"
        power="4" hp="6" arena="ground" aspects="aggression heroism" traits="Rebel" unique="yes"
        keywords="Saboteur" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Sabine Wren, Galvanized Revolutionary" type="leader" printings="SOR 14" cost="4"
        power="2" hp="5" arena="ground" aspects="aggression heroism"
        traits="Mandalorian, Rebel, Spectre" unique="yes">
    <ability>action exhaust: damage(1, each base)</ability>
    <ability>epic: if(count(resource) ge 4) deploy</ability>
    <deployed>when attack: damage(1, each enemy base)</deployed>
  </card>
  <card name="Boba Fett, Collecting the Bounty" type="leader" printings="SOR 15" cost="5"
        power="4" hp="7" arena="ground" aspects="cunning villainy"
        traits="Underworld, Bounty Hunter" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Grand Admiral Thrawn, Patient and Insightful" type="leader" printings="SOR 16"
        cost="6" power="3" hp="9" arena="ground" aspects="cunning villainy"
        traits="Imperial, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Han Solo, Audacious Smuggler" type="leader" printings="SOR 17" cost="6" power="4"
        hp="6" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Jyn Erso, Resisting Oppression" type="leader" printings="SOR 18" cost="6" power="4"
        hp="7" arena="ground" aspects="cunning heroism" traits="Rebel" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Security Complex" type="base" printings="SOR 19" hp="25" aspects="vigilance"
        traits="Scarif" encoded="no"/>
  <card name="Capital City" type="base" printings="SOR 20" hp="30" aspects="vigilance"
        traits="Lothal"/>
  <card name="Dagobah Swamp" type="base" printings="SOR 21" hp="30" aspects="vigilance"
        traits="Dagobah"/>
  <card name="Energy Conversion Lab" type="base" printings="SOR 22" hp="25" aspects="command"
        traits="Eadu" encoded="no"/>
  <card name="Command Center" type="base" printings="SOR 23" hp="30" aspects="command"
        traits="Death Star"/>
  <card name="Echo Base" type="base" printings="SOR 24" hp="30" aspects="command" traits="Hoth"/>
  <card name="Tarkintown" type="base" printings="SOR 25" hp="25" aspects="aggression"
        traits="Lothal" encoded="no"/>
  <card name="Catacombs of Cadera" type="base" printings="SOR 26" hp="30" aspects="aggression"
        traits="Jedha"/>
  <card name="Kestro City" type="base" printings="SOR 27" hp="30" aspects="aggression"
        traits="Vardos"/>
  <card name="Jedha City" type="base" printings="SOR 28" hp="25" aspects="cunning" traits="Jedha"
        encoded="no"/>
  <card name="Administrator's Tower" type="base" printings="SOR 29" hp="30" aspects="cunning"
        traits="Cloud City"/>
  <card name="Chopper Base" type="base" printings="SOR 30, JTL 29" hp="30" aspects="cunning"
        traits="Atollon"/>
  <card name="Inferno Four, Unforgetting" type="unit" printings="SOR 31" cost="2" power="2" hp="3"
        arena="space" aspects="villainy vigilance" traits="Imperial, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Scout Bike Pursuer" type="unit" printings="SOR 32" cost="2" power="1" hp="4"
        arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper" keywords="Grit"/>
  <card name="Death Trooper" type="unit" printings="SOR 33, SHD 30, SEC 30" cost="3" power="3"
        hp="3" arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Del Meeko, Providing Overwatch" type="unit" printings="SOR 34" cost="3" power="3"
        hp="3" arena="ground" aspects="villainy vigilance" traits="Imperial, Trooper" unique="yes"
        keywords="Restore 1" encoded="no"/>
  <card name="Lieutenant Childsen, Death Star Prison Warden" type="unit" printings="SOR 35"
        cost="4" power="2" hp="2" arena="ground" aspects="villainy vigilance"
        traits="Imperial, Official" unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Gideon Hask, Ruthless Loyalist" type="unit" printings="SOR 36" cost="5" power="5"
        hp="5" arena="ground" aspects="villainy vigilance" traits="Imperial, Trooper" unique="yes"
        encoded="no"/>
  <card name="Academy Defense Walker" type="unit" printings="SOR 37" cost="6" power="5" hp="5"
        arena="ground" aspects="villainy vigilance" traits="Imperial, Vehicle, Walker"
        keywords="Sentinel" encoded="no"/>
  <card name="Count Dooku, Darth Tyranus" type="unit" printings="SOR 38" cost="7" power="5" hp="4"
        arena="ground" aspects="vigilance villainy" traits="Force, Sith, Separatist" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="AT-AT Suppressor" type="unit" printings="SOR 39" cost="8" power="8" hp="8"
        arena="ground" aspects="villainy vigilance" traits="Imperial, Vehicle, Walker"
        encoded="no"/>
  <card name="Avenger, Hunting Star Destroyer" type="unit" printings="SOR 40" cost="9" power="8"
        hp="8" arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Power of the Dark Side" type="event" printings="SOR 41" cost="3"
        aspects="villainy vigilance" traits="Innate" encoded="no"/>
  <card name="Search Your Feelings" type="event" printings="SOR 42" cost="4"
        aspects="villainy vigilance" traits="Innate" encoded="no"/>
  <card name="Superlaser Blast" type="event" printings="SOR 43" cost="8"
        aspects="vigilance villainy" traits="Tactic, Disaster" encoded="no"/>
  <card name="Restored ARC-170" type="unit" printings="SOR 44" cost="2" power="2" hp="3"
        arena="space" aspects="vigilance heroism" traits="Rebel, Vehicle, Fighter"
        keywords="Restore 1"/>
  <card name="Yoda, Old Master" type="unit" printings="SOR 45" cost="3" power="2" hp="4"
        arena="ground" aspects="vigilance heroism" traits="Force, Jedi" unique="yes"
        keywords="Restore 2" encoded="no"/>
  <card name="Consular Security Force" type="unit" printings="SOR 46" cost="4" power="3" hp="7"
        arena="ground" aspects="vigilance heroism" traits="Rebel, Trooper"/>
  <card name="Kanan Jarrus, Revealed Jedi" type="unit" printings="SOR 47" cost="4" power="4"
        hp="5" arena="ground" aspects="heroism vigilance" traits="Force, Jedi, Rebel, Spectre"
        unique="yes" encoded="no"/>
  <card name="Vigilant Honor Guards" type="unit" printings="SOR 48" cost="5" power="4" hp="6"
        arena="ground" aspects="heroism vigilance" traits="Rebel" encoded="no"/>
  <card name="Obi-Wan Kenobi, Following Fate" type="unit" printings="SOR 49" cost="6" power="4"
        hp="6" arena="ground" aspects="vigilance heroism" traits="Force, Jedi" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="The Ghost, Spectre Home Base" type="unit" printings="SOR 50" cost="6" power="5"
        hp="5" arena="space" aspects="vigilance heroism"
        traits="Rebel, Vehicle, Transport, Spectre" unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Luke Skywalker, Jedi Knight" type="unit" printings="SOR 51" cost="7" power="6"
        hp="7" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Rebel" unique="yes"
        keywords="Restore 3" encoded="no"/>
  <card name="Redemption, Medical Frigate" type="unit" printings="SOR 52" cost="8" power="6"
        hp="9" arena="space" aspects="heroism vigilance" traits="Rebel, Vehicle, Capital Ship"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Luke's Lightsaber" type="upgrade" printings="SOR 53" cost="2" upgrade="+3/+1"
        aspects="heroism vigilance" traits="Item, Weapon, Lightsaber" unique="yes" encoded="no"/>
  <card name="Jedi Lightsaber" type="upgrade" printings="SOR 54" cost="3" upgrade="+3/+3"
        aspects="heroism vigilance" traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="The Force Is With Me" type="event" printings="SOR 55" cost="4"
        aspects="heroism vigilance" traits="Force" encoded="no"/>
  <card name="Bendu, The One in the Middle" type="unit" printings="SOR 56" cost="6" power="4"
        hp="7" arena="ground" aspects="vigilance vigilance" traits="Creature, Force" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Protector" type="upgrade" printings="SOR 57" cost="1" upgrade="+1/+1"
        aspects="vigilance vigilance" traits="Innate" encoded="no"/>
  <card name="Vigilance" type="event" printings="SOR 58" cost="4" aspects="vigilance vigilance"
        traits="Innate" encoded="no"/>
  <card name="2-1B Surgical Droid" type="unit" printings="SOR 59" cost="1" power="1" hp="3"
        arena="ground" aspects="vigilance" traits="Droid" encoded="no"/>
  <card name="Distant Patroller" type="unit" printings="SOR 60" cost="2" power="2" hp="1"
        arena="space" aspects="vigilance" traits="Fringe, Vehicle, Fighter" encoded="no"/>
  <card name="Guardian of the Whills" type="unit" printings="SOR 61, LOF 58" cost="2" power="2"
        hp="2" arena="ground" aspects="vigilance" traits="Force, Fringe" encoded="no"/>
  <card name="Regional Governor" type="unit" printings="SOR 62" cost="2" power="1" hp="4"
        arena="ground" aspects="vigilance" traits="Imperial, Official" encoded="no"/>
  <card name="Cloud City Wing Guard" type="unit" printings="SOR 63" cost="3" power="2" hp="4"
        arena="ground" aspects="vigilance" traits="Fringe, Trooper" keywords="Sentinel"/>
  <card name="Wilderness Fighter" type="unit" printings="SOR 64" cost="3" power="2" hp="4"
        arena="ground" aspects="vigilance" traits="Trooper" keywords="Shielded"/>
  <card name="Baze Malbus, Temple Guardian" type="unit" printings="SOR 65" cost="4" power="2"
        hp="5" arena="ground" aspects="vigilance" traits="Fringe" unique="yes" keywords="Grit"
        encoded="no"/>
  <card name="System Patrol Craft" type="unit" printings="SOR 66, SHD 63" cost="4" power="3"
        hp="4" arena="space" aspects="vigilance" traits="Vehicle, Fighter" keywords="Sentinel"/>
  <card name="Rugged Survivors" type="unit" printings="SOR 67" cost="5" power="3" hp="5"
        arena="ground" aspects="vigilance" traits="Fringe" keywords="Grit" encoded="no"/>
  <card name="Cargo Juggernaut" type="unit" printings="SOR 68, SHD 66" cost="6" power="4" hp="6"
        arena="ground" aspects="vigilance" traits="Vehicle, Tank" keywords="Shielded" encoded="no"/>
  <card name="Resilient" type="upgrade" printings="SOR 69, SHD 70" cost="1" upgrade="+0/+3"
        aspects="vigilance" traits="Innate"/>
  <card name="Devotion" type="upgrade" printings="SOR 70" cost="2" upgrade="+1/+1"
        aspects="vigilance" traits="Innate" encoded="no"/>
  <card name="Electrostaff" type="upgrade" printings="SOR 71" cost="2" upgrade="+2/+2"
        aspects="vigilance" traits="Item, Weapon" encoded="no"/>
  <card name="Entrenched" type="upgrade" printings="SOR 72" cost="2" upgrade="+3/+3"
        aspects="vigilance" traits="Condition" encoded="no"/>
  <card name="Moment of Peace" type="event" printings="SOR 73" cost="1" aspects="vigilance"
        traits="Innate" encoded="no"/>
  <card name="Repair" type="event" printings="SOR 74, JTL 75" cost="1" aspects="vigilance"
        traits="Supply" encoded="no"/>
  <card name="It Binds All Things" type="event" printings="SOR 75" cost="2" aspects="vigilance"
        traits="Force" encoded="no"/>
  <card name="Make an Opening" type="event" printings="SOR 76" cost="3" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Takedown" type="event" printings="SOR 77" cost="4" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Vanquish" type="event" printings="SOR 78, TWI 77" cost="5" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Admiral Piett, Captain of the Executor" type="unit" printings="SOR 79" cost="2"
        power="1" hp="4" arena="ground" aspects="villainy command" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="General Tagge, Concerned Commander" type="unit" printings="SOR 80, SHD 81" cost="2"
        power="2" hp="2" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="Seasoned Shoretrooper" type="unit" printings="SOR 81, SHD 83" cost="2" power="2"
        hp="3" arena="ground" aspects="command villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Emperor's Royal Guard" type="unit" printings="SOR 82" cost="3" power="3" hp="4"
        arena="ground" aspects="villainy command" traits="Imperial" encoded="no"/>
  <card name="Superlaser Technician" type="unit" printings="SOR 83, SHD 85" cost="3" power="2"
        hp="1" arena="ground" aspects="villainy command" traits="Imperial" encoded="no"/>
  <card name="Grand Moff Tarkin, Death Star Overseer" type="unit" printings="SOR 84" cost="4"
        power="2" hp="3" arena="ground" aspects="villainy command" traits="Imperial, Official"
        unique="yes">
    <ability>when played: search(5, upto(2) Imperial card)</ability>
  </card>
  <card name="Rukh, Thrawn's Assassin" type="unit" printings="SOR 85" cost="5" power="3" hp="6"
        arena="ground" aspects="villainy command" traits="Imperial" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Gladiator Star Destroyer" type="unit" printings="SOR 86" cost="6" power="5" hp="6"
        arena="space" aspects="villainy command" traits="Imperial, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Darth Vader, Commanding the First Legion" type="unit" printings="SOR 87" cost="7"
        power="5" hp="7" arena="ground" aspects="command villainy" traits="Force, Imperial, Sith"
        unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Blizzard Assault AT-AT" type="unit" printings="SOR 88" cost="8" power="9" hp="9"
        arena="ground" aspects="villainy command" traits="Imperial, Vehicle, Walker" encoded="no"/>
  <card name="Relentless, Konstantine's Folly" type="unit" printings="SOR 89" cost="9" power="8"
        hp="8" arena="space" aspects="villainy command" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Devastator, Inescapable" type="unit" printings="SOR 90" cost="10" power="10" hp="10"
        arena="space" aspects="villainy command" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" keywords="Sentinel, Overwhelm" encoded="no"/>
  <card name="The Emperor's Legion" type="event" printings="SOR 91" cost="2"
        aspects="villainy command" traits="Imperial, Supply" encoded="no"/>
  <card name="Overwhelming Barrage" type="event" printings="SOR 92" cost="5"
        aspects="villainy command" traits="Tactic" encoded="no"/>
  <card name="Alliance Dispatcher" type="unit" printings="SOR 93" cost="1" power="1" hp="2"
        arena="ground" aspects="heroism command" traits="Rebel" encoded="no"/>
  <card name="Bail Organa, Rebel Councilor" type="unit" printings="SOR 94" cost="1" power="1"
        hp="2" arena="ground" aspects="command heroism" traits="Rebel, Official" unique="yes"
        encoded="no"/>
  <card name="Battlefield Marine" type="unit" printings="SOR 95" cost="2" power="3" hp="3"
        arena="ground" aspects="command heroism" traits="Rebel, Trooper"/>
  <card name="Mon Mothma, Voice Of The Rebellion" type="unit" printings="SOR 96" cost="2"
        power="1" hp="3" arena="ground" aspects="heroism command" traits="Rebel, Official"
        unique="yes" encoded="no"/>
  <card name="Admiral Ackbar, Brilliant Strategist" type="unit" printings="SOR 97" cost="3"
        power="1" hp="4" arena="ground" aspects="command heroism" traits="Rebel, Official"
        unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Echo Base Defender" type="unit" printings="SOR 98" cost="3" power="4" hp="3"
        arena="ground" aspects="command heroism" traits="Rebel, Trooper" keywords="Sentinel"/>
  <card name="Bright Hope, The Last Transport" type="unit" printings="SOR 99" cost="4" power="2"
        hp="6" arena="space" aspects="command heroism" traits="Rebel, Vehicle, Transport"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Wedge Antilles, Star of the Rebellion" type="unit" printings="SOR 100" cost="5"
        power="5" hp="5" arena="ground" aspects="command heroism" traits="Rebel" unique="yes"
        encoded="no"/>
  <card name="Rogue Squadron Skirmisher" type="unit" printings="SOR 101" cost="6" power="4" hp="6"
        arena="ground" aspects="command heroism" traits="Rebel, Vehicle, Speeder"
        keywords="Ambush" encoded="no"/>
  <card name="Home One, Alliance Flagship" type="unit" printings="SOR 102" cost="8" power="7"
        hp="7" arena="space" aspects="command heroism" traits="Rebel, Vehicle, Capital Ship"
        unique="yes" keywords="Restore 2" encoded="no"/>
  <card name="Rebel Assault" type="event" printings="SOR 103" cost="1" aspects="command heroism"
        traits="Rebel, Tactic" encoded="no"/>
  <card name="U-Wing Reinforcement" type="event" printings="SOR 104" cost="7"
        aspects="command heroism" traits="Supply" encoded="no"/>
  <card name="General Krell, Heartless Tactician" type="unit" printings="SOR 105" cost="5"
        power="5" hp="4" arena="ground" aspects="command command" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Attack Pattern Delta" type="event" printings="SOR 106" cost="3"
        aspects="command command" traits="Tactic" encoded="no"/>
  <card name="Command" type="event" printings="SOR 107" cost="4" aspects="command command"
        traits="Innate" encoded="no"/>
  <card name="Vanguard Infantry" type="unit" printings="SOR 108" cost="1" power="1" hp="2"
        arena="ground" aspects="command" traits="Trooper" encoded="no"/>
  <card name="Colonel Yularen, ISB Director" type="unit" printings="SOR 109" cost="2" power="2"
        hp="3" arena="ground" aspects="command" traits="Imperial, Official" unique="yes"
        encoded="no"/>
  <card name="Frontline Shuttle" type="unit" printings="SOR 110" cost="2" power="1" hp="3"
        arena="space" aspects="command" traits="Vehicle, Transport" encoded="no"/>
  <card name="Patrolling V-Wing" type="unit" printings="SOR 111, TWI 107" cost="2" power="1"
        hp="1" arena="space" aspects="command" traits="Vehicle, Fighter" encoded="no"/>
  <card name="Consortium StarViper" type="unit" printings="SOR 112, ASH 122" cost="3" power="3"
        hp="3" arena="space" aspects="command" traits="Fringe, Vehicle, Fighter" encoded="no"/>
  <card name="Homestead Militia" type="unit" printings="SOR 113, JTL 113" cost="3" power="3"
        hp="4" arena="ground" aspects="command" traits="Fringe, Trooper" encoded="no"/>
  <card name="Escort Skiff" type="unit" printings="SOR 114" cost="4" power="4" hp="4"
        arena="ground" aspects="command" traits="Underworld, Vehicle, Speeder" encoded="no"/>
  <card name="Agent Kallus, Seeking the Rebels" type="unit" printings="SOR 115" cost="5" power="4"
        hp="4" arena="ground" aspects="command" traits="Imperial, Trooper" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Steadfast Battalion" type="unit" printings="SOR 116" cost="5" power="5" hp="5"
        arena="ground" aspects="command" traits="Trooper" keywords="Overwhelm" encoded="no"/>
  <card name="Mercenary Company" type="unit" printings="SOR 117, SHD 121" cost="6" power="5"
        hp="5" arena="ground" aspects="command" traits="Underworld, Trooper"
        keywords="Ambush, Overwhelm"/>
  <card name="97th Legion, Keeping the Peace on Sullust" type="unit" printings="SOR 118" cost="7"
        power="0" hp="0" arena="ground" aspects="command" traits="Imperial, Trooper" unique="yes"
        encoded="no"/>
  <card name="Reinforcement Walker" type="unit" printings="SOR 119" cost="8" power="6" hp="9"
        arena="ground" aspects="command" traits="Vehicle, Walker" encoded="no"/>
  <card name="Academy Training" type="upgrade" printings="SOR 120" cost="2" upgrade="+2/+2"
        aspects="command" traits="Learned"/>
  <card name="Hardpoint Heavy Blaster" type="upgrade" printings="SOR 121" cost="2" upgrade="+2/+2"
        aspects="command" traits="Modification, Weapon" encoded="no"/>
  <card name="Traitorous" type="upgrade" printings="SOR 122" cost="5" upgrade="+0/+0"
        aspects="command" traits="Innate" encoded="no"/>
  <card name="Recruit" type="event" printings="SOR 123" cost="1" aspects="command" traits="Supply"
        encoded="no"/>
  <card name="Tactical Advantage" type="event" printings="SOR 124, TWI 124" cost="1"
        aspects="command" traits="Tactic" encoded="no"/>
  <card name="Prepare for Takeoff" type="event" printings="SOR 125, JTL 128" cost="2"
        aspects="command" traits="Plan" encoded="no"/>
  <card name="Resupply" type="event" printings="SOR 126, TWI 127" cost="3" aspects="command"
        traits="Supply" encoded="no"/>
  <card name="Strike True" type="event" printings="SOR 127" cost="3" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Death Star Stormtrooper" type="unit" printings="SOR 128" cost="1" power="3" hp="1"
        arena="ground" aspects="aggression villainy" traits="Imperial, Trooper"/>
  <card name="Admiral Ozzel, Overconfident" type="unit" printings="SOR 129" cost="2" power="2"
        hp="3" arena="ground" aspects="aggression villainy" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="First Legion Snowtrooper" type="unit" printings="SOR 130" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Fifth Brother, Fear Hunter" type="unit" printings="SOR 131" cost="3" power="2"
        hp="4" arena="ground" aspects="aggression villainy" traits="Force, Imperial, Inquisitor"
        unique="yes" encoded="no"/>
  <card name="Imperial Interceptor" type="unit" printings="SOR 132" cost="4" power="3" hp="2"
        arena="space" aspects="aggression villainy" traits="Imperial, Vehicle, Fighter">
    <ability>when played: may damage(3, a space unit)</ability>
  </card>
  <card name="Seventh Sister, Implacable Inquisitor" type="unit" printings="SOR 133" cost="5"
        power="3" hp="6" arena="ground" aspects="aggression villainy"
        traits="Force, Imperial, Inquisitor" unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Ruthless Raider" type="unit" printings="SOR 134" cost="6" power="4" hp="6"
        arena="space" aspects="villainy aggression" traits="Imperial, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Emperor Palpatine, Master of the Dark Side" type="unit" printings="SOR 135" cost="8"
        power="6" hp="6" arena="ground" aspects="aggression villainy"
        traits="Force, Imperial, Sith, Official" unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Vader's Lightsaber" type="upgrade" printings="SOR 136" cost="2" upgrade="+3/+1"
        aspects="aggression villainy" traits="Item, Weapon, Lightsaber" unique="yes" encoded="no"/>
  <card name="Fallen Lightsaber" type="upgrade" printings="SOR 137" cost="3" upgrade="+3/+3"
        aspects="aggression villainy" traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="Force Lightning" type="event" printings="SOR 138" cost="1"
        aspects="aggression villainy" traits="Force" encoded="no"/>
  <card name="Force Choke" type="event" printings="SOR 139" cost="2" aspects="aggression villainy"
        traits="Force" encoded="no"/>
  <card name="SpecForce Soldier" type="unit" printings="SOR 140" cost="1" power="2" hp="2"
        arena="ground" aspects="aggression heroism" traits="Rebel, Trooper" encoded="no"/>
  <card name="Green Squadron A-Wing" type="unit" printings="SOR 141" cost="2" power="1" hp="3"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter"
        keywords="Raid 2"/>
  <card name="Sabine Wren, Explosives Artist" type="unit" printings="SOR 142" cost="2" power="2"
        hp="3" arena="ground" aspects="aggression heroism" traits="Mandalorian, Rebel, Spectre"
        unique="yes" encoded="no"/>
  <card name="Fighters for Freedom" type="unit" printings="SOR 143" cost="3" power="3" hp="4"
        arena="ground" aspects="aggression heroism" traits="Rebel, Trooper" keywords="Saboteur"
        encoded="no"/>
  <card name="Red Three, Unstoppable" type="unit" printings="SOR 144" cost="3" power="2" hp="3"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter" unique="yes"
        keywords="Raid 1" encoded="no"/>
  <card name="K-2SO, Cassian's Counterpart" type="unit" printings="SOR 145" cost="4" power="4"
        hp="4" arena="ground" aspects="aggression heroism" traits="Rebel, Droid" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="Zeb Orrelios, Headstrong Warrior" type="unit" printings="SOR 146" cost="5" power="5"
        hp="5" arena="ground" aspects="aggression heroism" traits="Rebel, Spectre" unique="yes"
        encoded="no"/>
  <card name="Black One, Scourge of Starkiller Base" type="unit" printings="SOR 147" cost="6"
        power="4" hp="4" arena="space" aspects="aggression heroism"
        traits="Resistance, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Guerilla Attack Pod" type="unit" printings="SOR 148" cost="6" power="4" hp="6"
        arena="ground" aspects="aggression heroism" traits="Rebel, Vehicle, Walker"
        keywords="Grit" encoded="no"/>
  <card name="Mace Windu, Party Crasher" type="unit" printings="SOR 149" cost="7" power="5" hp="7"
        arena="ground" aspects="aggression heroism" traits="Force, Jedi, Republic" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Heroic Sacrifice" type="event" printings="SOR 150" cost="1"
        aspects="aggression heroism" traits="Tactic" encoded="no"/>
  <card name="Karabast" type="event" printings="SOR 151" cost="2" aspects="aggression heroism"
        traits="Spectre" encoded="no"/>
  <card name="For a Cause I Believe In" type="event" printings="SOR 152" cost="3"
        aspects="aggression heroism" traits="Innate" encoded="no"/>
  <card name="Saw Gerrera, Extremist" type="unit" printings="SOR 153" cost="4" power="5" hp="4"
        arena="ground" aspects="aggression aggression" traits="Rebel" unique="yes" encoded="no"/>
  <card name="Rallying Cry" type="event" printings="SOR 154" cost="3"
        aspects="aggression aggression" traits="Tactic" encoded="no"/>
  <card name="Aggression" type="event" printings="SOR 155" cost="4"
        aspects="aggression aggression" traits="Innate" encoded="no"/>
  <card name="Benthic &quot;Two Tubes&quot;, Partisan Lieutenant" type="unit" printings="SOR 156"
        cost="1" power="2" hp="2" arena="ground" aspects="aggression" traits="Rebel, Trooper"
        unique="yes" encoded="no"/>
  <card name="Cantina Braggart" type="unit" printings="SOR 157" cost="1" power="0" hp="3"
        arena="ground" aspects="aggression" traits="Underworld" keywords="Raid 2"/>
  <card name="Jedha Agitator" type="unit" printings="SOR 158" cost="2" power="2" hp="1"
        arena="ground" aspects="aggression" traits="Rebel" keywords="Saboteur" encoded="no"/>
  <card name="Partisan Insurgent" type="unit" printings="SOR 159" cost="2" power="1" hp="4"
        arena="ground" aspects="aggression" traits="Rebel, Trooper" encoded="no"/>
  <card name="Wolffe, Suspicious Veteran" type="unit" printings="SOR 160" cost="2" power="3"
        hp="2" arena="ground" aspects="aggression" traits="Fringe, Clone" unique="yes"
        keywords="Saboteur" encoded="no"/>
  <card name="Ardent Sympathizer" type="unit" printings="SOR 161" cost="3" power="3" hp="3"
        arena="ground" aspects="aggression" traits="Trooper" encoded="no"/>
  <card name="Disabling Fang Fighter" type="unit" printings="SOR 162, SHD 166" cost="3" power="3"
        hp="2" arena="space" aspects="aggression" traits="Mandalorian, Vehicle, Fighter"
        encoded="no"/>
  <card name="Star Wing Scout" type="unit" printings="SOR 163" cost="3" power="4" hp="1"
        arena="space" aspects="aggression" traits="Vehicle, Fighter" encoded="no"/>
  <card name="Wampa" type="unit" printings="SOR 164, LOF 164" cost="4" power="4" hp="5"
        arena="ground" aspects="aggression" traits="Creature" keywords="Overwhelm"/>
  <card name="Occupier Siege Tank" type="unit" printings="SOR 165, JTL 167" cost="5" power="5"
        hp="4" arena="ground" aspects="aggression" traits="Imperial, Vehicle, Tank"
        keywords="Grit"/>
  <card name="Infiltrator's Skill" type="upgrade" printings="SOR 166" cost="1" upgrade="+1/+1"
        aspects="aggression" traits="Learned" encoded="no"/>
  <card name="Force Throw" type="event" printings="SOR 167" cost="1" aspects="aggression"
        traits="Force" encoded="no"/>
  <card name="Precision Fire" type="event" printings="SOR 168" cost="1" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Keep Fighting" type="event" printings="SOR 169" cost="2" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Power Failure" type="event" printings="SOR 170" cost="2" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Mission Briefing" type="event" printings="SOR 171" cost="3" aspects="aggression"
        traits="Plan" encoded="no"/>
  <card name="Open Fire" type="event" printings="SOR 172, TWI 174" cost="3" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Bombing Run" type="event" printings="SOR 173" cost="5" aspects="aggression"
        traits="Tactic">
    <ability>either(damage(3, each ground unit), damage(3, each space unit))</ability>
  </card>
  <card name="Smoke and Cinders" type="event" printings="SOR 174" cost="5" aspects="aggression"
        traits="Disaster" encoded="no"/>
  <card name="Forced Surrender" type="event" printings="SOR 175" cost="6" aspects="aggression"
        traits="Plan" encoded="no"/>
  <card name="ISB Agent" type="unit" printings="SOR 176, SEC 184" cost="1" power="1" hp="3"
        arena="ground" aspects="cunning villainy" traits="Imperial" encoded="no"/>
  <card name="Bib Fortuna, Jabba's Majordomo" type="unit" printings="SOR 177" cost="2" power="1"
        hp="3" arena="ground" aspects="cunning villainy" traits="Underworld, Twi'lek" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Cartel Spacer" type="unit" printings="SOR 178" cost="2" power="2" hp="3"
        arena="space" aspects="cunning villainy" traits="Underworld, Vehicle, Fighter"
        encoded="no"/>
  <card name="Boba Fett, Disintegrator" type="unit" printings="SOR 179" cost="3" power="3" hp="5"
        arena="ground" aspects="cunning villainy" traits="Underworld, Bounty Hunter" unique="yes"
        encoded="no"/>
  <card name="Seventh Fleet Defender" type="unit" printings="SOR 180" cost="3" power="3" hp="2"
        arena="space" aspects="cunning villainy" traits="Imperial, Vehicle, Fighter"
        keywords="Shielded"/>
  <card name="Jabba the Hutt, Cunning Daimyo" type="unit" printings="SOR 181" cost="4" power="2"
        hp="8" arena="ground" aspects="cunning villainy" traits="Underworld, Hutt" unique="yes"
        encoded="no"/>
  <card name="Bossk, Deadly Stalker" type="unit" printings="SOR 182" cost="5" power="4" hp="5"
        arena="ground" aspects="cunning villainy" traits="Underworld, Bounty Hunter" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Bounty Hunter Crew" type="unit" printings="SOR 183" cost="6" power="4" hp="4"
        arena="ground" aspects="villainy cunning" traits="Underworld, Bounty Hunter"
        keywords="Ambush" encoded="no"/>
  <card name="Fett's Firespray, Pursuing the Bounty" type="unit" printings="SOR 184" cost="6"
        power="5" hp="6" arena="space" aspects="cunning villainy"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Chimaera, Flagship of the Seventh Fleet" type="unit" printings="SOR 185" cost="8"
        power="8" hp="7" arena="space" aspects="villainy cunning"
        traits="Imperial, Vehicle, Capital Ship" unique="yes" keywords="Shielded" encoded="no"/>
  <card name="No Good to Me Dead" type="event" printings="SOR 186" cost="2"
        aspects="cunning villainy" traits="Plan" encoded="no"/>
  <card name="I Had No Choice" type="event" printings="SOR 187" cost="7"
        aspects="cunning villainy" traits="Trick" encoded="no"/>
  <card name="Chopper, Metal Menace" type="unit" printings="SOR 188" cost="1" power="1" hp="3"
        arena="ground" aspects="cunning heroism" traits="Rebel, Droid, Spectre" unique="yes"
        encoded="no"/>
  <card name="Leia Organa, Defiant Princess" type="unit" printings="SOR 189" cost="2" power="2"
        hp="2" arena="ground" aspects="cunning heroism" traits="Rebel, Official" unique="yes"
        encoded="no"/>
  <card name="Lothal Insurgent" type="unit" printings="SOR 190" cost="2" power="3" hp="2"
        arena="ground" aspects="cunning heroism" traits="Rebel" encoded="no"/>
  <card name="Vanguard Ace" type="unit" printings="SOR 191" cost="2" power="1" hp="1"
        arena="space" aspects="cunning heroism" traits="New Republic, Vehicle, Fighter"
        encoded="no"/>
  <card name="Ezra Bridger, Resourceful Troublemaker" type="unit" printings="SOR 192" cost="3"
        power="3" hp="4" arena="ground" aspects="cunning heroism" traits="Force, Rebel, Spectre"
        unique="yes" encoded="no"/>
  <card name="Millennium Falcon, Piece of Junk" type="unit" printings="SOR 193" cost="3" power="3"
        hp="4" arena="space" aspects="cunning heroism" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Rogue Operative" type="unit" printings="SOR 194" cost="3" power="2" hp="4"
        arena="ground" aspects="cunning heroism" traits="Rebel, Trooper"
        keywords="Saboteur, Raid 2"/>
  <card name="Auzituck Liberator Gunship" type="unit" printings="SOR 195" cost="4" power="3"
        hp="4" arena="space" aspects="cunning heroism" traits="Vehicle, Fighter" keywords="Ambush"/>
  <card name="Chewbacca, Loyal Companion" type="unit" printings="SOR 196" cost="5" power="3"
        hp="6" arena="ground" aspects="cunning heroism" traits="Underworld, Wookiee" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Lando Calrissian, Responsible Businessman" type="unit" printings="SOR 197" cost="6"
        power="6" hp="5" arena="ground" aspects="cunning heroism" traits="Fringe, Official"
        unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Han Solo, Reluctant Hero" type="unit" printings="SOR 198" cost="7" power="6" hp="6"
        arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Bamboozle" type="event" printings="SOR 199" cost="2" aspects="cunning heroism"
        traits="Trick" encoded="no"/>
  <card name="Spark of Rebellion" type="event" printings="SOR 200" cost="2"
        aspects="cunning heroism" traits="Spectre">
    <ability>look(hand(opponent)); discard(a hand(opponent))</ability>
  </card>
  <card name="Bodhi Rook, Imperial Defector" type="unit" printings="SOR 201" cost="3" power="3"
        hp="3" arena="ground" aspects="cunning cunning" traits="Imperial, Rebel" unique="yes"
        encoded="no"/>
  <card name="Cantina Bouncer" type="unit" printings="SOR 202" cost="5" power="3" hp="5"
        arena="ground" aspects="cunning cunning" traits="Fringe" encoded="no"/>
  <card name="Cunning" type="event" printings="SOR 203" cost="4" aspects="cunning cunning"
        traits="Innate">
    <ability>modes(2, return(a not leader unit power le 4), give(a unit, +4/+0), exhaust(upto(2)
      unit), as(opponent, discard(random hand)))</ability>
  </card>
  <card name="Greedo, Slow on the Draw" type="unit" printings="SOR 204" cost="1" power="3" hp="1"
        arena="ground" aspects="cunning" traits="Underworld, Bounty Hunter" unique="yes"
        encoded="no"/>
  <card name="Jawa Scavenger" type="unit" printings="SOR 205" cost="1" power="2" hp="1"
        arena="ground" aspects="cunning" traits="Fringe, Jawa" keywords="Saboteur"/>
  <card name="Mining Guild TIE Fighter" type="unit" printings="SOR 206" cost="1" power="1" hp="2"
        arena="space" aspects="cunning" traits="Fringe, Vehicle, Fighter" encoded="no"/>
  <card name="Crafty Smuggler" type="unit" printings="SOR 207" cost="2" power="2" hp="2"
        arena="ground" aspects="cunning" traits="Underworld" keywords="Shielded"/>
  <card name="Outer Rim Headhunter" type="unit" printings="SOR 208" cost="2" power="1" hp="3"
        arena="space" aspects="cunning" traits="Fringe, Vehicle, Fighter" keywords="Raid 1"
        encoded="no"/>
  <card name="Pirated Starfighter" type="unit" printings="SOR 209" cost="2" power="2" hp="4"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Fighter" keywords="Raid 1"
        encoded="no"/>
  <card name="Swoop Racer" type="unit" printings="SOR 210" cost="3" power="4" hp="3"
        arena="ground" aspects="cunning" traits="Fringe"/>
  <card name="Gamorrean Guards" type="unit" printings="SOR 211" cost="4" power="4" hp="4"
        arena="ground" aspects="cunning" traits="Underworld" encoded="no"/>
  <card name="Strafing Gunship" type="unit" printings="SOR 212" cost="4" power="3" hp="4"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Syndicate Lackeys" type="unit" printings="SOR 213" cost="5" power="5" hp="4"
        arena="ground" aspects="cunning" traits="Underworld" keywords="Ambush"/>
  <card name="Smuggling Compartment" type="upgrade" printings="SOR 214" cost="1" upgrade="+1/+1"
        aspects="cunning" traits="Modification" encoded="no"/>
  <card name="Snapshot Reflexes" type="upgrade" printings="SOR 215, SHD 223" cost="1"
        upgrade="+1/+1" aspects="cunning" traits="Learned" encoded="no"/>
  <card name="Disarm" type="event" printings="SOR 216" cost="1" aspects="cunning" traits="Tactic"
        encoded="no"/>
  <card name="Shoot First" type="event" printings="SOR 217" cost="1" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Asteroid Sanctuary" type="event" printings="SOR 218" cost="2" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Sneak Attack" type="event" printings="SOR 219" cost="2" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Surprise Strike" type="event" printings="SOR 220, SHD 231" cost="2"
        aspects="cunning" traits="Tactic" encoded="no"/>
  <card name="Outmaneuver" type="event" printings="SOR 221" cost="3" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Waylay" type="event" printings="SOR 222, TWI 226" cost="3" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Don't Get Cocky" type="event" printings="SOR 223" cost="4" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="Change of Heart" type="event" printings="SOR 224" cost="6" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="TIE/ln Fighter" type="unit" printings="SOR 225" cost="1" power="2" hp="1"
        arena="space" aspects="villainy" traits="Imperial, Vehicle, Fighter"/>
  <card name="Admiral Motti, Brazen and Scornful" type="unit" printings="SOR 226" cost="2"
        power="1" hp="1" arena="ground" aspects="villainy" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="Snowtrooper Lieutenant" type="unit" printings="SOR 227, SHD 236" cost="2" power="2"
        hp="2" arena="ground" aspects="villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Viper Probe Droid" type="unit" printings="SOR 228, SEC 239" cost="2" power="3"
        hp="2" arena="ground" aspects="villainy" traits="Imperial, Droid" encoded="no"/>
  <card name="Cell Block Guard" type="unit" printings="SOR 229, SHD 238" cost="3" power="3" hp="3"
        arena="ground" aspects="villainy" traits="Imperial, Trooper" keywords="Sentinel"/>
  <card name="General Veers, Blizzard Force Commander" type="unit" printings="SOR 230" cost="3"
        power="3" hp="3" arena="ground" aspects="villainy" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="TIE Advanced" type="unit" printings="SOR 231" cost="4" power="3" hp="2"
        arena="space" aspects="villainy" traits="Imperial, Vehicle, Fighter" encoded="no"/>
  <card name="AT-ST" type="unit" printings="SOR 232" cost="6" power="6" hp="7" arena="ground"
        aspects="villainy" traits="Imperial, Vehicle, Walker" keywords="Overwhelm"/>
  <card name="I Am Your Father" type="event" printings="SOR 233" cost="3" aspects="villainy"
        traits="Gambit" encoded="no"/>
  <card name="Maximum Firepower" type="event" printings="SOR 234" cost="4" aspects="villainy"
        traits="Imperial, Tactic">
    <ability>choose(a friendly Imperial unit @x) =&gt; damage(power(x), a unit @y, x); choose(a
      friendly Imperial unit not x) =&gt; damage(power(it), y, it)</ability>
  </card>
  <card name="Galactic Ambition" type="event" printings="SOR 235" cost="7" aspects="villainy"
        traits="Innate" encoded="no"/>
  <card name="R2-D2, Ignoring Protocol" type="unit" printings="SOR 236" cost="1" power="1" hp="4"
        arena="ground" aspects="heroism" traits="Rebel, Droid" unique="yes" encoded="no"/>
  <card name="Alliance X-Wing" type="unit" printings="SOR 237, LAW 253" cost="2" power="2" hp="3"
        arena="space" aspects="heroism" traits="Rebel, Vehicle, Fighter"/>
  <card name="C-3PO, Protocol Droid" type="unit" printings="SOR 238" cost="2" power="1" hp="4"
        arena="ground" aspects="heroism" traits="Rebel, Droid" unique="yes" encoded="no"/>
  <card name="Rebel Pathfinder" type="unit" printings="SOR 239, SEC 250" cost="2" power="2" hp="3"
        arena="ground" aspects="heroism" traits="Rebel, Trooper" keywords="Saboteur"/>
  <card name="Fleet Lieutenant" type="unit" printings="SOR 240" cost="3" power="3" hp="3"
        arena="ground" aspects="heroism" traits="Rebel, Trooper" encoded="no"/>
  <card name="Wing Leader" type="unit" printings="SOR 241" cost="3" power="2" hp="1" arena="space"
        aspects="heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="General Dodonna, Massassi Group Commander" type="unit" printings="SOR 242" cost="4"
        power="4" hp="4" arena="ground" aspects="heroism" traits="Rebel, Official" unique="yes"
        encoded="no"/>
  <card name="Regional Sympathizers" type="unit" printings="SOR 243" cost="4" power="3" hp="4"
        arena="ground" aspects="heroism" traits="Rebel" keywords="Restore 2"/>
  <card name="Snowspeeder" type="unit" printings="SOR 244" cost="5" power="3" hp="6"
        arena="ground" aspects="heroism" traits="Rebel, Vehicle, Speeder" keywords="Ambush"
        encoded="no"/>
  <card name="Medal Ceremony" type="event" printings="SOR 245" cost="0" aspects="heroism"
        traits="Rebel" encoded="no"/>
  <card name="You're My Only Hope" type="event" printings="SOR 246" cost="3" aspects="heroism"
        traits="Gambit" encoded="no"/>
  <card name="Underworld Thug" type="unit" printings="SOR 247, SHD 257" cost="2" power="2" hp="3"
        arena="ground" traits="Underworld"/>
  <card name="Volunteer Soldier" type="unit" printings="SOR 248, TWI 254" cost="3" power="2"
        hp="3" arena="ground" traits="Trooper" keywords="Raid 1" encoded="no"/>
  <card name="Frontier AT-RT" type="unit" printings="SOR 249" cost="4" power="3" hp="5"
        arena="ground" traits="Vehicle, Walker" encoded="no"/>
  <card name="Corellian Freighter" type="unit" printings="SOR 250, JTL 258" cost="5" power="4"
        hp="4" arena="space" traits="Vehicle, Transport" keywords="Sentinel"/>
  <card name="Confiscate" type="event" printings="SOR 251, SHD 262" cost="1" traits="Law"
        encoded="no"/>
  <card name="Restock" type="event" printings="SOR 252" cost="1" traits="Supply" encoded="no"/>
  <card name="Experience" type="token upgrade" printings="SOR T1, JTL T3, LOF T1, SEC T2" cost="0"
        upgrade="+1/+1" traits="Learned"/>
  <card name="Shield" type="token upgrade" printings="SOR T2, JTL T4, LOF T2" cost="0"
        upgrade="+0/+0" traits="Armor">
    <ability>would damaged(host): prevent =&gt; defeat(self)</ability>
  </card>
</cards>
