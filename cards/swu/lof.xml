<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Kylo Ren, We're Not Done Yet" type="leader" printings="LOF 1" cost="7" power="5"
        hp="5" arena="ground" aspects="vigilance villainy" traits="Force, First Order"
        unique="yes" keywords="Sentinel" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Mother Talzin, Power Through Magick" type="leader" printings="LOF 2" cost="5"
        power="3" hp="7" arena="ground" aspects="vigilance villainy" traits="Force, Night"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Ahsoka Tano, Fighting For Peace" type="leader" printings="LOF 3" cost="6" power="5"
        hp="6" arena="ground" aspects="vigilance heroism" traits="Force, Fringe" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Kanan Jarrus, Help Us Survive" type="leader" printings="LOF 4" cost="6" power="3"
        hp="6" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Rebel, Spectre"
        unique="yes" keywords="Shielded" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Morgan Elsbeth, Following the Call" type="leader" printings="LOF 5" cost="5"
        power="3" hp="6" arena="ground" aspects="command villainy" traits="Force, Imperial, Night"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Supreme Leader Snoke, In the Seat of Power" type="leader" printings="LOF 6" cost="6"
        power="4" hp="7" arena="ground" aspects="command villainy"
        traits="Force, First Order, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Avar Kriss, Marshal of Starlight" type="leader" printings="LOF 7" cost="9" power="4"
        hp="10" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Obi-Wan Kenobi, Courage Makes Heroes" type="leader" printings="LOF 8" cost="5"
        power="3" hp="6" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Darth Maul, Sith Revealed" type="leader" printings="LOF 9" cost="6" power="5" hp="6"
        arena="ground" aspects="aggression villainy" traits="Force, Sith" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Third Sister, Seething With Ambition" type="leader" printings="LOF 10" cost="5"
        power="5" hp="4" arena="ground" aspects="aggression villainy"
        traits="Force, Imperial, Inquisitor" unique="yes" keywords="Hidden" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Kit Fisto, Focused Jedi Master" type="leader" printings="LOF 11" cost="5" power="1"
        hp="6" arena="ground" aspects="aggression heroism" traits="Force, Jedi, Republic"
        unique="yes" keywords="Saboteur" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Rey, Nobody" type="leader" printings="LOF 12" cost="7" power="6" hp="8"
        arena="ground" aspects="aggression heroism" traits="Force, Resistance" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Barriss Offee, We Have Become Villains" type="leader" printings="LOF 13" cost="6"
        power="4" hp="7" arena="ground" aspects="cunning villainy" traits="Force, Jedi, Republic"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Grand Inquisitor, Stories Travel Quickly" type="leader" printings="LOF 14" cost="5"
        power="3" hp="5" arena="ground" aspects="cunning villainy"
        traits="Force, Imperial, Inquisitor" unique="yes" keywords="Shielded" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Cal Kestis, I Can't Keep Hiding" type="leader" printings="LOF 15" cost="4" power="3"
        hp="4" arena="ground" aspects="cunning heroism" traits="Force, Fringe" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="Qui-Gon Jinn, Student of the Living Force" type="leader" printings="LOF 16" cost="6"
        power="4" hp="7" arena="ground" aspects="cunning heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Darth Revan, Scourge of the Old Republic" type="leader" printings="LOF 17" cost="5"
        power="3" hp="6" arena="ground" aspects="villainy" traits="Force, Sith" unique="yes"
        keywords="Restore 1" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Anakin Skywalker, Tempted by the Dark Side" type="leader" printings="LOF 18"
        cost="5" power="4" hp="6" arena="ground" aspects="heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Vergence Temple" type="base" printings="LOF 19" hp="25" aspects="vigilance"
        traits="Lothal" encoded="no"/>
  <card name="Nightsister Lair" type="base" printings="LOF 20" hp="28" aspects="vigilance"
        traits="Dathomir" encoded="no"/>
  <card name="Shadowed Undercity" type="base" printings="LOF 21" hp="28" aspects="vigilance"
        traits="Coruscant" encoded="no"/>
  <card name="Mystic Monastery" type="base" printings="LOF 22" hp="25" aspects="command"
        traits="Mortis" encoded="no"/>
  <card name="Jedi Temple" type="base" printings="LOF 23" hp="28" aspects="command"
        traits="Coruscant" encoded="no"/>
  <card name="Starlight Temple" type="base" printings="LOF 24" hp="28" aspects="command"
        traits="Starlight Beacon" encoded="no"/>
  <card name="Temple of Destruction" type="base" printings="LOF 25" hp="25" aspects="aggression"
        traits="Malachor" encoded="no"/>
  <card name="Fortress Vader" type="base" printings="LOF 26" hp="28" aspects="aggression"
        traits="Mustafar" encoded="no"/>
  <card name="Strangled Cliffs" type="base" printings="LOF 27" hp="28" aspects="aggression"
        traits="Dathomir" encoded="no"/>
  <card name="Tomb of Eilram" type="base" printings="LOF 28" hp="25" aspects="cunning"
        traits="Zeffo" encoded="no"/>
  <card name="Crystal Caves" type="base" printings="LOF 29" hp="28" aspects="cunning"
        traits="Ilum" encoded="no"/>
  <card name="The Holy City" type="base" printings="LOF 30" hp="28" aspects="cunning"
        traits="Jedha" encoded="no"/>
  <card name="Karis, We Don't Like Strangers" type="unit" printings="LOF 31" cost="2" power="2"
        hp="4" arena="ground" aspects="vigilance villainy" traits="Force, Night" unique="yes"
        encoded="no"/>
  <card name="Magistrate's Scout" type="unit" printings="LOF 32" cost="3" power="2" hp="4"
        arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper"
        keywords="Restore 2"/>
  <card name="Nameless Terror" type="unit" printings="LOF 33" cost="3" power="3" hp="3"
        arena="ground" aspects="vigilance villainy" traits="Creature" encoded="no"/>
  <card name="Supremacy TIE/sf" type="unit" printings="LOF 34" cost="3" power="3" hp="3"
        arena="space" aspects="vigilance villainy" traits="First Order, Vehicle, Fighter"
        keywords="Sentinel"/>
  <card name="Talzin's Assassin" type="unit" printings="LOF 35" cost="4" power="4" hp="4"
        arena="ground" aspects="vigilance villainy" traits="Force, Night" encoded="no"/>
  <card name="Old Daka, Oldest and Wisest" type="unit" printings="LOF 36" cost="5" power="6"
        hp="6" arena="ground" aspects="vigilance villainy" traits="Force, Night" unique="yes"
        encoded="no"/>
  <card name="Darth Vader, Twilight of the Apprentice" type="unit" printings="LOF 37" cost="6"
        power="5" hp="6" arena="ground" aspects="vigilance villainy"
        traits="Force, Imperial, Sith" unique="yes" encoded="no"/>
  <card name="Pong Krell, It's Treason, Then" type="unit" printings="LOF 38" cost="7" power="2"
        hp="9" arena="ground" aspects="vigilance villainy" traits="Force, Jedi, Republic"
        unique="yes" keywords="Grit" encoded="no"/>
  <card name="Darth Sidious, The Phantom Menace" type="unit" printings="LOF 39" cost="8" power="6"
        hp="8" arena="ground" aspects="vigilance villainy" traits="Force, Separatist, Sith"
        unique="yes" keywords="Restore 2" encoded="no"/>
  <card name="Kylo Ren's Lightsaber" type="upgrade" printings="LOF 40" cost="2" upgrade="+1/+3"
        aspects="vigilance villainy" traits="Item, Weapon, Lightsaber" unique="yes" encoded="no"/>
  <card name="Drain Essence" type="event" printings="LOF 41" cost="2" aspects="vigilance villainy"
        traits="Force" encoded="no"/>
  <card name="Always Two" type="event" printings="LOF 42" cost="4" aspects="vigilance villainy"
        traits="Sith" encoded="no"/>
  <card name="The Tragedy of Plagueis" type="event" printings="LOF 43" cost="5"
        aspects="vigilance villainy" traits="Learned" encoded="no"/>
  <card name="Loth-Wolf" type="unit" printings="LOF 44" cost="2" power="3" hp="3" arena="ground"
        aspects="vigilance heroism" traits="Creature" keywords="Sentinel" encoded="no"/>
  <card name="Yaddle, A Chance To Make Things Right" type="unit" printings="LOF 45" cost="2"
        power="2" hp="4" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic"
        unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Ezra Bridger, Attuned With Life" type="unit" printings="LOF 46" cost="3" power="3"
        hp="5" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Rebel, Spectre"
        unique="yes" encoded="no"/>
  <card name="T-6 Shuttle 1974, Stay Close" type="unit" printings="LOF 47" cost="3" power="3"
        hp="4" arena="space" aspects="vigilance heroism" traits="Fringe, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Itinerant Warrior" type="unit" printings="LOF 48" cost="4" power="4" hp="4"
        arena="ground" aspects="vigilance heroism" traits="Force, Jedi" keywords="Shielded"
        encoded="no"/>
  <card name="Jedi Guardian" type="unit" printings="LOF 49" cost="5" power="4" hp="8"
        arena="ground" aspects="vigilance heroism" traits="Force, Jedi" encoded="no"/>
  <card name="Plo Koon, I Don't Believe in Chance" type="unit" printings="LOF 50" cost="6"
        power="6" hp="8" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Jedi Holocron" type="upgrade" printings="LOF 51" cost="1" upgrade="+1/+1"
        aspects="vigilance heroism" traits="Jedi, Item" encoded="no"/>
  <card name="Jedi Trials" type="upgrade" printings="LOF 52" cost="1" upgrade="+0/+0"
        aspects="vigilance heroism" traits="Jedi, Learned" encoded="no"/>
  <card name="Heirloom Lightsaber" type="upgrade" printings="LOF 53" cost="2" upgrade="+2/+2"
        aspects="vigilance heroism" traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="Calm in the Storm" type="event" printings="LOF 54" cost="2"
        aspects="vigilance heroism" traits="Force" encoded="no"/>
  <card name="Dume, Redeem the Future" type="unit" printings="LOF 55" cost="4" power="2" hp="7"
        arena="ground" aspects="vigilance vigilance" traits="Force, Creature" unique="yes"
        encoded="no"/>
  <card name="Size Matters Not" type="upgrade" printings="LOF 56" cost="3" upgrade="+0/+0"
        aspects="vigilance vigilance" traits="Force" encoded="no"/>
  <card name="Owen Lars, Devoted Uncle" type="unit" printings="LOF 57" cost="1" power="0" hp="3"
        arena="ground" aspects="vigilance" traits="Fringe" unique="yes" keywords="Restore 2"
        encoded="no"/>
  <card name="Nightsister Warrior" type="unit" printings="LOF 59" cost="2" power="2" hp="2"
        arena="ground" aspects="vigilance" traits="Force, Night" encoded="no"/>
  <card name="Secretive Sage" type="unit" printings="LOF 61" cost="2" power="2" hp="2"
        arena="ground" aspects="vigilance" traits="Force, Fringe" keywords="Shielded"/>
  <card name="Axe Woves, Accomplished Warrior" type="unit" printings="LOF 62" cost="3" power="2"
        hp="2" arena="ground" aspects="vigilance" traits="Mandalorian, Trooper" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Oggdo Bogdo, Bogano Brute" type="unit" printings="LOF 63" cost="3" power="5" hp="5"
        arena="ground" aspects="vigilance" traits="Creature" unique="yes" encoded="no"/>
  <card name="Tauntaun" type="unit" printings="LOF 64" cost="3" power="3" hp="3" arena="ground"
        aspects="vigilance" traits="Creature" encoded="no"/>
  <card name="Watto, No Money, No Parts, No Deal" type="unit" printings="LOF 65" cost="3"
        power="1" hp="6" arena="ground" aspects="vigilance" traits="Fringe" unique="yes"
        encoded="no"/>
  <card name="Awakened Specters" type="unit" printings="LOF 66" cost="4" power="4" hp="5"
        arena="ground" aspects="vigilance" traits="Night, Undead"/>
  <card name="Chirrut Îmwe, Blind, but not Deaf" type="unit" printings="LOF 67" cost="4" power="3"
        hp="5" arena="ground" aspects="vigilance" traits="Force, Fringe" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Luthen Rael, Masquerading Antiquarian" type="unit" printings="LOF 68" cost="4"
        power="4" hp="5" arena="ground" aspects="vigilance" traits="Rebel" unique="yes"
        encoded="no"/>
  <card name="Graceful Purrgil" type="unit" printings="LOF 69" cost="5" power="2" hp="7"
        arena="space" aspects="vigilance" traits="Creature" keywords="Sentinel"/>
  <card name="Anakin Skywalker, Champion of Mortis" type="unit" printings="LOF 70" cost="6"
        power="5" hp="7" arena="ground" aspects="vigilance" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Grappling Guardian" type="unit" printings="LOF 71" cost="7" power="3" hp="9"
        arena="space" aspects="vigilance" traits="Creature" encoded="no"/>
  <card name="Priestesses of the Force, Eternal" type="unit" printings="LOF 72" cost="7" power="6"
        hp="8" arena="ground" aspects="vigilance" traits="Force" unique="yes" encoded="no"/>
  <card name="Mythosaur, Folklore Awakened" type="unit" printings="LOF 73" cost="9" power="10"
        hp="10" arena="ground" aspects="vigilance" traits="Mandalorian, Creature" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Bolstered Endurance" type="upgrade" printings="LOF 74" cost="1" upgrade="+1/+3"
        aspects="vigilance" traits="Force" encoded="no"/>
  <card name="Cure Wounds" type="event" printings="LOF 75" cost="1" aspects="vigilance"
        traits="Force" encoded="no"/>
  <card name="Soresu Stance" type="event" printings="LOF 76" cost="1" aspects="vigilance"
        traits="Learned" encoded="no"/>
  <card name="Crushing Blow" type="event" printings="LOF 77" cost="3" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Whirlwind of Power" type="event" printings="LOF 78" cost="3" aspects="vigilance"
        traits="Force" encoded="no"/>
  <card name="Shatterpoint" type="event" printings="LOF 79" cost="4" aspects="vigilance"
        traits="Force" encoded="no"/>
  <card name="Exegol Patroller" type="unit" printings="LOF 80" cost="2" power="3" hp="1"
        arena="space" aspects="command villainy" traits="First Order, Sith, Vehicle, Fighter"
        keywords="Overwhelm"/>
  <card name="Sith Legionnaire" type="unit" printings="LOF 81" cost="2" power="2" hp="2"
        arena="ground" aspects="command villainy" traits="Sith, Trooper" encoded="no"/>
  <card name="Vaneé, I Live to Serve" type="unit" printings="LOF 82" cost="2" power="2" hp="4"
        arena="ground" aspects="command villainy" traits="Imperial, Sith, Official" unique="yes"
        encoded="no"/>
  <card name="Captain Enoch, Captain of the Guard" type="unit" printings="LOF 83" cost="3"
        power="1" hp="5" arena="ground" aspects="command villainy" traits="Imperial, Trooper"
        unique="yes" encoded="no"/>
  <card name="Knight of Ren" type="unit" printings="LOF 84" cost="3" power="4" hp="4"
        arena="ground" aspects="command villainy" traits="First Order"/>
  <card name="Praetorian Guard" type="unit" printings="LOF 85" cost="3" power="2" hp="5"
        arena="ground" aspects="command villainy" traits="First Order" encoded="no"/>
  <card name="Drengir Spawn" type="unit" printings="LOF 86" cost="4" power="3" hp="3"
        arena="ground" aspects="command villainy" traits="Creature" keywords="Overwhelm"
        encoded="no"/>
  <card name="Eighth Brother, Hunt Together" type="unit" printings="LOF 87" cost="6" power="5"
        hp="7" arena="ground" aspects="command villainy" traits="Force, Imperial, Inquisitor"
        unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Eye of Sion, To Peridea" type="unit" printings="LOF 88" cost="6" power="4" hp="7"
        arena="space" aspects="command villainy" traits="Imperial, Vehicle, Transport"
        unique="yes" keywords="Hidden, Ambush, Overwhelm, Restore 1"/>
  <card name="Supremacy, Of Unimaginable Size" type="unit" printings="LOF 89" cost="12" power="12"
        hp="12" arena="space" aspects="command villainy"
        traits="First Order, Vehicle, Capital Ship" unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Inquisitor's Lightsaber" type="upgrade" printings="LOF 90" cost="2" upgrade="+1/+3"
        aspects="command villainy" traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="Craving Power" type="upgrade" printings="LOF 91" cost="5" upgrade="+2/+2"
        aspects="command villainy" traits="Innate" encoded="no"/>
  <card name="Point Rain Reclaimer" type="unit" printings="LOF 92" cost="1" power="1" hp="2"
        arena="ground" aspects="command heroism" traits="Republic, Clone, Trooper" encoded="no"/>
  <card name="Gungi, Finding Himself" type="unit" printings="LOF 93" cost="2" power="2" hp="5"
        arena="ground" aspects="command heroism" traits="Force, Jedi, Wookiee" unique="yes"/>
  <card name="Jedi Consular" type="unit" printings="LOF 94" cost="2" power="1" hp="4"
        arena="ground" aspects="command heroism" traits="Force, Jedi" encoded="no"/>
  <card name="Lor San Tekka, Secret Keeper" type="unit" printings="LOF 95" cost="2" power="3"
        hp="2" arena="ground" aspects="command heroism" traits="Resistance" unique="yes"
        encoded="no"/>
  <card name="Obi-Wan Kenobi, Protective Padawan" type="unit" printings="LOF 96" cost="3"
        power="3" hp="5" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Eeth Koth, Spiritual Warrior" type="unit" printings="LOF 97" cost="4" power="5"
        hp="4" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Leia Organa, Extraordinary" type="unit" printings="LOF 98" cost="5" power="5" hp="5"
        arena="space" aspects="command heroism" traits="Force, Resistance, Official" unique="yes"
        encoded="no"/>
  <card name="Paladin Training Corvette" type="unit" printings="LOF 99" cost="5" power="3" hp="5"
        arena="space" aspects="command heroism" traits="Jedi, Republic, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Kelleran Beq, The Sabered Hand" type="unit" printings="LOF 100" cost="7" power="7"
        hp="7" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Yoda, My Ally is the Force" type="unit" printings="LOF 101" cost="8" power="5"
        hp="9" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Yoda's Lightsaber" type="upgrade" printings="LOF 102" cost="2" upgrade="+3/+1"
        aspects="command heroism" traits="Item, Weapon, Lightsaber" unique="yes" encoded="no"/>
  <card name="Following the Path" type="event" printings="LOF 103" cost="1"
        aspects="command heroism" traits="Plan" encoded="no"/>
  <card name="Luminous Beings" type="event" printings="LOF 104" cost="6" aspects="command heroism"
        traits="Force" encoded="no"/>
  <card name="Oppo Rancisis, Ancient Councilor" type="unit" printings="LOF 105" cost="3" power="3"
        hp="5" arena="ground" aspects="command command" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Acclamator Assault Ship" type="unit" printings="LOF 106" cost="7" power="5" hp="8"
        arena="space" aspects="command command" traits="Republic, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Village Tender" type="unit" printings="LOF 107" cost="1" power="1" hp="3"
        arena="ground" aspects="command" traits="Ewok" keywords="Hidden, Restore 1"/>
  <card name="Malakili, Loving Rancor Keeper" type="unit" printings="LOF 108" cost="2" power="1"
        hp="4" arena="ground" aspects="command" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Mynock" type="unit" printings="LOF 109" cost="2" power="2" hp="3" arena="space"
        aspects="command" traits="Creature" keywords="Overwhelm"/>
  <card name="Hive Defense Wing" type="unit" printings="LOF 110" cost="3" power="2" hp="4"
        arena="space" aspects="command" traits="Separatist, Vehicle, Fighter" keywords="Restore 1"/>
  <card name="Maz Kanata, The Light Guides" type="unit" printings="LOF 111" cost="3" power="3"
        hp="4" arena="ground" aspects="command" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Outer Rim Mystic" type="unit" printings="LOF 112" cost="3" power="2" hp="6"
        arena="ground" aspects="command" traits="Force, Fringe"/>
  <card name="Jedi Temple Guards" type="unit" printings="LOF 113" cost="4" power="2" hp="4"
        arena="ground" aspects="command" traits="Force, Jedi" keywords="Ambush, Restore 2"/>
  <card name="Kaadu" type="unit" printings="LOF 114" cost="4" power="4" hp="4" arena="ground"
        aspects="command" traits="Creature" encoded="no"/>
  <card name="Dagoyan Master" type="unit" printings="LOF 115" cost="5" power="5" hp="5"
        arena="ground" aspects="command" traits="Force" encoded="no"/>
  <card name="Relic Scavenger" type="unit" printings="LOF 116" cost="5" power="4" hp="6"
        arena="ground" aspects="command" traits="Fringe" keywords="Restore 2"/>
  <card name="Sifo-Dyas, Commissioning An Army" type="unit" printings="LOF 117" cost="5" power="4"
        hp="4" arena="ground" aspects="command" traits="Force, Jedi, Republic" unique="yes"
        encoded="no"/>
  <card name="Terentatek" type="unit" printings="LOF 118" cost="5" power="5" hp="5" arena="ground"
        aspects="command" traits="Creature" encoded="no"/>
  <card name="Hyperspace Wayfarer" type="unit" printings="LOF 119" cost="6" power="4" hp="10"
        arena="space" aspects="command" traits="Creature"/>
  <card name="Trident Assault Ship" type="unit" printings="LOF 120" cost="6" power="6" hp="6"
        arena="space" aspects="command" traits="Separatist, Vehicle, Transport"
        keywords="Overwhelm"/>
  <card name="The Purrgil King, Leading The Journey" type="unit" printings="LOF 121" cost="8"
        power="4" hp="12" arena="space" aspects="command" traits="Creature" unique="yes"
        keywords="Restore 4" encoded="no"/>
  <card name="Pillio Star Compass" type="upgrade" printings="LOF 122" cost="2" upgrade="+1/+1"
        aspects="command" traits="Item" unique="yes" encoded="no"/>
  <card name="Directed by the Force" type="event" printings="LOF 123" cost="1" aspects="command"
        traits="Force" encoded="no"/>
  <card name="Niman Strike" type="event" printings="LOF 124" cost="1" aspects="command"
        traits="Learned" encoded="no"/>
  <card name="The Burden of Masters" type="event" printings="LOF 125" cost="1" aspects="command"
        traits="Learned" encoded="no"/>
  <card name="Overpower" type="event" printings="LOF 126" cost="3" aspects="command"
        traits="Innate" encoded="no"/>
  <card name="Rampage" type="event" printings="LOF 127" cost="3" aspects="command" traits="Innate"
        encoded="no"/>
  <card name="Protect the Pod" type="event" printings="LOF 128" cost="4" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Acolyte of the Beyond" type="unit" printings="LOF 129" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression villainy" traits="Sith" encoded="no"/>
  <card name="HK-47, Exclamation: Die, Meatbag!" type="unit" printings="LOF 130" cost="2"
        power="2" hp="4" arena="ground" aspects="aggression villainy" traits="Sith, Droid"
        unique="yes" encoded="no"/>
  <card name="Strikeship" type="unit" printings="LOF 131" cost="2" power="0" hp="3" arena="space"
        aspects="aggression villainy" traits="Underworld, Vehicle, Fighter, Nihil"
        keywords="Raid 3, Overwhelm"/>
  <card name="Grand Inquisitor, You're Right to Be Afraid" type="unit" printings="LOF 132"
        cost="3" power="3" hp="4" arena="ground" aspects="aggression villainy"
        traits="Force, Imperial, Inquisitor" unique="yes" keywords="Hidden, Raid 1" encoded="no"/>
  <card name="Purge Trooper" type="unit" printings="LOF 133" cost="3" power="4" hp="2"
        arena="ground" aspects="aggression villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Heavy Missile Gunship" type="unit" printings="LOF 134" cost="4" power="4" hp="3"
        arena="space" aspects="aggression villainy" traits="Separatist, Droid, Vehicle, Transport"
        encoded="no"/>
  <card name="Scythe, Intimidating Silhouette" type="unit" printings="LOF 135" cost="4" power="3"
        hp="5" arena="space" aspects="aggression villainy"
        traits="Imperial, Vehicle, Transport, Inquisitor" unique="yes" encoded="no"/>
  <card name="Thralls of the Coven" type="unit" printings="LOF 136" cost="5" power="3" hp="7"
        arena="ground" aspects="aggression villainy" traits="Night" keywords="Raid 3"/>
  <card name="Savage Opress, Imbued With Hate" type="unit" printings="LOF 137" cost="6" power="9"
        hp="6" arena="ground" aspects="aggression villainy" traits="Force, Night" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="Sith Holocron" type="upgrade" printings="LOF 138" cost="1" upgrade="+1/+1"
        aspects="aggression villainy" traits="Sith, Item" encoded="no"/>
  <card name="Battle Fury" type="upgrade" printings="LOF 139" cost="2" upgrade="+3/+3"
        aspects="aggression villainy" traits="Innate" encoded="no"/>
  <card name="Darth Maul's Lightsaber" type="upgrade" printings="LOF 140" cost="3" upgrade="+4/+2"
        aspects="aggression villainy" traits="Item, Weapon, Lightsaber" unique="yes" encoded="no"/>
  <card name="Death Field" type="event" printings="LOF 141" cost="4" aspects="aggression villainy"
        traits="Force" encoded="no"/>
  <card name="Adi Gallia, Stern and Focused" type="unit" printings="LOF 142" cost="2" power="2"
        hp="4" arena="ground" aspects="aggression heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Attuned Fyrnock" type="unit" printings="LOF 143" cost="2" power="4" hp="1"
        arena="ground" aspects="aggression heroism" traits="Creature" keywords="Hidden"/>
  <card name="Jedi Starfighter" type="unit" printings="LOF 144" cost="2" power="1" hp="4"
        arena="space" aspects="aggression heroism" traits="Jedi, Republic, Vehicle, Fighter"
        encoded="no"/>
  <card name="Jedi Knight" type="unit" printings="LOF 145" cost="3" power="3" hp="3"
        arena="ground" aspects="aggression heroism" traits="Force, Jedi" encoded="no"/>
  <card name="Ki-Adi-Mundi, We Must Push On" type="unit" printings="LOF 146" cost="4" power="4"
        hp="4" arena="ground" aspects="aggression heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Kit Fisto's Aethersprite, Good Hunting" type="unit" printings="LOF 147" cost="5"
        power="4" hp="5" arena="space" aspects="aggression heroism"
        traits="Jedi, Republic, Vehicle, Fighter" unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Rey, With Palpatine's Power" type="unit" printings="LOF 148" cost="5" power="5"
        hp="5" arena="ground" aspects="aggression heroism" traits="Force, Jedi, Resistance"
        unique="yes" encoded="no"/>
  <card name="Mace Windu, Leaping into Action" type="unit" printings="LOF 149" cost="6" power="6"
        hp="6" arena="ground" aspects="aggression heroism" traits="Force, Jedi, Republic"
        unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Cin Drallig, Esteemed Blademaster" type="unit" printings="LOF 150" cost="8"
        power="5" hp="6" arena="ground" aspects="aggression heroism"
        traits="Force, Jedi, Republic" unique="yes" encoded="no"/>
  <card name="Knight's Saber" type="upgrade" printings="LOF 151" cost="2" upgrade="+3/+2"
        aspects="aggression heroism" traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="Focus Determines Reality" type="event" printings="LOF 152" cost="2"
        aspects="aggression heroism" traits="Force" encoded="no"/>
  <card name="Paz Vizsla, Unyielding Warrior" type="unit" printings="LOF 153" cost="5" power="3"
        hp="6" arena="ground" aspects="aggression aggression" traits="Mandalorian" unique="yes"
        encoded="no"/>
  <card name="Witch of the Mist" type="unit" printings="LOF 154" cost="1" power="1" hp="3"
        arena="ground" aspects="aggression" traits="Force, Night" keywords="Hidden"/>
  <card name="DRK-1 Probe Droid" type="unit" printings="LOF 155" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression" traits="Droid" encoded="no"/>
  <card name="Infused Brawler" type="unit" printings="LOF 156" cost="2" power="2" hp="2"
        arena="ground" aspects="aggression" traits="Force, Night" encoded="no"/>
  <card name="Cartel Interceptor" type="unit" printings="LOF 157" cost="3" power="2" hp="3"
        arena="space" aspects="aggression" traits="Underworld, Vehicle, Fighter" keywords="Raid 2"/>
  <card name="Hyena Bomber" type="unit" printings="LOF 158" cost="3" power="2" hp="2"
        arena="space" aspects="aggression" traits="Separatist, Droid, Vehicle, Fighter"
        encoded="no"/>
  <card name="Jedi In Hiding" type="unit" printings="LOF 159" cost="3" power="3" hp="3"
        arena="ground" aspects="aggression" traits="Force, Jedi" keywords="Hidden" encoded="no"/>
  <card name="Merrin, Alone with the Dead" type="unit" printings="LOF 160" cost="3" power="2"
        hp="5" arena="ground" aspects="aggression" traits="Force, Night" unique="yes" encoded="no"/>
  <card name="Tuk'ata" type="unit" printings="LOF 161" cost="3" power="4" hp="2" arena="ground"
        aspects="aggression" traits="Creature" keywords="Hidden"/>
  <card name="Quinlan Vos, Dark Disciple" type="unit" printings="LOF 163" cost="4" power="4"
        hp="5" arena="ground" aspects="aggression" traits="Force, Jedi, Republic" unique="yes"
        encoded="no"/>
  <card name="Asajj Ventress, Harden Your Heart" type="unit" printings="LOF 165" cost="5"
        power="5" hp="6" arena="ground" aspects="aggression" traits="Force, Night, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Blockade Runner" type="unit" printings="LOF 166" cost="5" power="4" hp="4"
        arena="space" aspects="aggression" traits="Rebel, Vehicle, Capital Ship"
        keywords="Saboteur" encoded="no"/>
  <card name="Saesee Tiin, Courageous Warrior" type="unit" printings="LOF 167" cost="5" power="4"
        hp="6" arena="ground" aspects="aggression" traits="Force, Jedi, Republic" unique="yes"
        encoded="no"/>
  <card name="Ravenous Rathtar" type="unit" printings="LOF 168" cost="6" power="8" hp="5"
        arena="ground" aspects="aggression" traits="Creature"/>
  <card name="Invasion Control Ship" type="unit" printings="LOF 169" cost="7" power="5" hp="9"
        arena="space" aspects="aggression" traits="Separatist, Vehicle, Capital Ship" encoded="no"/>
  <card name="Bendu, Do You Fear the Storm?" type="unit" printings="LOF 170" cost="8" power="10"
        hp="10" arena="ground" aspects="aggression" traits="Force, Creature" unique="yes"
        encoded="no"/>
  <card name="Heavy Blaster Cannon" type="upgrade" printings="LOF 171" cost="4" upgrade="+2/+2"
        aspects="aggression" traits="Item, Weapon" encoded="no"/>
  <card name="Sorcerous Blast" type="event" printings="LOF 172" cost="1" aspects="aggression"
        traits="Force" encoded="no"/>
  <card name="Unleash Rage" type="event" printings="LOF 173" cost="1" aspects="aggression"
        traits="Force" encoded="no"/>
  <card name="Ataru Onslaught" type="event" printings="LOF 174" cost="2" aspects="aggression"
        traits="Learned" encoded="no"/>
  <card name="Do or Do Not" type="event" printings="LOF 175" cost="2" aspects="aggression"
        traits="Force" encoded="no"/>
  <card name="Lightsaber Throw" type="event" printings="LOF 176" cost="2" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Time of Crisis" type="event" printings="LOF 177" cost="4" aspects="aggression"
        traits="Disaster" encoded="no"/>
  <card name="Adept of Anger" type="unit" printings="LOF 178" cost="1" power="1" hp="3"
        arena="ground" aspects="cunning villainy" traits="Force, Fringe" encoded="no"/>
  <card name="Aurra Sing, Patient and Deadly" type="unit" printings="LOF 179" cost="2" power="1"
        hp="4" arena="ground" aspects="cunning villainy" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Hidden, Raid 2"/>
  <card name="Deceptive Shade" type="unit" printings="LOF 180" cost="2" power="2" hp="3"
        arena="ground" aspects="cunning villainy" traits="Sith, Undead" encoded="no"/>
  <card name="Banking Clan Shuttle" type="unit" printings="LOF 181" cost="3" power="3" hp="3"
        arena="space" aspects="cunning villainy" traits="Separatist, Vehicle, Transport"
        keywords="Hidden"/>
  <card name="Nihil Marauder" type="unit" printings="LOF 182" cost="3" power="1" hp="5"
        arena="ground" aspects="cunning villainy" traits="Underworld, Trooper, Nihil"
        keywords="Raid 3"/>
  <card name="Shin Hati, Overeager Apprentice" type="unit" printings="LOF 183" cost="3" power="4"
        hp="2" arena="ground" aspects="cunning villainy" traits="Force, Fringe" unique="yes"
        keywords="Hidden, Shielded"/>
  <card name="Second Sister, Seeking the Holocron" type="unit" printings="LOF 184" cost="4"
        power="3" hp="6" arena="ground" aspects="cunning villainy"
        traits="Force, Imperial, Inquisitor" unique="yes" encoded="no"/>
  <card name="Baylan Skoll, Enigmatic Master" type="unit" printings="LOF 185" cost="5" power="5"
        hp="5" arena="ground" aspects="cunning villainy" traits="Force, Fringe" unique="yes"
        keywords="Hidden" encoded="no"/>
  <card name="Marchion Ro, Eye of the Nihil" type="unit" printings="LOF 186" cost="6" power="6"
        hp="7" arena="ground" aspects="cunning villainy" traits="Underworld, Nihil" unique="yes"
        encoded="no"/>
  <card name="Corrupted Saber" type="upgrade" printings="LOF 187" cost="2" upgrade="+2/+1"
        aspects="cunning villainy" traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="As I Have Foreseen" type="event" printings="LOF 188" cost="1"
        aspects="cunning villainy" traits="Force" encoded="no"/>
  <card name="Liberated by Darkness" type="event" printings="LOF 189" cost="5"
        aspects="cunning villainy" traits="Force" encoded="no"/>
  <card name="Anakin Skywalker, Force Prodigy" type="unit" printings="LOF 190" cost="1" power="1"
        hp="1" arena="ground" aspects="cunning heroism" traits="Force, Fringe" unique="yes"
        keywords="Hidden, Shielded"/>
  <card name="BD-1, Beep Boo Boo Bweep" type="unit" printings="LOF 191" cost="1" power="1" hp="3"
        arena="ground" aspects="cunning heroism" traits="Fringe, Droid" unique="yes"
        keywords="Hidden" encoded="no"/>
  <card name="N-1 Starfighter" type="unit" printings="LOF 192" cost="2" power="3" hp="2"
        arena="space" aspects="cunning heroism" traits="Naboo, Vehicle, Fighter"/>
  <card name="Youngling Padawan" type="unit" printings="LOF 193" cost="2" power="2" hp="3"
        arena="ground" aspects="cunning heroism" traits="Force, Jedi" encoded="no"/>
  <card name="J-Type Nubian Starship" type="unit" printings="LOF 194" cost="3" power="2" hp="4"
        arena="space" aspects="cunning heroism" traits="Naboo, Vehicle, Transport" encoded="no"/>
  <card name="Vernestra Rwoh, Precocious Knight" type="unit" printings="LOF 195" cost="3"
        power="3" hp="4" arena="ground" aspects="cunning heroism" traits="Force, Jedi"
        unique="yes" encoded="no"/>
  <card name="Jedi Sentinel" type="unit" printings="LOF 196" cost="4" power="5" hp="4"
        arena="ground" aspects="cunning heroism" traits="Force, Jedi" encoded="no"/>
  <card name="Qui-Gon Jinn's Aethersprite, Guided by the Force" type="unit" printings="LOF 197"
        cost="5" power="3" hp="6" arena="space" aspects="cunning heroism"
        traits="Jedi, Republic, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Stinger Mantis, Where Are We Going?" type="unit" printings="LOF 198" cost="5"
        power="4" hp="6" arena="space" aspects="cunning heroism"
        traits="Fringe, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Depa Billaba, A Higher Purpose" type="unit" printings="LOF 199" cost="6" power="5"
        hp="7" arena="ground" aspects="cunning heroism" traits="Force, Jedi, Republic"
        unique="yes" keywords="Ambush, Saboteur"/>
  <card name="Qui-Gon Jinn, The Negotiations Will Be Short" type="unit" printings="LOF 200"
        cost="7" power="7" hp="5" arena="ground" aspects="cunning heroism"
        traits="Force, Jedi, Republic" unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Qui-Gon Jinn's Lightsaber" type="upgrade" printings="LOF 201" cost="2"
        upgrade="+3/+1" aspects="cunning heroism" traits="Item, Weapon, Lightsaber" unique="yes"
        encoded="no"/>
  <card name="Mind Trick" type="event" printings="LOF 202" cost="2" aspects="cunning heroism"
        traits="Force, Trick" encoded="no"/>
  <card name="Premonition of Doom" type="event" printings="LOF 203" cost="3"
        aspects="cunning heroism" traits="Force" encoded="no"/>
  <card name="Zuckuss, The Findsman" type="unit" printings="LOF 204" cost="5" power="4" hp="7"
        arena="ground" aspects="cunning cunning" traits="Force, Bounty Hunter" unique="yes"
        encoded="no"/>
  <card name="Force Speed" type="event" printings="LOF 205" cost="1" aspects="cunning cunning"
        traits="Force" encoded="no"/>
  <card name="Babu Frik, Heyyy!" type="unit" printings="LOF 206" cost="1" power="1" hp="4"
        arena="ground" aspects="cunning" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Loth-Cat" type="unit" printings="LOF 207" cost="2" power="2" hp="1" arena="ground"
        aspects="cunning" traits="Creature" encoded="no"/>
  <card name="Mysterious Hermit" type="unit" printings="LOF 208" cost="2" power="1" hp="4"
        arena="ground" aspects="cunning" traits="Force, Fringe" keywords="Ambush"/>
  <card name="Tusken Tracker" type="unit" printings="LOF 209" cost="3" power="2" hp="4"
        arena="ground" aspects="cunning" traits="Tusken" keywords="Raid 2" encoded="no"/>
  <card name="Charging Phillak" type="unit" printings="LOF 210" cost="4" power="3" hp="4"
        arena="ground" aspects="cunning" traits="Creature" keywords="Ambush, Hidden"/>
  <card name="Dooku, It Is Too Late" type="unit" printings="LOF 211" cost="4" power="5" hp="4"
        arena="ground" aspects="cunning" traits="Force, Jedi" unique="yes" keywords="Hidden"
        encoded="no"/>
  <card name="Life Wind Sage" type="unit" printings="LOF 212" cost="4" power="3" hp="5"
        arena="ground" aspects="cunning" traits="Force" encoded="no"/>
  <card name="The Legacy Run, Doomed Debris" type="unit" printings="LOF 213" cost="5" power="3"
        hp="3" arena="space" aspects="cunning" traits="Republic, Vehicle, Transport" unique="yes"
        encoded="no"/>
  <card name="Sorcerers of Tund" type="unit" printings="LOF 214" cost="6" power="6" hp="6"
        arena="ground" aspects="cunning" traits="Force, Fringe" keywords="Shielded"/>
  <card name="Ascension Cable" type="upgrade" printings="LOF 215" cost="2" upgrade="+1/+3"
        aspects="cunning" traits="Item" encoded="no"/>
  <card name="Disturbance in the Force" type="event" printings="LOF 216" cost="1"
        aspects="cunning" traits="Force" encoded="no"/>
  <card name="Force Slow" type="event" printings="LOF 217" cost="1" aspects="cunning"
        traits="Force" encoded="no"/>
  <card name="Impossible Escape" type="event" printings="LOF 218" cost="1" aspects="cunning"
        traits="Force" encoded="no"/>
  <card name="Psychometry" type="event" printings="LOF 219" cost="1" aspects="cunning"
        traits="Force" encoded="no"/>
  <card name="Shien Flurry" type="event" printings="LOF 220" cost="1" aspects="cunning"
        traits="Learned" encoded="no"/>
  <card name="Trust Your Instincts" type="event" printings="LOF 221" cost="1" aspects="cunning"
        traits="Force" encoded="no"/>
  <card name="A Precarious Predicament" type="event" printings="LOF 222" cost="2"
        aspects="cunning" traits="Trick" encoded="no"/>
  <card name="Force Illusion" type="event" printings="LOF 223" cost="2" aspects="cunning"
        traits="Force, Trick" encoded="no"/>
  <card name="Pounce" type="event" printings="LOF 224" cost="2" aspects="cunning" traits="Trick"
        encoded="no"/>
  <card name="Three Lessons" type="event" printings="LOF 225" cost="2" aspects="cunning"
        traits="Learned" encoded="no"/>
  <card name="Tip the Scale" type="event" printings="LOF 226" cost="2" aspects="cunning"
        traits="Force, Trick" encoded="no"/>
  <card name="The Will of the Force" type="event" printings="LOF 227" cost="4" aspects="cunning"
        traits="Force" encoded="no"/>
  <card name="Forged Starfighter" type="unit" printings="LOF 228" cost="1" power="1" hp="1"
        arena="space" aspects="villainy" traits="Sith, Vehicle, Fighter" keywords="Hidden, Raid 1"/>
  <card name="Kylo Ren, I Know Your Story" type="unit" printings="LOF 229" cost="2" power="2"
        hp="3" arena="ground" aspects="villainy" traits="Force, First Order" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="Fallen Jedi" type="unit" printings="LOF 230" cost="3" power="3" hp="4"
        arena="ground" aspects="villainy" traits="Force, Jedi"/>
  <card name="Darth Tyranus, Servant of Sidious" type="unit" printings="LOF 231" cost="4"
        power="4" hp="3" arena="ground" aspects="villainy" traits="Force, Separatist, Sith"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Sandtrooper Cavalry" type="unit" printings="LOF 232" cost="4" power="2" hp="6"
        arena="ground" aspects="villainy" traits="Imperial, Creature, Trooper" keywords="Grit"/>
  <card name="Scimitar, Sith Infiltrator" type="unit" printings="LOF 233" cost="4" power="3"
        hp="4" arena="space" aspects="villainy" traits="Sith, Vehicle, Transport" unique="yes"
        encoded="no"/>
  <card name="Darth Malak, Covetous Apprentice" type="unit" printings="LOF 234" cost="5" power="4"
        hp="7" arena="ground" aspects="villainy" traits="Force, Sith" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="HK-87 Assassin Droid" type="unit" printings="LOF 235" cost="5" power="4" hp="4"
        arena="ground" aspects="villainy" traits="Imperial, Droid" encoded="no"/>
  <card name="Army of the Dead" type="unit" printings="LOF 236" cost="6" power="7" hp="6"
        arena="ground" aspects="villainy" traits="Night, Undead"/>
  <card name="The Son, Embodiment of Darkness" type="unit" printings="LOF 237" cost="7" power="6"
        hp="8" arena="ground" aspects="villainy" traits="Force" unique="yes" encoded="no"/>
  <card name="Darth Revan's Lightsabers" type="upgrade" printings="LOF 238" cost="2"
        upgrade="+2/+2" aspects="villainy" traits="Item, Weapon, Lightsaber" unique="yes"
        encoded="no"/>
  <card name="Consumed by the Dark Side" type="event" printings="LOF 239" cost="2"
        aspects="villainy" traits="Force" encoded="no"/>
  <card name="Flight of the Inquisitor" type="event" printings="LOF 240" cost="2"
        aspects="villainy" traits="Tactic" encoded="no"/>
  <card name="In the Shadows" type="event" printings="LOF 241" cost="2" aspects="villainy"
        traits="Plan" encoded="no"/>
  <card name="Refugee of The Path" type="unit" printings="LOF 242" cost="1" power="0" hp="3"
        arena="ground" aspects="heroism" traits="Force, Fringe" encoded="no"/>
  <card name="Caretaker Matron" type="unit" printings="LOF 243" cost="2" power="0" hp="4"
        arena="ground" aspects="heroism" traits="Fringe" encoded="no"/>
  <card name="Jedi Vector" type="unit" printings="LOF 244" cost="2" power="1" hp="3" arena="space"
        aspects="heroism" traits="Jedi, Vehicle, Fighter" encoded="no"/>
  <card name="Vulptex" type="unit" printings="LOF 245" cost="2" power="3" hp="2" arena="ground"
        aspects="heroism" traits="Creature" keywords="Hidden"/>
  <card name="Grogu, Mysterious Child" type="unit" printings="LOF 246" cost="3" power="1" hp="6"
        arena="ground" aspects="heroism" traits="Force" unique="yes" keywords="Hidden"
        encoded="no"/>
  <card name="Gungan Warrior" type="unit" printings="LOF 247" cost="3" power="3" hp="2"
        arena="ground" aspects="heroism" traits="Gungan, Trooper" keywords="Shielded, Restore 1"/>
  <card name="Jocasta Nu, The Gift of Knowledge" type="unit" printings="LOF 248" cost="3"
        power="3" hp="4" arena="ground" aspects="heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Luke Skywalker, A Hero's Beginning" type="unit" printings="LOF 249" cost="4"
        power="3" hp="5" arena="ground" aspects="heroism" traits="Force, Fringe" unique="yes"
        encoded="no"/>
  <card name="Medical Frigate" type="unit" printings="LOF 250" cost="4" power="3" hp="6"
        arena="space" aspects="heroism" traits="Republic, Vehicle, Capital Ship" encoded="no"/>
  <card name="Blue Squadron Assault Wing" type="unit" printings="LOF 251" cost="5" power="5"
        hp="5" arena="space" aspects="heroism" traits="Republic, Vehicle, Fighter"
        keywords="Raid 1"/>
  <card name="The Daughter, Embodiment of Light" type="unit" printings="LOF 252" cost="5"
        power="4" hp="6" arena="ground" aspects="heroism" traits="Force" unique="yes" encoded="no"/>
  <card name="Longbeam Cruiser" type="unit" printings="LOF 253" cost="6" power="6" hp="6"
        arena="space" aspects="heroism" traits="Republic, Vehicle, Capital Ship"
        keywords="Restore 1"/>
  <card name="Porg" type="unit" printings="LOF 254" cost="0" power="1" hp="1" arena="ground"
        traits="Creature"/>
  <card name="Curious Flock" type="unit" printings="LOF 255" cost="1" power="1" hp="1"
        arena="ground" traits="Creature" encoded="no"/>
  <card name="Gifted Urchin" type="unit" printings="LOF 256" cost="2" power="1" hp="4"
        arena="ground" traits="Force, Fringe"/>
  <card name="Kowakian Monkey-Lizard" type="unit" printings="LOF 257" cost="2" power="2" hp="1"
        arena="ground" traits="Creature" keywords="Ambush"/>
  <card name="Peli Motto, I Should Charge You More" type="unit" printings="LOF 258" cost="2"
        power="1" hp="4" arena="ground" traits="Fringe" unique="yes" encoded="no"/>
  <card name="Ravening Gundark" type="unit" printings="LOF 259" cost="5" power="5" hp="4"
        arena="ground" traits="Creature" encoded="no"/>
  <card name="The Father, Maintaining Balance" type="unit" printings="LOF 260" cost="8" power="5"
        hp="10" arena="ground" traits="Force" unique="yes" encoded="no"/>
  <card name="Constructed Lightsaber" type="upgrade" printings="LOF 261" cost="3" upgrade="+2/+3"
        traits="Item, Weapon, Lightsaber" encoded="no"/>
  <card name="Go Into Hiding" type="event" printings="LOF 262" cost="2" traits="Tactic"
        encoded="no"/>
  <card name="Last Words" type="event" printings="LOF 263" cost="2" traits="Learned" encoded="no"/>
  <card name="It's Worse" type="event" printings="LOF 264" cost="7" traits="Trick" encoded="no"/>
  <card name="The Force" type="token" printings="LOF T3" cost="0"/>
</cards>
