<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Saw Gerrera, Bring Down the Empire" type="leader" printings="LAW 1" cost="6"
        power="4" hp="7" arena="ground" aspects="command aggression" traits="Rebel" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Tobias Beckett, People are Predictable" type="leader" printings="LAW 2" cost="5"
        power="4" hp="6" arena="ground" aspects="cunning vigilance" traits="Underworld"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Agent Kallus, Reconsider Your Allegiance" type="leader" printings="LAW 3" cost="5"
        power="3" hp="6" arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Aurra Sing, Assassin" type="leader" printings="LAW 4" cost="7" power="3" hp="7"
        arena="ground" aspects="vigilance villainy" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Jyn Erso, Time to Fight" type="leader" printings="LAW 5" cost="5" power="3" hp="6"
        arena="ground" aspects="vigilance heroism" traits="Rebel" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Vel Sartha, Aldhani Insurgent" type="leader" printings="LAW 6" cost="6" power="4"
        hp="7" arena="ground" aspects="vigilance heroism" traits="Rebel" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Boba Fett, Krayt's Claw Commander" type="leader" printings="LAW 7" cost="5"
        power="3" hp="6" arena="ground" aspects="command villainy"
        traits="Underworld, Bounty Hunter" unique="yes" keywords="Raid 1" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Director Krennic, Amidst My Achievement" type="leader" printings="LAW 8" cost="7"
        power="4" hp="9" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Hera Syndulla, Not Fighting Alone" type="leader" printings="LAW 9" cost="5"
        power="3" hp="6" arena="ground" aspects="command heroism" traits="Rebel, Twi'lek, Spectre"
        unique="yes" keywords="Restore 1" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Leia Organa, Someone Who Loves You" type="leader" printings="LAW 10" cost="5"
        power="2" hp="2" arena="ground" aspects="command heroism" traits="Rebel" unique="yes"
        keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Darth Vader, Unstoppable" type="leader" printings="LAW 11" cost="7" power="6" hp="8"
        arena="ground" aspects="aggression villainy" traits="Force, Imperial, Sith" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Sebulba, Especially Dangerous Dug" type="leader" printings="LAW 12" cost="4"
        power="2" hp="5" arena="ground" aspects="aggression villainy" traits="Fringe" unique="yes"
        keywords="Raid 1" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="Chewbacca, Hero of Kessel" type="leader" printings="LAW 13" cost="4" power="5"
        hp="6" arena="ground" aspects="aggression heroism" traits="Underworld, Wookiee"
        unique="yes" encoded="no"/>
  <card name="Enfys Nest, Until We Can Go No Higher" type="leader" printings="LAW 14" cost="5"
        power="3" hp="7" arena="ground" aspects="aggression heroism" traits="Underworld"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Jabba the Hutt, Crime Boss" type="leader" printings="LAW 15" cost="6" power="3"
        hp="9" arena="ground" aspects="cunning villainy" traits="Underworld, Hutt" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="The Client, Please Lower Your Blaster" type="leader" printings="LAW 16" cost="5"
        power="4" hp="4" arena="ground" aspects="cunning villainy" traits="Imperial, Official"
        unique="yes" keywords="Shielded" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Han Solo, I Got a Really Good Feeling" type="leader" printings="LAW 17" cost="5"
        power="4" hp="5" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        keywords="Saboteur" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Lando Calrissian, Full Sabacc" type="leader" printings="LAW 18" cost="6" power="4"
        hp="7" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Alliance Outpost" type="base" printings="LAW 19" hp="26" aspects="vigilance"
        traits="Lowick" encoded="no"/>
  <card name="Daimyo's Palace" type="base" printings="LAW 20" hp="27" aspects="vigilance"
        traits="Tatooine" encoded="no"/>
  <card name="Coaxium Mine" type="base" printings="LAW 21" hp="27" aspects="vigilance"
        traits="Kessel" encoded="no"/>
  <card name="Aldhani Garrison" type="base" printings="LAW 22" hp="27" aspects="command"
        traits="Aldhani" encoded="no"/>
  <card name="Great Pit of Carkoon" type="base" printings="LAW 23" hp="27" aspects="command"
        traits="Tatooine" encoded="no"/>
  <card name="Imperial Command Complex" type="base" printings="LAW 24" hp="27" aspects="command"
        traits="Lothal" encoded="no"/>
  <card name="Contested Caverns" type="base" printings="LAW 25" hp="27" aspects="aggression"
        traits="Quarzite" encoded="no"/>
  <card name="Shipbreaking Yard" type="base" printings="LAW 26" hp="26" aspects="aggression"
        traits="Bracca" encoded="no"/>
  <card name="Stygeon Spire" type="base" printings="LAW 27" hp="27" aspects="aggression"
        traits="Stygeon Prime" encoded="no"/>
  <card name="Canto Bight" type="base" printings="LAW 28" hp="27" aspects="cunning"
        traits="Cantonica" encoded="no"/>
  <card name="Citadel Research Center" type="base" printings="LAW 29" hp="26" aspects="cunning"
        traits="Scarif" encoded="no"/>
  <card name="Partisan Hideout" type="base" printings="LAW 30" hp="27" aspects="cunning"
        traits="Segra Milo" encoded="no"/>
  <card name="Bossk, Join Our Merry Band" type="unit" printings="LAW 31" cost="4" power="3" hp="5"
        arena="ground" aspects="vigilance command villainy" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Cad Bane, Now It's My Turn" type="unit" printings="LAW 32" cost="6" power="6" hp="6"
        arena="ground" aspects="vigilance command villainy" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Shielded, Overwhelm" encoded="no"/>
  <card name="Hound's Tooth, Hunters' Approach" type="unit" printings="LAW 33" cost="7" power="4"
        hp="8" arena="space" aspects="vigilance command villainy"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Chewbacca, Mighty Rescuer" type="unit" printings="LAW 34" cost="4" power="4" hp="4"
        arena="ground" aspects="vigilance command heroism" traits="Rebel, Wookiee" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="Ezra Bridger, Spectre Six" type="unit" printings="LAW 35" cost="4" power="4" hp="5"
        arena="ground" aspects="vigilance command heroism" traits="Force, Rebel, Spectre"
        unique="yes" keywords="Raid 1" encoded="no"/>
  <card name="Obi-Wan Kenobi, Protector of Felucia" type="unit" printings="LAW 36" cost="7"
        power="7" hp="7" arena="ground" aspects="vigilance command heroism"
        traits="Force, Jedi, Republic" unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Han Solo, Hibernation Sick" type="unit" printings="LAW 37" cost="1" power="1" hp="1"
        arena="ground" aspects="vigilance command" traits="Rebel" unique="yes" keywords="Shielded"
        encoded="no"/>
  <card name="Lepi Lookout" type="unit" printings="LAW 38" cost="2" power="3" hp="1"
        arena="ground" aspects="vigilance command" traits="Underworld"
        keywords="Shielded, Overwhelm"/>
  <card name="Latts Razzi, Deadly Whipmaster" type="unit" printings="LAW 39" cost="3" power="2"
        hp="1" arena="ground" aspects="vigilance command" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Taramyn Barcona, Eyes Front!" type="unit" printings="LAW 40" cost="5" power="4"
        hp="6" arena="ground" aspects="vigilance command" traits="Rebel, Trooper" unique="yes"
        encoded="no"/>
  <card name="Nothing Left to Fear" type="event" printings="LAW 41" cost="5"
        aspects="vigilance command" traits="Innate" encoded="no"/>
  <card name="IG-88, Programmed to Kill" type="unit" printings="LAW 42" cost="4" power="6" hp="3"
        arena="ground" aspects="vigilance aggression villainy"
        traits="Underworld, Droid, Bounty Hunter" unique="yes" keywords="Shielded"/>
  <card name="Shadow Cloaking" type="event" printings="LAW 43" cost="5"
        aspects="vigilance aggression villainy" traits="Tactic" encoded="no"/>
  <card name="Single Reactor Ignition" type="event" printings="LAW 44" cost="8"
        aspects="vigilance aggression villainy" traits="Disaster, Tactic" encoded="no"/>
  <card name="Zeb Orellios, Spectre Four" type="unit" printings="LAW 45" cost="5" power="4" hp="4"
        arena="ground" aspects="vigilance aggression heroism" traits="Rebel, Spectre" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Chirrut Îmwe, I Don't Need Luck" type="unit" printings="LAW 46" cost="6" power="8"
        hp="6" arena="ground" aspects="vigilance aggression heroism" traits="Force, Rebel"
        unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Baze Malbus, Good Luck" type="unit" printings="LAW 47" cost="7" power="6" hp="8"
        arena="ground" aspects="vigilance aggression heroism" traits="Rebel" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Chio Fain, Four-Armed Slicer" type="unit" printings="LAW 48" cost="2" power="2"
        hp="4" arena="ground" aspects="vigilance aggression" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Bith Brute" type="unit" printings="LAW 49" cost="3" power="4" hp="3" arena="ground"
        aspects="vigilance aggression" traits="Underworld" keywords="Sentinel, Saboteur"/>
  <card name="Honnah, OINK! SQUEE!" type="unit" printings="LAW 50" cost="4" power="3" hp="5"
        arena="ground" aspects="vigilance aggression" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Raid 2, Restore 2"/>
  <card name="Beilert Valance, Target: Vader" type="unit" printings="LAW 51" cost="5" power="3"
        hp="6" arena="ground" aspects="vigilance aggression" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="The Mandalorian, Let's See the Puck" type="unit" printings="LAW 52" cost="6"
        power="6" hp="5" arena="ground" aspects="vigilance aggression"
        traits="Mandalorian, Bounty Hunter" unique="yes" encoded="no"/>
  <card name="Dengar, Take Your Shot" type="unit" printings="LAW 53" cost="3" power="4" hp="3"
        arena="ground" aspects="command aggression villainy" traits="Underworld, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Maul, Master of the Shadow Collective" type="unit" printings="LAW 54" cost="7"
        power="6" hp="8" arena="ground" aspects="command aggression villainy"
        traits="Force, Underworld" unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Chopper, Spectre Three" type="unit" printings="LAW 55" cost="2" power="1" hp="2"
        arena="ground" aspects="command aggression heroism" traits="Rebel, Droid, Spectre"
        unique="yes" keywords="Raid 1" encoded="no"/>
  <card name="Cassian Andor, Everything For the Rebellion" type="unit" printings="LAW 56" cost="4"
        power="4" hp="4" arena="ground" aspects="command aggression heroism" traits="Rebel"
        unique="yes" encoded="no"/>
  <card name="Benthic “Two Tubes”, The War Has Just Begun" type="unit" printings="LAW 57" cost="2"
        power="3" hp="2" arena="ground" aspects="command aggression" traits="Underworld, Trooper"
        unique="yes" encoded="no"/>
  <card name="Honor-Bound Partisan" type="unit" printings="LAW 58" cost="2" power="2" hp="2"
        arena="ground" aspects="command aggression" traits="Rebel, Twi'lek" encoded="no"/>
  <card name="Highsinger, Deadly Droid" type="unit" printings="LAW 59" cost="3" power="4" hp="2"
        arena="ground" aspects="command aggression" traits="Underworld, Droid, Bounty Hunter"
        unique="yes" encoded="no"/>
  <card name="Quarren Contractor" type="unit" printings="LAW 60" cost="4" power="3" hp="4"
        arena="ground" aspects="command aggression" traits="Underworld" keywords="Sentinel, Grit"/>
  <card name="Asajj Ventress, Reluctant Hunter" type="unit" printings="LAW 61" cost="5" power="3"
        hp="3" arena="ground" aspects="command aggression"
        traits="Force, Underworld, Bounty Hunter" unique="yes" encoded="no"/>
  <card name="Defiant Hammerhead" type="unit" printings="LAW 62" cost="6" power="6" hp="6"
        arena="space" aspects="command aggression" traits="Rebel, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="L3-37, Radical Instigator" type="unit" printings="LAW 63" cost="6" power="3" hp="2"
        arena="ground" aspects="command aggression" traits="Underworld, Droid" unique="yes"
        keywords="Hidden" encoded="no"/>
  <card name="Zuckuss, Dangerous" type="unit" printings="LAW 64" cost="4" power="3" hp="5"
        arena="ground" aspects="command cunning villainy" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="4-LOM, Devious" type="unit" printings="LAW 65" cost="5" power="4" hp="5"
        arena="ground" aspects="command cunning villainy"
        traits="Underworld, Droid, Bounty Hunter" unique="yes" encoded="no"/>
  <card name="Tear This Ship Apart" type="event" printings="LAW 66" cost="7"
        aspects="command cunning villainy" traits="Tactic" encoded="no"/>
  <card name="Jyn Erso, Take the Next Chance" type="unit" printings="LAW 67" cost="2" power="2"
        hp="2" arena="ground" aspects="command cunning heroism" traits="Rebel" unique="yes"
        encoded="no"/>
  <card name="Millennium Falcon, Dodging Patrols" type="unit" printings="LAW 68" cost="3"
        power="2" hp="5" arena="space" aspects="command cunning heroism"
        traits="Rebel, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="The Ghost, Home of the Spectres" type="unit" printings="LAW 69" cost="6" power="4"
        hp="4" arena="space" aspects="command cunning heroism"
        traits="Rebel, Vehicle, Transport, Spectre" unique="yes" encoded="no"/>
  <card name="Devaronian Doorbuster" type="unit" printings="LAW 70" cost="2" power="3" hp="2"
        arena="ground" aspects="command cunning" traits="Underworld"
        keywords="Restore 1, Saboteur"/>
  <card name="The Max Rebo Band, Jatz-Wailers" type="unit" printings="LAW 71" cost="3" power="1"
        hp="5" arena="ground" aspects="command cunning" traits="Underworld, Musician" unique="yes"
        encoded="no"/>
  <card name="Max Rebo, Encore!" type="unit" printings="LAW 72" cost="4" power="2" hp="7"
        arena="ground" aspects="command cunning" traits="Underworld, Musician" unique="yes"
        encoded="no"/>
  <card name="Patient Hunter" type="unit" printings="LAW 73" cost="4" power="3" hp="3"
        arena="ground" aspects="command cunning" traits="Bounty Hunter" encoded="no"/>
  <card name="Maz Kanata, Where's My Boyfriend?" type="unit" printings="LAW 74" cost="5" power="4"
        hp="4" arena="ground" aspects="command cunning" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Interrogation Droid" type="unit" printings="LAW 75" cost="2" power="3" hp="1"
        arena="ground" aspects="aggression cunning villainy" traits="Imperial, Droid" encoded="no"/>
  <card name="Vult Skerris's Defender, Secret Project" type="unit" printings="LAW 76" cost="3"
        power="3" hp="3" arena="space" aspects="aggression cunning villainy"
        traits="Imperial, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Shadow of Stygeon Prime" type="upgrade" printings="LAW 77" cost="4" upgrade="+0/+0"
        aspects="aggression cunning villainy" traits="Condition" encoded="no"/>
  <card name="Sabine Wren, Spectre Five" type="unit" printings="LAW 78" cost="3" power="3" hp="3"
        arena="ground" aspects="aggression cunning heroism" traits="Mandalorian, Rebel, Spectre"
        unique="yes" keywords="Ambush" encoded="no"/>
  <card name="K-2SO, Locking the Vault" type="unit" printings="LAW 79" cost="5" power="3" hp="5"
        arena="ground" aspects="aggression cunning heroism" traits="Rebel, Droid" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Luke Skywalker, Profit or Be Destroyed" type="unit" printings="LAW 80" cost="7"
        power="9" hp="7" arena="ground" aspects="aggression cunning heroism"
        traits="Force, Jedi, Rebel" unique="yes" encoded="no"/>
  <card name="Sullustan Sapper" type="unit" printings="LAW 81" cost="3" power="4" hp="2"
        arena="ground" aspects="aggression cunning" traits="Underworld"
        keywords="Ambush, Overwhelm"/>
  <card name="Urrr'k, Elite Sharpshooter" type="unit" printings="LAW 82" cost="4" power="2" hp="4"
        arena="ground" aspects="aggression cunning" traits="Rebel, Tusken, Bounty Hunter"
        unique="yes" keywords="Hidden, Raid 4"/>
  <card name="Broken Horn, Vizago's Pride" type="unit" printings="LAW 83" cost="5" power="5"
        hp="4" arena="space" aspects="aggression cunning" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Krrsantan, Hit and Run" type="unit" printings="LAW 84" cost="8" power="7" hp="7"
        arena="ground" aspects="aggression cunning" traits="Underworld, Wookiee, Bounty Hunter"
        unique="yes" keywords="Ambush, Overwhelm" encoded="no"/>
  <card name="You Hold This" type="event" printings="LAW 85" cost="1" aspects="aggression cunning"
        traits="Trick" encoded="no"/>
  <card name="The Stranger, No Survivors" type="unit" printings="LAW 86" cost="5" power="1" hp="7"
        arena="ground" aspects="cunning vigilance villainy" traits="Force, Sith" unique="yes"
        keywords="Ambush, Grit" encoded="no"/>
  <card name="Jango Fett, Wily Mercenary" type="unit" printings="LAW 87" cost="6" power="6" hp="5"
        arena="ground" aspects="cunning vigilance villainy" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Anakin Skywalker, Prescient Podracer" type="unit" printings="LAW 88" cost="2"
        power="2" hp="4" arena="ground" aspects="cunning vigilance heroism" traits="Force"
        unique="yes" encoded="no"/>
  <card name="Kanan Jarrus, Spectre One" type="unit" printings="LAW 89" cost="4" power="3" hp="4"
        arena="ground" aspects="cunning vigilance heroism" traits="Force, Jedi, Rebel, Spectre"
        unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Toydarian Technician" type="unit" printings="LAW 90" cost="2" power="2" hp="3"
        arena="ground" aspects="cunning vigilance" traits="Underworld"
        keywords="Raid 1, Restore 1"/>
  <card name="Val, It's Been a Ride, Babe" type="unit" printings="LAW 91" cost="2" power="2"
        hp="4" arena="ground" aspects="cunning vigilance" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Two-Faced Troig" type="unit" printings="LAW 92" cost="3" power="2" hp="4"
        arena="ground" aspects="cunning vigilance" traits="Underworld" keywords="Sentinel"
        encoded="no"/>
  <card name="Rio Durant, Beckett's Right Hands" type="unit" printings="LAW 93" cost="4" power="2"
        hp="5" arena="ground" aspects="cunning vigilance" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Hondo Ohnaka, Plays By His Own Rules" type="unit" printings="LAW 94" cost="5"
        power="3" hp="7" arena="ground" aspects="cunning vigilance" traits="Underworld"
        unique="yes" encoded="no"/>
  <card name="Finn, Looking Closer" type="unit" printings="LAW 95" cost="6" power="6" hp="5"
        arena="ground" aspects="cunning vigilance" traits="Resistance" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Rhydonium Detonation" type="event" printings="LAW 96" cost="7"
        aspects="cunning vigilance" traits="Tactic" encoded="no"/>
  <card name="Imperial Door Technician" type="unit" printings="LAW 97" cost="1" power="2" hp="2"
        arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Vandor Range Troopers" type="unit" printings="LAW 98" cost="4" power="4" hp="6"
        arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper"/>
  <card name="Governor's Shuttle" type="unit" printings="LAW 99" cost="5" power="2" hp="4"
        arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Transport"
        encoded="no"/>
  <card name="IGV-55 Listener" type="unit" printings="LAW 100" cost="6" power="5" hp="6"
        arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        keywords="Sentinel"/>
  <card name="Lawbringer, Shadow Over Lothal" type="unit" printings="LAW 101" cost="8" power="7"
        hp="7" arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Choke on Aspirations" type="event" printings="LAW 102" cost="1"
        aspects="vigilance villainy" traits="Force" encoded="no"/>
  <card name="Display Piece" type="event" printings="LAW 103" cost="4"
        aspects="vigilance villainy" traits="Supply" encoded="no"/>
  <card name="Bodhi Rook, Creating a Diversion" type="unit" printings="LAW 104" cost="2" power="2"
        hp="4" arena="ground" aspects="vigilance heroism" traits="Rebel" unique="yes" encoded="no"/>
  <card name="Cinta Kaz, Stone Cold and Fearless" type="unit" printings="LAW 105" cost="3"
        power="3" hp="5" arena="ground" aspects="vigilance heroism" traits="Rebel" unique="yes"
        encoded="no"/>
  <card name="Defiant Scrapper" type="unit" printings="LAW 106" cost="3" power="3" hp="4"
        arena="ground" aspects="vigilance heroism" traits="Fringe" encoded="no"/>
  <card name="Swoop Bike Marauder" type="unit" printings="LAW 107" cost="4" power="4" hp="4"
        arena="ground" aspects="vigilance heroism" traits="Underworld" encoded="no"/>
  <card name="Lando Calrissian, Eyes Open" type="unit" printings="LAW 108" cost="5" power="4"
        hp="5" arena="ground" aspects="vigilance heroism" traits="Rebel, Underworld" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Tantive IV, Carrying Hope" type="unit" printings="LAW 109" cost="7" power="5" hp="8"
        arena="space" aspects="vigilance heroism" traits="Rebel, Vehicle, Capital Ship"
        unique="yes" keywords="Restore 2" encoded="no"/>
  <card name="Phoenix Squadron Fighters" type="unit" printings="LAW 110" cost="8" power="6" hp="6"
        arena="space" aspects="vigilance heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Leia's Disguise" type="upgrade" printings="LAW 111" cost="2" upgrade="+2/+2"
        aspects="vigilance heroism" traits="Item, Armor" unique="yes" encoded="no"/>
  <card name="Boonta Eve Flagbearer" type="unit" printings="LAW 112" cost="1" power="1" hp="3"
        arena="ground" aspects="vigilance" traits="Fringe" encoded="no"/>
  <card name="Shield Drive Outfitter" type="unit" printings="LAW 113" cost="1" power="1" hp="3"
        arena="ground" aspects="vigilance" traits="Underworld" encoded="no"/>
  <card name="Alkenzi Patroller" type="unit" printings="LAW 114" cost="2" power="2" hp="1"
        arena="space" aspects="vigilance" traits="Imperial, Vehicle, Fighter" keywords="Sentinel"/>
  <card name="Rodian Bondsman" type="unit" printings="LAW 116" cost="2" power="2" hp="3"
        arena="ground" aspects="vigilance" traits="Bounty Hunter" encoded="no"/>
  <card name="Conveyex Security Captain" type="unit" printings="LAW 117" cost="3" power="2" hp="4"
        arena="ground" aspects="vigilance" traits="Imperial, Trooper" encoded="no"/>
  <card name="Droid Laser Turret" type="unit" printings="LAW 118" cost="3" power="2" hp="1"
        arena="ground" aspects="vigilance" traits="Droid" keywords="Sentinel, Shielded"/>
  <card name="Rogue One, At Any Cost" type="unit" printings="LAW 119" cost="3" power="3" hp="3"
        arena="space" aspects="vigilance" traits="Rebel, Vehicle, Transport" unique="yes"
        encoded="no"/>
  <card name="Vigilant Scouts" type="unit" printings="LAW 120" cost="4" power="3" hp="5"
        arena="ground" aspects="vigilance" traits="Underworld, Bounty Hunter" keywords="Restore 2"/>
  <card name="Canto Bight Security" type="unit" printings="LAW 121" cost="5" power="3" hp="5"
        arena="ground" aspects="vigilance" traits="Fringe" keywords="Sentinel" encoded="no"/>
  <card name="Shielded Hauler" type="unit" printings="LAW 122" cost="5" power="4" hp="5"
        arena="space" aspects="vigilance" traits="Underworld, Vehicle, Transport"
        keywords="Shielded"/>
  <card name="Syndicate Security" type="unit" printings="LAW 123" cost="5" power="4" hp="6"
        arena="ground" aspects="vigilance" traits="Underworld, Trooper" keywords="Grit"/>
  <card name="Industrious Team" type="unit" printings="LAW 124" cost="8" power="4" hp="7"
        arena="ground" aspects="vigilance" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="Watchful" type="upgrade" printings="LAW 125" cost="1" upgrade="+0/+2"
        aspects="vigilance" traits="Learned" encoded="no"/>
  <card name="Adventurer Sniper Rifle" type="upgrade" printings="LAW 126" cost="2" upgrade="+0/+0"
        aspects="vigilance" traits="Item, Weapon" encoded="no"/>
  <card name="Kill Switch" type="upgrade" printings="LAW 127" cost="2" upgrade="-1/-1"
        aspects="vigilance" traits="Condition" encoded="no"/>
  <card name="Veiled Strength" type="upgrade" printings="LAW 128" cost="3" upgrade="+0/+0"
        aspects="vigilance" traits="Innate" encoded="no"/>
  <card name="Mastery" type="upgrade" printings="LAW 129" cost="4" upgrade="+3/+3"
        aspects="vigilance" traits="Learned" encoded="no"/>
  <card name="Betrayed Trust" type="event" printings="LAW 130" cost="2" aspects="vigilance"
        traits="Trick" encoded="no"/>
  <card name="Incapacitate" type="event" printings="LAW 131" cost="2" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="The Tree Remembers" type="event" printings="LAW 132" cost="4" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Lost and Forgotten" type="event" printings="LAW 133" cost="6" aspects="vigilance"
        traits="Innate" encoded="no"/>
  <card name="Bib Fortuna, Die Wanna Wanga?" type="unit" printings="LAW 134" cost="2" power="3"
        hp="2" arena="ground" aspects="command villainy" traits="Underworld, Twi'lek" unique="yes"
        encoded="no"/>
  <card name="Pirate Snub Fighter" type="unit" printings="LAW 135" cost="2" power="2" hp="3"
        arena="space" aspects="command villainy" traits="Underworld, Vehicle, Fighter"
        keywords="Ambush"/>
  <card name="Syndicate Spice Runner" type="unit" printings="LAW 136" cost="2" power="2" hp="2"
        arena="ground" aspects="command villainy" traits="Underworld" encoded="no"/>
  <card name="Ruthless Duo" type="unit" printings="LAW 137" cost="4" power="3" hp="5"
        arena="ground" aspects="command villainy" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="Undercity Hunting Team" type="unit" printings="LAW 138" cost="5" power="5" hp="5"
        arena="ground" aspects="command villainy" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="Admiral Motti, Chain of Command" type="unit" printings="LAW 139" cost="5" power="4"
        hp="5" arena="ground" aspects="command villainy" traits="Imperial, Official" unique="yes"
        encoded="no"/>
  <card name="Intimidator, Citadel Overwatch" type="unit" printings="LAW 140" cost="11" power="11"
        hp="11" arena="space" aspects="command villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Targeted For Removal" type="upgrade" printings="LAW 141" cost="3" upgrade="+0/+0"
        aspects="command villainy" traits="Condition" encoded="no"/>
  <card name="Scarif Lieutenant" type="unit" printings="LAW 142" cost="1" power="2" hp="1"
        arena="ground" aspects="command heroism" traits="Rebel, Trooper" encoded="no"/>
  <card name="Liberated Wookiee" type="unit" printings="LAW 143" cost="2" power="2" hp="4"
        arena="ground" aspects="command heroism" traits="Wookiee"/>
  <card name="Phantom, Spectre Shuttle" type="unit" printings="LAW 144" cost="2" power="2" hp="2"
        arena="space" aspects="command heroism" traits="Rebel, Vehicle, Transport, Spectre"
        unique="yes" encoded="no"/>
  <card name="R2-D2, Part of the Plan" type="unit" printings="LAW 145" cost="2" power="1" hp="3"
        arena="ground" aspects="command heroism" traits="Rebel, Droid" unique="yes" encoded="no"/>
  <card name="Massassi Group Marines" type="unit" printings="LAW 146" cost="3" power="4" hp="4"
        arena="ground" aspects="command heroism" traits="Rebel, Trooper"/>
  <card name="Jaunty Light Freighter" type="unit" printings="LAW 147" cost="4" power="1" hp="1"
        arena="space" aspects="command heroism" traits="Vehicle, Transport" encoded="no"/>
  <card name="Smuggler's YT-2400" type="unit" printings="LAW 148" cost="5" power="4" hp="5"
        arena="space" aspects="command heroism" traits="Underworld, Vehicle, Transport"
        keywords="Ambush" encoded="no"/>
  <card name="Rey, Skywalker" type="unit" printings="LAW 149" cost="8" power="9" hp="9"
        arena="ground" aspects="command heroism" traits="Force, Jedi, Resistance" unique="yes"
        encoded="no"/>
  <card name="Fulcrum" type="upgrade" printings="LAW 150" cost="5" upgrade="+2/+2"
        aspects="command heroism" traits="Rebel" unique="yes" encoded="no"/>
  <card name="Profiteering Hunter" type="unit" printings="LAW 151" cost="1" power="1" hp="3"
        arena="ground" aspects="command" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="C-3PO, Translation Protocol" type="unit" printings="LAW 152" cost="2" power="1"
        hp="4" arena="ground" aspects="command" traits="Rebel, Underworld, Droid" unique="yes"
        encoded="no"/>
  <card name="Follower of the Code" type="unit" printings="LAW 153" cost="2" power="2" hp="3"
        arena="ground" aspects="command" traits="Droid, Bounty Hunter" keywords="Restore 1"/>
  <card name="Partisan Infantry" type="unit" printings="LAW 154" cost="2" power="2" hp="3"
        arena="ground" aspects="command" traits="Rebel, Trooper" keywords="Raid 1"/>
  <card name="Getaway Freighter" type="unit" printings="LAW 155" cost="3" power="1" hp="4"
        arena="space" aspects="command" traits="Vehicle, Transport" encoded="no"/>
  <card name="Hunter For Hire" type="unit" printings="LAW 156" cost="3" power="4" hp="4"
        arena="ground" aspects="command" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="Target Tagger" type="unit" printings="LAW 157" cost="3" power="3" hp="3"
        arena="ground" aspects="command" traits="Bounty Hunter" encoded="no"/>
  <card name="Khetanna, Upon the Dune Sea" type="unit" printings="LAW 158" cost="3" power="2"
        hp="4" arena="ground" aspects="command" traits="Underworld, Vehicle, Speeder" unique="yes"
        encoded="no"/>
  <card name="Expendable Mercenary" type="unit" printings="LAW 159" cost="4" power="3" hp="3"
        arena="ground" aspects="command" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="Hidden Hunters" type="unit" printings="LAW 160" cost="4" power="4" hp="5"
        arena="ground" aspects="command" traits="Bounty Hunter" keywords="Hidden"/>
  <card name="Partisan U-Wing" type="unit" printings="LAW 161" cost="5" power="3" hp="5"
        arena="space" aspects="command" traits="Rebel, Vehicle, Transport" encoded="no"/>
  <card name="Beach Patrol AT-ACT" type="unit" printings="LAW 162" cost="8" power="8" hp="9"
        arena="ground" aspects="command" traits="Imperial, Vehicle, Walker" keywords="Overwhelm"/>
  <card name="The Sarlacc of Carkoon, Horror of the Dune Sea" type="unit" printings="LAW 163"
        cost="8" power="8" hp="9" arena="ground" aspects="command" traits="Creature" unique="yes"
        encoded="no"/>
  <card name="Mercenary Fleet" type="unit" printings="LAW 164" cost="9" power="10" hp="10"
        arena="space" aspects="command" traits="Underworld, Vehicle, Fighter, Transport"/>
  <card name="Combat Exercise" type="event" printings="LAW 165" cost="1" aspects="command"
        traits="Learned" encoded="no"/>
  <card name="Putting a Team Together" type="event" printings="LAW 166" cost="1" aspects="command"
        traits="Plan" encoded="no"/>
  <card name="Common Cause" type="event" printings="LAW 167" cost="2" aspects="command"
        traits="Innate" encoded="no"/>
  <card name="Haymaker" type="event" printings="LAW 168" cost="4" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Payroll Heist" type="event" printings="LAW 169" cost="4" aspects="command"
        traits="Plan" encoded="no"/>
  <card name="Double-Cross" type="event" printings="LAW 170" cost="6" aspects="command"
        traits="Trick" encoded="no"/>
  <card name="Stockpile" type="event" printings="LAW 171" cost="6" aspects="command"
        traits="Supply" encoded="no"/>
  <card name="Storm Raider" type="unit" printings="LAW 172" cost="1" power="2" hp="2"
        arena="ground" aspects="aggression villainy" traits="Underworld, Nihil" keywords="Raid 1"/>
  <card name="BT-1, Blastomech" type="unit" printings="LAW 173" cost="2" power="2" hp="4"
        arena="ground" aspects="aggression villainy" traits="Underworld, Droid" unique="yes"
        encoded="no"/>
  <card name="0-0-0, Translation and Torture" type="unit" printings="LAW 174" cost="3" power="4"
        hp="4" arena="ground" aspects="aggression villainy" traits="Underworld, Droid"
        unique="yes" encoded="no"/>
  <card name="Sebulba's Podracer, Taking the Lead" type="unit" printings="LAW 176" cost="3"
        power="3" hp="3" arena="ground" aspects="aggression villainy" traits="Vehicle, Speeder"
        unique="yes" encoded="no"/>
  <card name="Son-tuul Berserkers" type="unit" printings="LAW 177" cost="6" power="8" hp="5"
        arena="ground" aspects="aggression villainy" traits="Underworld, Trooper"
        keywords="Overwhelm"/>
  <card name="Persecutor, Fire Over Scarif" type="unit" printings="LAW 178" cost="9" power="9"
        hp="7" arena="space" aspects="aggression villainy"
        traits="Imperial, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Fear and Dead Men" type="event" printings="LAW 179" cost="7"
        aspects="aggression villainy" traits="Tactic" encoded="no"/>
  <card name="Inspired Recruit" type="unit" printings="LAW 180, ASH 152" cost="1" power="3" hp="1"
        arena="ground" aspects="aggression heroism" traits="Rebel, Trooper"/>
  <card name="Cloud-Rider Veteran" type="unit" printings="LAW 181" cost="2" power="1" hp="4"
        arena="ground" aspects="aggression heroism" traits="Underworld" encoded="no"/>
  <card name="Weazel, Fighting Back" type="unit" printings="LAW 182" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression heroism" traits="Underworld" unique="yes" encoded="no"/>
  <card name="B-Wing Skirmisher" type="unit" printings="LAW 183" cost="4" power="4" hp="4"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Aerie, Cloud-Rider Dropship" type="unit" printings="LAW 184" cost="6" power="3"
        hp="7" arena="space" aspects="aggression heroism" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Ben Solo, Facing the Light" type="unit" printings="LAW 185" cost="9" power="8"
        hp="8" arena="ground" aspects="aggression heroism" traits="Force" unique="yes"
        keywords="Hidden" encoded="no"/>
  <card name="Enfys Nest's Helmet" type="upgrade" printings="LAW 186" cost="2" upgrade="+0/+2"
        aspects="aggression heroism" traits="Item, Armor" unique="yes" encoded="no"/>
  <card name="“Staccato Lightning” Repeater" type="upgrade" printings="LAW 187" cost="3"
        upgrade="+3/+1" aspects="aggression heroism" traits="Item, Weapon" encoded="no"/>
  <card name="Savareen Survivor" type="unit" printings="LAW 188" cost="1" power="2" hp="1"
        arena="ground" aspects="aggression" traits="Fringe" keywords="Hidden"/>
  <card name="Cavern Angels X-Wing" type="unit" printings="LAW 189" cost="2" power="2" hp="1"
        arena="space" aspects="aggression" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Haxion Aggressor" type="unit" printings="LAW 190" cost="2" power="2" hp="2"
        arena="ground" aspects="aggression" traits="Underworld, Bounty Hunter" keywords="Raid 2"/>
  <card name="Arvel Skeen, Win and Walk Away" type="unit" printings="LAW 191" cost="3" power="4"
        hp="3" arena="ground" aspects="aggression" traits="Rebel" unique="yes" encoded="no"/>
  <card name="Bracca Shipbreaker" type="unit" printings="LAW 192" cost="3" power="4" hp="3"
        arena="ground" aspects="aggression" traits="Fringe" encoded="no"/>
  <card name="Mid Rim Sharpshooter" type="unit" printings="LAW 193" cost="3" power="3" hp="3"
        arena="ground" aspects="aggression" traits="Underworld" keywords="Saboteur" encoded="no"/>
  <card name="Doctor Aphra, Digging For Answers" type="unit" printings="LAW 194" cost="4"
        power="4" hp="5" arena="ground" aspects="aggression" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Overcharged Transport" type="unit" printings="LAW 195" cost="4" power="4" hp="3"
        arena="space" aspects="aggression" traits="Vehicle, Transport" encoded="no"/>
  <card name="Relentless Hunters" type="unit" printings="LAW 196" cost="4" power="5" hp="4"
        arena="ground" aspects="aggression" traits="Bounty Hunter" keywords="Saboteur"/>
  <card name="Shifty Suspects" type="unit" printings="LAW 197" cost="4" power="4" hp="5"
        arena="ground" aspects="aggression" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="Dogged Pursuers" type="unit" printings="LAW 198" cost="5" power="5" hp="5"
        arena="ground" aspects="aggression" traits="Underworld, Bounty Hunter" encoded="no"/>
  <card name="Ohnaka Gang Bandits" type="unit" printings="LAW 199" cost="7" power="6" hp="7"
        arena="ground" aspects="aggression" traits="Underworld" keywords="Raid 3"/>
  <card name="Salvaged Blaster" type="upgrade" printings="LAW 200" cost="2" upgrade="+2/+0"
        aspects="aggression" traits="Item, Weapon" encoded="no"/>
  <card name="Thermal Detonator" type="upgrade" printings="LAW 201" cost="3" upgrade="+1/+1"
        aspects="aggression" traits="Item, Weapon" encoded="no"/>
  <card name="Commence the Festivities" type="event" printings="LAW 202" cost="1"
        aspects="aggression" traits="Plan" encoded="no"/>
  <card name="Daring Delve" type="event" printings="LAW 203" cost="1" aspects="aggression"
        traits="Gambit" encoded="no"/>
  <card name="Every Day, More Lies" title="Every Day, More Lies" type="event" printings="LAW 204"
        cost="1" aspects="aggression" traits="Innate" encoded="no"/>
  <card name="Flash the Vents" type="event" printings="LAW 205" cost="1" aspects="aggression"
        traits="Gambit" encoded="no"/>
  <card name="That's a Rock" type="event" printings="LAW 206" cost="1" aspects="aggression"
        traits="Gambit" encoded="no"/>
  <card name="Attack From All Sides" type="event" printings="LAW 207" cost="3"
        aspects="aggression" traits="Tactic" encoded="no"/>
  <card name="Collateral Damage" type="event" printings="LAW 208" cost="3" aspects="aggression"
        traits="Disaster" encoded="no"/>
  <card name="Nihil Stormsower" type="unit" printings="LAW 209" cost="1" power="2" hp="2"
        arena="ground" aspects="cunning villainy" traits="Underworld, Nihil" keywords="Hidden"/>
  <card name="Salacious Crumb, Cackling Companion" type="unit" printings="LAW 210" cost="1"
        power="0" hp="2" arena="ground" aspects="cunning villainy" traits="Underworld, Creature"
        unique="yes" keywords="Raid 2" encoded="no"/>
  <card name="Black Sun Patroller" type="unit" printings="LAW 211" cost="2" power="2" hp="2"
        arena="space" aspects="cunning villainy" traits="Underworld, Vehicle, Fighter"
        keywords="Shielded"/>
  <card name="Malakili, Keeper of the Menagerie" type="unit" printings="LAW 212" cost="2"
        power="2" hp="4" arena="ground" aspects="cunning villainy" traits="Underworld"
        unique="yes" encoded="no"/>
  <card name="Cutthroat Podracer" type="unit" printings="LAW 213" cost="4" power="4" hp="4"
        arena="ground" aspects="cunning villainy" traits="Vehicle, Speeder" encoded="no"/>
  <card name="Boba Fett, For a Price" type="unit" printings="LAW 214" cost="5" power="6" hp="5"
        arena="ground" aspects="cunning villainy" traits="Underworld, Bounty Hunter" unique="yes"
        encoded="no"/>
  <card name="Vermillion, Qi'ra's Auction House" type="unit" printings="LAW 215" cost="6"
        power="5" hp="7" arena="space" aspects="cunning villainy"
        traits="Underworld, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Jabba's Rancor, Snack Time!" type="unit" printings="LAW 216" cost="7" power="7"
        hp="7" arena="ground" aspects="cunning villainy" traits="Underworld, Creature"
        unique="yes" keywords="Hidden" encoded="no"/>
  <card name="Hold For Questioning" type="event" printings="LAW 217" cost="3"
        aspects="cunning villainy" traits="Law" encoded="no"/>
  <card name="Artful Pickpocket" type="unit" printings="LAW 218" cost="2" power="3" hp="2"
        arena="ground" aspects="cunning heroism" traits="Underworld" keywords="Saboteur"/>
  <card name="Anakin's Podracer, So Wizard!" type="unit" printings="LAW 219" cost="3" power="3"
        hp="2" arena="ground" aspects="cunning heroism" traits="Vehicle, Speeder" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Wookiee Guerilla" type="unit" printings="LAW 220" cost="3" power="2" hp="4"
        arena="ground" aspects="cunning heroism" traits="Wookiee, Trooper"
        keywords="Hidden, Raid 2"/>
  <card name="Lieutenant Gorn, I Deserve Worse" type="unit" printings="LAW 221" cost="3" power="4"
        hp="4" arena="ground" aspects="cunning heroism" traits="Imperial, Rebel" unique="yes"
        encoded="no"/>
  <card name="Rebel Blockade Runner" type="unit" printings="LAW 222" cost="4" power="4" hp="5"
        arena="space" aspects="cunning heroism" traits="Rebel, Vehicle, Transport"
        keywords="Saboteur"/>
  <card name="Rose Tico, Now It's Worth It" type="unit" printings="LAW 223" cost="5" power="5"
        hp="5" arena="ground" aspects="cunning heroism" traits="Resistance" unique="yes"
        encoded="no"/>
  <card name="Liberty, Draw Their Fire!" type="unit" printings="LAW 224" cost="8" power="9" hp="7"
        arena="space" aspects="cunning heroism" traits="Rebel, Vehicle, Capital Ship" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Han's Golden Dice" type="upgrade" printings="LAW 225" cost="1" upgrade="+0/+0"
        aspects="cunning heroism" traits="Item" unique="yes" encoded="no"/>
  <card name="Secret Battle of Pretend" type="event" printings="LAW 226" cost="2"
        aspects="cunning heroism" traits="Trick" encoded="no"/>
  <card name="Rookie Rocket-jumper" type="unit" printings="LAW 227" cost="1" power="2" hp="1"
        arena="ground" aspects="cunning" traits="Underworld, Twi'lek" encoded="no"/>
  <card name="Canyon Frontrunner" type="unit" printings="LAW 228" cost="2" power="3" hp="2"
        arena="ground" aspects="cunning" traits="Vehicle, Speeder" encoded="no"/>
  <card name="The Master Codebreaker, High Stakes" type="unit" printings="LAW 229" cost="2"
        power="1" hp="4" arena="ground" aspects="cunning" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Ohnaka Gang Starhopper" type="unit" printings="LAW 230" cost="2" power="2" hp="2"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Fighter" keywords="Saboteur"/>
  <card name="Weequay Pirate" type="unit" printings="LAW 231" cost="2" power="2" hp="3"
        arena="ground" aspects="cunning" traits="Underworld" keywords="Saboteur" encoded="no"/>
  <card name="Champion's KT9 Podracer" type="unit" printings="LAW 232" cost="3" power="2" hp="3"
        arena="ground" aspects="cunning" traits="Vehicle, Speeder" encoded="no"/>
  <card name="Galen Erso, Destroying His Creation" type="unit" printings="LAW 233" cost="3"
        power="0" hp="5" arena="ground" aspects="cunning" traits="Imperial" unique="yes"
        encoded="no"/>
  <card name="Kage Elite" type="unit" printings="LAW 234" cost="3" power="2" hp="3" arena="ground"
        aspects="cunning" traits="Fringe" keywords="Raid 2, Saboteur"/>
  <card name="Lady Proxima, Where's the Money?" type="unit" printings="LAW 235" cost="3" power="1"
        hp="5" arena="ground" aspects="cunning" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Bix Caleen, Selling Scrap" type="unit" printings="LAW 236" cost="4" power="4" hp="5"
        arena="ground" aspects="cunning" traits="Fringe" unique="yes" encoded="no"/>
  <card name="Qui-Gon Jinn, Influencing Chance" type="unit" printings="LAW 237" cost="4" power="3"
        hp="5" arena="ground" aspects="cunning" traits="Force, Jedi, Republic" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Scavenging Sandcrawler" type="unit" printings="LAW 238" cost="4" power="1" hp="7"
        arena="ground" aspects="cunning" traits="Vehicle, Transport" encoded="no"/>
  <card name="Guild Ambush Team" type="unit" printings="LAW 239" cost="5" power="5" hp="4"
        arena="ground" aspects="cunning" traits="Bounty Hunter" keywords="Ambush"/>
  <card name="Milodon Rider" type="unit" printings="LAW 240" cost="6" power="5" hp="6"
        arena="ground" aspects="cunning" traits="Fringe, Creature" keywords="Ambush" encoded="no"/>
  <card name="The Blade Wing, The Secret of Shantipole" type="unit" printings="LAW 241" cost="6"
        power="3" hp="3" arena="space" aspects="cunning" traits="Rebel, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Improvise" type="event" printings="LAW 242" cost="1" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="Transmission Jamming" type="event" printings="LAW 243" cost="1" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Unmarked Credits" type="event" printings="LAW 244" cost="1" aspects="cunning"
        traits="Supply" encoded="no"/>
  <card name="Salvaged Materials" type="event" printings="LAW 245" cost="1" aspects="cunning"
        traits="Supply" encoded="no"/>
  <card name="The Axe Forgets" type="event" printings="LAW 246" cost="2" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="Backed by the Hutts" type="event" printings="LAW 247" cost="3" aspects="cunning"
        traits="Supply" encoded="no"/>
  <card name="Windfall" type="event" printings="LAW 248" cost="5" aspects="cunning"
        traits="Supply" encoded="no"/>
  <card name="Black Sun Cabalist" type="unit" printings="LAW 249" cost="2" power="1" hp="3"
        arena="ground" aspects="villainy" traits="Underworld" encoded="no"/>
  <card name="Callous Bounty Hunter" type="unit" printings="LAW 250" cost="3" power="3" hp="4"
        arena="ground" aspects="villainy" traits="Underworld, Bounty Hunter" keywords="Saboteur"/>
  <card name="Night Wind Assailants" type="unit" printings="LAW 251" cost="5" power="5" hp="5"
        arena="ground" aspects="villainy" traits="Underworld" keywords="Sentinel"/>
  <card name="Fett's Firespray, In Pursuit" type="unit" printings="LAW 252" cost="6" power="4"
        hp="6" arena="space" aspects="villainy" traits="Underworld, Vehicle, Transport"
        unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Stalwart Fleet Trooper" type="unit" printings="LAW 254" cost="3" power="3" hp="3"
        arena="ground" aspects="heroism" traits="Rebel, Trooper" keywords="Sentinel"/>
  <card name="Circuit Challenger" type="unit" printings="LAW 255" cost="5" power="4" hp="5"
        arena="ground" aspects="heroism" traits="Vehicle, Speeder" keywords="Ambush"/>
  <card name="Fire Across the Galaxy" type="event" printings="LAW 256" cost="6" aspects="heroism"
        traits="Spectre" encoded="no"/>
  <card name="Hidden Hand Supplier" type="unit" printings="LAW 257" cost="1" power="1" hp="2"
        arena="ground" traits="Underworld" encoded="no"/>
  <card name="Criminal Contact" type="unit" printings="LAW 258" cost="2" power="1" hp="4"
        arena="ground" traits="Underworld" encoded="no"/>
  <card name="Cartel Heavy Fighter" type="unit" printings="LAW 259" cost="3" power="3" hp="2"
        arena="space" traits="Underworld, Vehicle, Fighter" keywords="Overwhelm"/>
  <card name="Seasoned Tracker" type="unit" printings="LAW 260" cost="4" power="4" hp="4"
        arena="ground" traits="Bounty Hunter" keywords="Hidden"/>
  <card name="Bank Job Fugitives" type="unit" printings="LAW 262" cost="6" power="4" hp="6"
        arena="ground" traits="Underworld" encoded="no"/>
  <card name="Kessel Hulk" type="unit" printings="LAW 263" cost="7" power="5" hp="7" arena="space"
        traits="Underworld, Vehicle, Transport" keywords="Sentinel"/>
  <card name="From a Certain Point of View" type="event" printings="LAW 264" cost="1"
        traits="Learned" encoded="no"/>
  <card name="Credit" type="token" printings="LAW" cost="0" traits="Supply">
    <ability>self: tender</ability>
  </card>
</cards>
