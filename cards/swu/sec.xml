<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Chancellor Palpatine, How Liberty Dies" type="leader" printings="SEC 1" cost="7"
        power="6" hp="8" arena="ground" aspects="vigilance villainy" traits="Republic, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Jabba the Hutt, Wonderful Human Being" type="leader" printings="SEC 2" cost="5"
        power="2" hp="8" arena="ground" aspects="vigilance villainy" traits="Underworld, Hutt"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Lama Su, We Modified Their Genetics" type="leader" printings="SEC 3" cost="6"
        power="3" hp="7" arena="ground" aspects="vigilance villainy" traits="Kaminoan, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Leia Organa, Of A Secret Bloodline" type="leader" printings="SEC 4" cost="6"
        power="4" hp="7" arena="ground" aspects="vigilance heroism"
        traits="New Republic, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Satine Kryze, Standing on Principles" type="leader" printings="SEC 5" cost="5"
        power="0" hp="8" arena="ground" aspects="vigilance heroism" traits="Mandalorian, Official"
        unique="yes" keywords="Restore 4" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Colonel Yularen, This Is Why We Plan" type="leader" printings="SEC 6" cost="5"
        power="4" hp="6" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Dryden Vos, I Never Ask Twice" type="leader" printings="SEC 7" cost="7" power="5"
        hp="7" arena="ground" aspects="command villainy" traits="Underworld" unique="yes"
        keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Bail Organa, Doing Everything He Can" type="leader" printings="SEC 8" cost="4"
        power="3" hp="3" arena="ground" aspects="command heroism" traits="Republic, Official"
        unique="yes" encoded="no"/>
  <card name="Mon Mothma, Forming a Coalition" type="leader" printings="SEC 9" cost="5" power="3"
        hp="7" arena="ground" aspects="command heroism" traits="Republic, Official" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Dedra Meero, Not Wasting Time" type="leader" printings="SEC 10" cost="4" power="2"
        hp="5" arena="ground" aspects="aggression villainy" traits="Imperial, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="Governor Pryce, Tyrant of Lothal" type="leader" printings="SEC 11" cost="6"
        power="4" hp="6" arena="ground" aspects="aggression villainy" traits="Imperial, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Cassian Andor, Climb!" type="leader" printings="SEC 12" cost="6" power="6" hp="2"
        arena="ground" aspects="aggression heroism" traits="Rebel" unique="yes"
        keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Luthen Rael, Don't You Want to Fight For Real?" type="leader" printings="SEC 13"
        cost="5" power="2" hp="7" arena="ground" aspects="aggression heroism" traits="Rebel"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Sly Moore, Cipher in the Dark" type="leader" printings="SEC 14" cost="5" power="3"
        hp="6" arena="ground" aspects="cunning villainy" traits="Force, Imperial, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="C-3PO, Human-Cyborg Relations" type="leader" printings="SEC 15" cost="4" power="1"
        hp="6" arena="ground" aspects="cunning heroism" traits="Rebel, Droid" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="Padmé Amidala, What Do You Have to Hide?" type="leader" printings="SEC 16" cost="6"
        power="3" hp="8" arena="ground" aspects="cunning heroism"
        traits="Naboo, Republic, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Sabé, Queen's Shadow" type="leader" printings="SEC 17" cost="5" power="3" hp="6"
        arena="ground" aspects="cunning heroism" traits="Naboo" unique="yes" keywords="Raid 1"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="DJ, Need a Lift?" type="leader" printings="SEC 18" cost="6" power="4" hp="6"
        arena="ground" aspects="cunning cunning" traits="Underworld" unique="yes"
        keywords="Saboteur" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Rix Road" type="base" printings="SEC 19" hp="30" aspects="vigilance" traits="Ferrix"/>
  <card name="Uscru Entertainment District" type="base" printings="SEC 20" hp="30"
        aspects="vigilance" traits="Coruscant"/>
  <card name="Republic City" type="base" printings="SEC 21" hp="30" aspects="command"
        traits="Hosnian Prime"/>
  <card name="Senate Rotunda" type="base" printings="SEC 22" hp="30" aspects="command"
        traits="Coruscant"/>
  <card name="Imperial Prison Complex" type="base" printings="SEC 23" hp="30" aspects="aggression"
        traits="Narkina 5"/>
  <card name="Naval Intelligence HQ" type="base" printings="SEC 24" hp="30" aspects="aggression"
        traits="Coruscant"/>
  <card name="Amnesty Housing" type="base" printings="SEC 25" hp="30" aspects="cunning"
        traits="Coruscant"/>
  <card name="Mount Tantiss" type="base" printings="SEC 26" hp="30" aspects="cunning"
        traits="Wayland"/>
  <card name="The Chancellor's Shuttle, Grim Harbinger" type="unit" printings="SEC 27" cost="2"
        power="1" hp="3" arena="space" aspects="vigilance villainy"
        traits="Republic, Vehicle, Transport" unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Trayus Acolyte" type="unit" printings="SEC 28" cost="2" power="2" hp="4"
        arena="ground" aspects="vigilance villainy" traits="Force, Sith"/>
  <card name="Zam Wesell, Inconspicuous Assassin" type="unit" printings="SEC 29" cost="2"
        power="1" hp="5" arena="ground" aspects="vigilance villainy"
        traits="Underworld, Bounty Hunter" unique="yes" encoded="no"/>
  <card name="Nute Gunray, Escaping Justice" type="unit" printings="SEC 31" cost="3" power="3"
        hp="4" arena="ground" aspects="vigilance villainy" traits="Separatist, Official"
        unique="yes" keywords="Grit" encoded="no"/>
  <card name="Kylo Ren's Command Shuttle, Icon of Authority" type="unit" printings="SEC 32"
        cost="4" power="3" hp="5" arena="space" aspects="vigilance villainy"
        traits="First Order, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Sly Moore, Witness to Power" type="unit" printings="SEC 33" cost="4" power="2"
        hp="6" arena="ground" aspects="vigilance villainy" traits="Republic, Official"
        unique="yes" keywords="Plot" encoded="no"/>
  <card name="Cad Bane, Impressed Now?" type="unit" printings="SEC 34" cost="5" power="4" hp="5"
        arena="ground" aspects="vigilance villainy" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Plot" encoded="no"/>
  <card name="Darth Sion, Lord of Pain" type="unit" printings="SEC 35" cost="5" power="5" hp="5"
        arena="ground" aspects="vigilance villainy" traits="Force, Sith" unique="yes" encoded="no"/>
  <card name="Dogmatic Shock Squad" type="unit" printings="SEC 36" cost="6" power="4" hp="6"
        arena="ground" aspects="vigilance villainy" traits="Republic, Clone, Trooper"
        keywords="Sentinel, Plot"/>
  <card name="Cantwell Arrestor Cruiser" type="unit" printings="SEC 37" cost="7" power="6" hp="7"
        arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Condemn" type="upgrade" printings="SEC 38" cost="3" upgrade="+0/+0"
        aspects="vigilance villainy" traits="Condition" encoded="no"/>
  <card name="Creditor's Claim" type="upgrade" printings="SEC 39" cost="3" upgrade="+2/+2"
        aspects="vigilance villainy" traits="Supply" encoded="no"/>
  <card name="Emergency Powers" type="event" printings="SEC 40" cost="1"
        aspects="vigilance villainy" traits="Law" encoded="no"/>
  <card name="Populist Advisor" type="unit" printings="SEC 41" cost="1" power="1" hp="4"
        arena="ground" aspects="vigilance heroism" traits="New Republic, Official" encoded="no"/>
  <card name="Cassian Andor, Lay Low" type="unit" printings="SEC 42" cost="2" power="2" hp="2"
        arena="ground" aspects="vigilance heroism" traits="Fringe" unique="yes" encoded="no"/>
  <card name="Chandrilan Sponsor" type="unit" printings="SEC 43" cost="2" power="2" hp="3"
        arena="ground" aspects="vigilance heroism" traits="Official" keywords="Restore 2"/>
  <card name="Populist Champion" type="unit" printings="SEC 44" cost="3" power="3" hp="5"
        arena="ground" aspects="vigilance heroism" traits="New Republic, Official"/>
  <card name="Senator Chuchi, Voice for the Voiceless" type="unit" printings="SEC 45" cost="3"
        power="2" hp="5" arena="ground" aspects="vigilance heroism" traits="Republic, Official"
        unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Galen Erso, You'll Never Win" type="unit" printings="SEC 46" cost="4" power="3"
        hp="5" arena="ground" aspects="vigilance heroism" traits="Imperial" unique="yes"
        keywords="Plot" encoded="no"/>
  <card name="Coronet, Stately Vessel" type="unit" printings="SEC 47" cost="5" power="4" hp="6"
        arena="space" aspects="vigilance heroism" traits="Mandalorian, Vehicle, Transport"
        unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Captain Rex, Into the Firefight" type="unit" printings="SEC 48" cost="6" power="7"
        hp="7" arena="ground" aspects="vigilance heroism" traits="Republic, Clone, Trooper"
        unique="yes" encoded="no"/>
  <card name="Jade Squadron Patrol" type="unit" printings="SEC 49" cost="6" power="6" hp="6"
        arena="space" aspects="vigilance heroism" traits="Resistance, Vehicle, Fighter"
        keywords="Sentinel"/>
  <card name="Vigil, Securing the Future" type="unit" printings="SEC 50" cost="7" power="5" hp="9"
        arena="space" aspects="vigilance heroism" traits="Resistance, Vehicle, Capital Ship"
        unique="yes" keywords="Plot" encoded="no"/>
  <card name="Bo-Katan Kryze, Alone" type="unit" printings="SEC 51" cost="9" power="8" hp="8"
        arena="ground" aspects="vigilance heroism" traits="Mandalorian" unique="yes" encoded="no"/>
  <card name="Diplomatic Immunity" type="upgrade" printings="SEC 52" cost="2" upgrade="+2/+2"
        aspects="vigilance heroism" traits="Law" encoded="no"/>
  <card name="One in a Million" type="event" printings="SEC 53" cost="1"
        aspects="vigilance heroism" traits="Gambit" keywords="Plot" encoded="no"/>
  <card name="Exiled from the Force" type="upgrade" printings="SEC 54" cost="1" upgrade="+0/+0"
        aspects="vigilance vigilance" traits="Condition" encoded="no"/>
  <card name="Dhani Pilgrim" type="unit" printings="SEC 55" cost="1" power="1" hp="3"
        arena="ground" aspects="vigilance" traits="Fringe" encoded="no"/>
  <card name="Escape Pod" type="unit" printings="SEC 56" cost="1" power="0" hp="3" arena="space"
        aspects="vigilance" traits="Vehicle, Transport" encoded="no"/>
  <card name="Lobot, Cloud City Coordinator" type="unit" printings="SEC 57" cost="2" power="0"
        hp="4" arena="ground" aspects="vigilance" traits="Fringe" unique="yes"
        keywords="Sentinel, Grit"/>
  <card name="Lost Jedi" type="unit" printings="SEC 58" cost="2" power="1" hp="3" arena="ground"
        aspects="vigilance" traits="Force, Jedi" keywords="Grit"/>
  <card name="Senate Warden" type="unit" printings="SEC 59" cost="2" power="2" hp="2"
        arena="ground" aspects="vigilance" traits="Republic, Trooper" encoded="no"/>
  <card name="Defense Fleet X-Wing" type="unit" printings="SEC 60" cost="3" power="1" hp="4"
        arena="space" aspects="vigilance" traits="New Republic, Vehicle, Fighter"
        keywords="Sentinel"/>
  <card name="Willrow Hood, On the Run" type="unit" printings="SEC 61" cost="3" power="2" hp="5"
        arena="ground" aspects="vigilance" traits="Fringe" unique="yes" encoded="no"/>
  <card name="Bardottan Ornithopter" type="unit" printings="SEC 62" cost="4" power="3" hp="4"
        arena="space" aspects="vigilance" traits="Fringe, Vehicle, Transport" encoded="no"/>
  <card name="Rotunda Senate Guards" type="unit" printings="SEC 63" cost="4" power="4" hp="5"
        arena="ground" aspects="vigilance" traits="Republic, Trooper" encoded="no"/>
  <card name="Congress of Malastare" type="unit" printings="SEC 64" cost="5" power="5" hp="5"
        arena="ground" aspects="vigilance" traits="Republic, Official" encoded="no"/>
  <card name="Nala Se, Chief Medical Scientist" type="unit" printings="SEC 65" cost="5" power="4"
        hp="7" arena="ground" aspects="vigilance" traits="Kaminoan" unique="yes" encoded="no"/>
  <card name="Alderaanian Envoys" type="unit" printings="SEC 66" cost="6" power="3" hp="7"
        arena="ground" aspects="vigilance" traits="Republic, Official" keywords="Restore 3"/>
  <card name="Umbaran Mobile Cannon" type="unit" printings="SEC 67" cost="6" power="7" hp="3"
        arena="ground" aspects="vigilance" traits="Fringe, Vehicle, Walker" encoded="no"/>
  <card name="Lando Calrissian, Trust Me" type="unit" printings="SEC 68" cost="7" power="6" hp="8"
        arena="ground" aspects="vigilance" traits="Fringe, Official" unique="yes" keywords="Grit"
        encoded="no"/>
  <card name="Nimble Prowess" type="upgrade" printings="SEC 69" cost="1" upgrade="+1/+1"
        aspects="vigilance" traits="Innate" encoded="no"/>
  <card name="Armor of Fortune" type="upgrade" printings="SEC 70" cost="2" upgrade="+0/+3"
        aspects="vigilance" traits="Item, Armor" keywords="Plot"/>
  <card name="Disciples' Devotion" type="upgrade" printings="SEC 71" cost="3" upgrade="+1/+3"
        aspects="vigilance" traits="Innate" encoded="no"/>
  <card name="Scour the Archives" type="event" printings="SEC 72" cost="1" aspects="vigilance"
        traits="Learned" encoded="no"/>
  <card name="The Eye of Aldhani" type="event" printings="SEC 73" cost="1" aspects="vigilance"
        traits="Innate, Trick" encoded="no"/>
  <card name="Relief Request" type="event" printings="SEC 74" cost="2" aspects="vigilance"
        traits="Law" encoded="no"/>
  <card name="Knowledge and Defense" type="event" printings="SEC 75" cost="3" aspects="vigilance"
        traits="Learned" encoded="no"/>
  <card name="Charged with Murder" type="event" printings="SEC 76" cost="4" aspects="vigilance"
        traits="Law" encoded="no"/>
  <card name="Retaliation" type="event" printings="SEC 77" cost="5" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Hyperspace Disaster" type="event" printings="SEC 78" cost="7" aspects="vigilance"
        traits="Disaster" encoded="no"/>
  <card name="Corrupt Politician" type="unit" printings="SEC 79" cost="1" power="2" hp="2"
        arena="ground" aspects="command villainy" traits="Republic, Official" encoded="no"/>
  <card name="Imperial Dark Trooper" type="unit" printings="SEC 80" cost="2" power="3" hp="3"
        arena="ground" aspects="command villainy" traits="Imperial, Droid, Trooper"/>
  <card name="Major Partagaz, Healthcare Provider" type="unit" printings="SEC 81" cost="2"
        power="0" hp="6" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Chancellor Palpatine, I Am the Senate" type="unit" printings="SEC 82" cost="3"
        power="2" hp="2" arena="ground" aspects="command villainy" traits="Republic, Official"
        unique="yes" keywords="Plot" encoded="no"/>
  <card name="ISB Shuttle" type="unit" printings="SEC 83" cost="3" power="3" hp="2" arena="space"
        aspects="command villainy" traits="Imperial, Vehicle, Transport" encoded="no"/>
  <card name="Mas Amedda, Accomplice to Power" type="unit" printings="SEC 84" cost="4" power="3"
        hp="4" arena="ground" aspects="command villainy" traits="Republic, Official" unique="yes"
        keywords="Plot" encoded="no"/>
  <card name="Vice Admiral Rampart, On Schedule" type="unit" printings="SEC 85" cost="4" power="3"
        hp="6" arena="ground" aspects="command villainy" traits="Imperial, Official" unique="yes"
        encoded="no"/>
  <card name="Cruel Commandos" type="unit" printings="SEC 86" cost="5" power="5" hp="5"
        arena="ground" aspects="command villainy" traits="Republic, Clone, Trooper"
        keywords="Sentinel, Overwhelm"/>
  <card name="Dedra Meero, With Verifiable Data" type="unit" printings="SEC 87" cost="6" power="5"
        hp="5" arena="ground" aspects="command villainy" traits="Imperial, Official" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="First Light, Threatening Elegance" type="unit" printings="SEC 88" cost="7" power="5"
        hp="7" arena="space" aspects="command villainy" traits="Underworld, Vehicle, Transport"
        unique="yes" keywords="Ambush, Plot" encoded="no"/>
  <card name="PreMor Personnel Carrier" type="unit" printings="SEC 89" cost="8" power="6" hp="6"
        arena="space" aspects="command villainy" traits="Vehicle, Transport" keywords="Overwhelm"
        encoded="no"/>
  <card name="Director Krennic, I Lose Nothing But Time" type="unit" printings="SEC 90" cost="9"
        power="8" hp="10" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Corporate Warmongering" type="event" printings="SEC 91" cost="4"
        aspects="command villainy" traits="Plan" encoded="no"/>
  <card name="I Am the Senate" type="event" printings="SEC 92" cost="6" aspects="command villainy"
        traits="Law" encoded="no"/>
  <card name="C-3PO, Anything I Might Do?" type="unit" printings="SEC 93" cost="1" power="1"
        hp="3" arena="ground" aspects="command heroism" traits="Republic, Droid" unique="yes"
        encoded="no"/>
  <card name="Mina Bonteri, Stop This War" type="unit" printings="SEC 94" cost="2" power="2"
        hp="4" arena="ground" aspects="command heroism" traits="Separatist, Official" unique="yes"
        keywords="Restore 1" encoded="no"/>
  <card name="Theed Security" type="unit" printings="SEC 95" cost="2" power="2" hp="3"
        arena="ground" aspects="command heroism" traits="Naboo, Trooper" encoded="no"/>
  <card name="Ahsoka Tano, I Learned It from You" type="unit" printings="SEC 96" cost="3"
        power="2" hp="5" arena="ground" aspects="command heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Beloved Orator" type="unit" printings="SEC 97" cost="3" power="2" hp="3"
        arena="ground" aspects="command heroism" traits="New Republic, Official" encoded="no"/>
  <card name="Captain Typho, All Necessary Precautions" type="unit" printings="SEC 98" cost="4"
        power="4" hp="5" arena="ground" aspects="command heroism"
        traits="Naboo, Republic, Trooper" unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Naboo Royal Starship, Fit For A Queen" type="unit" printings="SEC 99" cost="4"
        power="2" hp="5" arena="space" aspects="command heroism"
        traits="Naboo, Vehicle, Transport" unique="yes" keywords="Plot" encoded="no"/>
  <card name="Dressellian Commandos" type="unit" printings="SEC 100" cost="5" power="4" hp="5"
        arena="ground" aspects="command heroism" traits="Rebel, Trooper" keywords="Ambush, Plot"/>
  <card name="Queen Amidala, Championing Her People" type="unit" printings="SEC 101" cost="5"
        power="5" hp="3" arena="ground" aspects="command heroism" traits="Naboo, Official"
        unique="yes" encoded="no"/>
  <card name="Renowned Dignitaries" type="unit" printings="SEC 102" cost="6" power="5" hp="6"
        arena="ground" aspects="command heroism" traits="New Republic, Official"
        keywords="Overwhelm" encoded="no"/>
  <card name="Mon Mothma, Clinging to Hope" type="unit" printings="SEC 103" cost="7" power="5"
        hp="8" arena="ground" aspects="command heroism" traits="Rebel, Official" unique="yes"
        keywords="Restore 3" encoded="no"/>
  <card name="Figure of Unity" type="upgrade" printings="SEC 104" cost="3" upgrade="+2/+2"
        aspects="command heroism" traits="Innate" unique="yes" encoded="no"/>
  <card name="Renewed Friendship" type="event" printings="SEC 105" cost="4"
        aspects="command heroism" traits="Innate" encoded="no"/>
  <card name="Dismantle the Conspiracy" type="event" printings="SEC 106" cost="6"
        aspects="command heroism" traits="Tactic" encoded="no"/>
  <card name="Chancellor Valorum, Civil Servant" type="unit" printings="SEC 107" cost="5"
        power="3" hp="7" arena="ground" aspects="command command" traits="Republic, Official"
        unique="yes" encoded="no"/>
  <card name="Senator's Aide" type="unit" printings="SEC 108" cost="1" power="0" hp="3"
        arena="ground" aspects="command" traits="Republic, Official" encoded="no"/>
  <card name="Diplomatic Envoy" type="unit" printings="SEC 109" cost="2" power="2" hp="2"
        arena="space" aspects="command" traits="Republic, Vehicle, Transport" encoded="no"/>
  <card name="GNK Power Droid" type="unit" printings="SEC 110" cost="2" power="1" hp="3"
        arena="ground" aspects="command" traits="Droid" encoded="no"/>
  <card name="Jar Jar Binks, Mesa Propose…" type="unit" printings="SEC 111" cost="2" power="2"
        hp="1" arena="ground" aspects="command" traits="Naboo, Republic, Gungan, Official"
        unique="yes" keywords="Plot" encoded="no"/>
  <card name="Orn Free Taa, Political Power Broker" type="unit" printings="SEC 112" cost="2"
        power="0" hp="4" arena="ground" aspects="command" traits="Republic, Twi'lek, Official"
        unique="yes" encoded="no"/>
  <card name="Daro Commando" type="unit" printings="SEC 113" cost="3" power="3" hp="4"
        arena="ground" aspects="command" traits="Imperial, Clone, Trooper" keywords="Overwhelm"/>
  <card name="Kino Loy, You Answer to Me" type="unit" printings="SEC 114" cost="3" power="1"
        hp="5" arena="ground" aspects="command" traits="Fringe" unique="yes" encoded="no"/>
  <card name="Taylander Shuttle" type="unit" printings="SEC 115" cost="3" power="2" hp="4"
        arena="space" aspects="command" traits="Fringe, Vehicle, Transport" encoded="no"/>
  <card name="Nubian Star Skiff" type="unit" printings="SEC 116" cost="4" power="4" hp="4"
        arena="space" aspects="command" traits="Naboo, Vehicle, Transport" encoded="no"/>
  <card name="Consular's Cruiser" type="unit" printings="SEC 117" cost="5" power="4" hp="5"
        arena="space" aspects="command" traits="Republic, Vehicle, Transport" keywords="Sentinel"/>
  <card name="Raxian Assembly" type="unit" printings="SEC 118" cost="5" power="6" hp="5"
        arena="ground" aspects="command" traits="Separatist, Official"/>
  <card name="Crucible, Centuries of Wisdom" type="unit" printings="SEC 119" cost="6" power="5"
        hp="5" arena="space" aspects="command" traits="Jedi, Vehicle, Transport" unique="yes"
        encoded="no"/>
  <card name="Naboo Security Force" type="unit" printings="SEC 120" cost="6" power="5" hp="7"
        arena="ground" aspects="command" traits="Naboo, Trooper" encoded="no"/>
  <card name="Shadow Crawler" type="unit" printings="SEC 121" cost="7" power="6" hp="7"
        arena="ground" aspects="command" traits="Fringe, Vehicle, Walker" keywords="Ambush"/>
  <card name="Vuutun Palaa, Droid Control Ship" type="unit" printings="SEC 122" cost="9" power="7"
        hp="7" arena="space" aspects="command" traits="Separatist, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Unveiled Might" type="upgrade" printings="SEC 123" cost="4" upgrade="+2/+3"
        aspects="command" traits="Innate" keywords="Plot"/>
  <card name="Budget Scheming" type="event" printings="SEC 124" cost="2" aspects="command"
        traits="Law" encoded="no"/>
  <card name="Reconnaissance" type="event" printings="SEC 125" cost="2" aspects="command"
        traits="Plan" encoded="no"/>
  <card name="Trade Route Taxation" type="event" printings="SEC 126" cost="2" aspects="command"
        traits="Law" keywords="Plot" encoded="no"/>
  <card name="Charged with Corruption" type="event" printings="SEC 127" cost="3" aspects="command"
        traits="Law" encoded="no"/>
  <card name="Convene the Senate" type="event" printings="SEC 128" cost="3" aspects="command"
        traits="Law" encoded="no"/>
  <card name="With Thunderous Applause" type="event" printings="SEC 129" cost="3"
        aspects="command" traits="Plan" encoded="no"/>
  <card name="Ferrix Uprising" type="event" printings="SEC 130" cost="4" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Let's Talk" type="event" printings="SEC 131" cost="9" aspects="command"
        traits="Trick" encoded="no"/>
  <card name="Imperial Occupier" type="unit" printings="SEC 132" cost="2" power="2" hp="2"
        arena="ground" aspects="aggression villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Syril Karn, Where Is He?" type="unit" printings="SEC 133" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression villainy" traits="Official" unique="yes" encoded="no"/>
  <card name="Hunting Assassin Droid" type="unit" printings="SEC 134" cost="3" power="3" hp="4"
        arena="ground" aspects="aggression villainy" traits="Underworld, Droid, Bounty Hunter"
        encoded="no"/>
  <card name="Muckraker Crab Droid" type="unit" printings="SEC 135" cost="3" power="4" hp="3"
        arena="ground" aspects="aggression villainy" traits="Separatist, Droid" encoded="no"/>
  <card name="Arihnda Pryce, On the Road to Power" type="unit" printings="SEC 136" cost="4"
        power="4" hp="4" arena="ground" aspects="aggression villainy" traits="Imperial"
        unique="yes" encoded="no"/>
  <card name="Dryden Vos, I Get All Worked Up" type="unit" printings="SEC 137" cost="4" power="2"
        hp="5" arena="ground" aspects="aggression villainy" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Enforcer Squadron" type="unit" printings="SEC 138" cost="4" power="5" hp="3"
        arena="space" aspects="aggression villainy" traits="Republic, Vehicle, Fighter"
        keywords="Hidden"/>
  <card name="Miraj Scintel, The Weak Deserve to Kneel" type="unit" printings="SEC 139" cost="5"
        power="3" hp="7" arena="ground" aspects="aggression villainy"
        traits="Separatist, Official" unique="yes" encoded="no"/>
  <card name="Hondo Ohnaka, You Better Hurry" type="unit" printings="SEC 140" cost="6" power="6"
        hp="5" arena="ground" aspects="aggression villainy" traits="Underworld" unique="yes"
        keywords="Plot" encoded="no"/>
  <card name="The Galleon, Marauding Pirate Ship" type="unit" printings="SEC 141" cost="7"
        power="6" hp="6" arena="space" aspects="aggression villainy"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Fulminatrix, Fleet Killer" type="unit" printings="SEC 142" cost="8" power="9" hp="7"
        arena="space" aspects="aggression villainy" traits="First Order, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="The Elite Squad, Neutralizing Insurgents" type="unit" printings="SEC 143" cost="8"
        power="6" hp="8" arena="ground" aspects="aggression villainy" traits="Imperial, Trooper"
        unique="yes" keywords="Grit" encoded="no"/>
  <card name="Tempest Assault" type="event" printings="SEC 144" cost="4"
        aspects="aggression villainy" traits="Tactic" encoded="no"/>
  <card name="Confidence in Victory" type="event" printings="SEC 145" cost="10"
        aspects="aggression villainy" traits="Gambit" encoded="no"/>
  <card name="Rebellious Functionary" type="unit" printings="SEC 146" cost="1" power="2" hp="2"
        arena="ground" aspects="aggression heroism" traits="Rebel, Official" keywords="Hidden"/>
  <card name="Chopper, War Hero" type="unit" printings="SEC 147" cost="2" power="4" hp="1"
        arena="ground" aspects="aggression heroism" traits="Rebel, Droid, Spectre" unique="yes"
        encoded="no"/>
  <card name="Karis Nemik, Freedom is a Pure Idea" type="unit" printings="SEC 148" cost="2"
        power="3" hp="2" arena="ground" aspects="aggression heroism" traits="Rebel" unique="yes"
        keywords="Hidden" encoded="no"/>
  <card name="Kaydel Connix, For Our Survival" type="unit" printings="SEC 149" cost="3" power="3"
        hp="2" arena="ground" aspects="aggression heroism" traits="Resistance" unique="yes"
        keywords="Plot" encoded="no"/>
  <card name="Valiant Commando" type="unit" printings="SEC 150" cost="3" power="3" hp="3"
        arena="ground" aspects="aggression heroism" traits="Rebel, Trooper" encoded="no"/>
  <card name="Kazuda Xiono, I'm Not A Spy" type="unit" printings="SEC 151" cost="4" power="2"
        hp="6" arena="ground" aspects="aggression heroism" traits="Resistance" unique="yes"
        keywords="Raid 2" encoded="no"/>
  <card name="Strike Force X-Wing" type="unit" printings="SEC 152" cost="4" power="3" hp="2"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter"
        keywords="Plot" encoded="no"/>
  <card name="Luthen's Haulcraft, Countermeasures Armed" type="unit" printings="SEC 153" cost="5"
        power="5" hp="3" arena="space" aspects="aggression heroism"
        traits="Rebel, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Inner Rim Coalition" type="unit" printings="SEC 154" cost="6" power="6" hp="5"
        arena="ground" aspects="aggression heroism" traits="Republic, Official" encoded="no"/>
  <card name="Alexsandr Kallus, With New Purpose" type="unit" printings="SEC 155" cost="7"
        power="6" hp="6" arena="ground" aspects="aggression heroism" traits="Rebel, Spectre"
        unique="yes" encoded="no"/>
  <card name="Nemik's Manifesto" type="upgrade" printings="SEC 156" cost="1" upgrade="+1/+1"
        aspects="aggression heroism" traits="Item, Rebel" unique="yes" encoded="no"/>
  <card name="One Way Out" type="event" printings="SEC 157" cost="1" aspects="aggression heroism"
        traits="Gambit" encoded="no"/>
  <card name="Oppression Breeds Rebellion" type="event" printings="SEC 158" cost="3"
        aspects="aggression heroism" traits="Plan" encoded="no"/>
  <card name="Chairman Papanoida, Undaunted Diplomat" type="unit" printings="SEC 159" cost="3"
        power="2" hp="6" arena="ground" aspects="aggression aggression"
        traits="Republic, Official" unique="yes" encoded="no"/>
  <card name="Reckless Rebel" type="unit" printings="SEC 160" cost="1" power="2" hp="1"
        arena="ground" aspects="aggression" traits="Rebel, Twi'lek" keywords="Saboteur"/>
  <card name="Contraband Starhopper" type="unit" printings="SEC 161" cost="2" power="2" hp="3"
        arena="space" aspects="aggression" traits="Underworld, Vehicle, Fighter"/>
  <card name="Crosshair, Filled With Doubt" type="unit" printings="SEC 162" cost="2" power="2"
        hp="3" arena="ground" aspects="aggression" traits="Imperial, Clone, Trooper" unique="yes"
        encoded="no"/>
  <card name="Outer Rim Constable" type="unit" printings="SEC 163" cost="2" power="3" hp="1"
        arena="ground" aspects="aggression" traits="Fringe, Official" encoded="no"/>
  <card name="Warrior of Clan Ordo" type="unit" printings="SEC 164" cost="2" power="3" hp="3"
        arena="ground" aspects="aggression" traits="Mandalorian" encoded="no"/>
  <card name="Academy Disciplinarian" type="unit" printings="SEC 165" cost="3" power="3" hp="4"
        arena="ground" aspects="aggression" traits="Imperial, Official" encoded="no"/>
  <card name="Republic Aurek Starfighter" type="unit" printings="SEC 166" cost="3" power="2"
        hp="3" arena="space" aspects="aggression" traits="Republic, Vehicle, Fighter"
        keywords="Grit"/>
  <card name="Coruscant Undercity Police" type="unit" printings="SEC 167" cost="4" power="5"
        hp="4" arena="ground" aspects="aggression" traits="Republic, Trooper"/>
  <card name="Ziton Moj, Black Sun Bully" type="unit" printings="SEC 168" cost="4" power="4"
        hp="5" arena="ground" aspects="aggression" traits="Underworld" unique="yes" encoded="no"/>
  <card name="AAT Incinerator" type="unit" printings="SEC 169" cost="5" power="3" hp="6"
        arena="ground" aspects="aggression" traits="Imperial, Vehicle, Tank" encoded="no"/>
  <card name="Corellian Hounds" type="unit" printings="SEC 170" cost="5" power="5" hp="5"
        arena="ground" aspects="aggression" traits="Creature" encoded="no"/>
  <card name="Punishing One, Takes No Prisoners" type="unit" printings="SEC 171" cost="5"
        power="3" hp="5" arena="space" aspects="aggression"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Cinta Kaz, The Struggle Comes First" type="unit" printings="SEC 172" cost="6"
        power="5" hp="5" arena="ground" aspects="aggression" traits="Rebel" unique="yes"
        keywords="Plot" encoded="no"/>
  <card name="Republic War Walker" type="unit" printings="SEC 173" cost="6" power="7" hp="6"
        arena="ground" aspects="aggression" traits="Republic, Vehicle, Walker"
        keywords="Overwhelm"/>
  <card name="Saw Gerrera's U-Wing, Breaking the Rules" type="unit" printings="SEC 174" cost="6"
        power="4" hp="8" arena="space" aspects="aggression" traits="Rebel, Vehicle, Fighter"
        unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Ambition's Reward" type="upgrade" printings="SEC 175" cost="2" upgrade="+1/+1"
        aspects="aggression" traits="Law" encoded="no"/>
  <card name="Sudden Ferocity" type="upgrade" printings="SEC 176" cost="3" upgrade="+3/+0"
        aspects="aggression" traits="Innate" keywords="Plot"/>
  <card name="It's Not Over Yet" type="event" printings="SEC 177" cost="2" aspects="aggression"
        traits="Innate" encoded="no"/>
  <card name="Pursue the Lead" type="event" printings="SEC 178" cost="2" aspects="aggression"
        traits="Plan" encoded="no"/>
  <card name="Aggressive Negotiations" type="event" printings="SEC 179" cost="3"
        aspects="aggression" traits="Tactic" encoded="no"/>
  <card name="Let's Call It War" type="event" printings="SEC 180" cost="3" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Unauthorized Investigation" type="event" printings="SEC 181" cost="3"
        aspects="aggression" traits="Plan" encoded="no"/>
  <card name="Charged with Treason" type="event" printings="SEC 182" cost="4" aspects="aggression"
        traits="Law" encoded="no"/>
  <card name="Topple the Summit" type="event" printings="SEC 183" cost="5" aspects="aggression"
        traits="Plan" keywords="Plot" encoded="no"/>
  <card name="Screeching TIE Fighter" type="unit" printings="SEC 185" cost="1" power="2" hp="1"
        arena="space" aspects="cunning villainy" traits="Imperial, Vehicle, Fighter" encoded="no"/>
  <card name="Garindan, Information Broker" type="unit" printings="SEC 186" cost="2" power="1"
        hp="3" arena="ground" aspects="cunning villainy" traits="Underworld" unique="yes"
        keywords="Plot" encoded="no"/>
  <card name="General Grievous, Scuttling to Safety" type="unit" printings="SEC 187" cost="2"
        power="3" hp="3" arena="ground" aspects="cunning villainy" traits="Separatist, Official"
        unique="yes" keywords="Hidden" encoded="no"/>
  <card name="Darth Traya, Lord of Betrayal" type="unit" printings="SEC 188" cost="3" power="2"
        hp="5" arena="ground" aspects="cunning villainy" traits="Force, Sith" unique="yes"
        encoded="no"/>
  <card name="Lurking Snub Fighter" type="unit" printings="SEC 189" cost="3" power="2" hp="3"
        arena="space" aspects="cunning villainy" traits="Underworld, Vehicle, Fighter"
        keywords="Plot" encoded="no"/>
  <card name="Soulless One, Swift and Agile" type="unit" printings="SEC 190" cost="3" power="3"
        hp="3" arena="space" aspects="cunning villainy" traits="Separatist, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Trade Federation Delegates" type="unit" printings="SEC 191" cost="5" power="3"
        hp="4" arena="ground" aspects="cunning villainy" traits="Republic, Official" encoded="no"/>
  <card name="Grand Moff Tarkin, Taking Krennic's Achievement" type="unit" printings="SEC 192"
        cost="6" power="2" hp="6" arena="ground" aspects="cunning villainy"
        traits="Imperial, Official" unique="yes" encoded="no"/>
  <card name="Grand Admiral Thrawn, Grand Schemer" type="unit" printings="SEC 193" cost="7"
        power="8" hp="7" arena="ground" aspects="cunning villainy" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="Fully Armed and Operational" type="event" printings="SEC 194" cost="1"
        aspects="cunning villainy" traits="Trick" keywords="Plot" encoded="no"/>
  <card name="Arrest" type="event" printings="SEC 195" cost="2" aspects="cunning villainy"
        traits="Law" encoded="no"/>
  <card name="No One Ever Knew" type="event" printings="SEC 196" cost="2"
        aspects="cunning villainy" traits="Trick" encoded="no"/>
  <card name="Furtive Handmaiden" type="unit" printings="SEC 197" cost="1" power="2" hp="2"
        arena="ground" aspects="cunning heroism" traits="Naboo" encoded="no"/>
  <card name="Bail Organa, Responding to Catastrophe" type="unit" printings="SEC 198" cost="2"
        power="2" hp="4" arena="ground" aspects="cunning heroism" traits="Republic, Official"
        unique="yes" encoded="no"/>
  <card name="Bravo Squadron Fighter" type="unit" printings="SEC 199" cost="2" power="2" hp="3"
        arena="space" aspects="cunning heroism" traits="Naboo, Vehicle, Fighter"
        keywords="Saboteur"/>
  <card name="Junior Senator" type="unit" printings="SEC 200" cost="2" power="3" hp="2"
        arena="ground" aspects="cunning heroism" traits="Republic, Official" encoded="no"/>
  <card name="Anakin Skywalker, Secret Husband" type="unit" printings="SEC 201" cost="3" power="3"
        hp="4" arena="ground" aspects="cunning heroism" traits="Force, Jedi, Republic"
        unique="yes" keywords="Hidden" encoded="no"/>
  <card name="Rebel Propagandist" type="unit" printings="SEC 202" cost="3" power="2" hp="4"
        arena="ground" aspects="cunning heroism" traits="Rebel, Official" encoded="no"/>
  <card name="Tala Durith, I Can Get You Inside" type="unit" printings="SEC 203" cost="3"
        power="3" hp="3" arena="ground" aspects="cunning heroism" traits="Imperial, Rebel"
        unique="yes" keywords="Plot" encoded="no"/>
  <card name="Blue Ace, Colorful Racer" type="unit" printings="SEC 204" cost="4" power="4" hp="5"
        arena="space" aspects="cunning heroism" traits="Resistance, Vehicle, Fighter" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Obi-Wan Kenobi, Finding What Doesn't Exist" type="unit" printings="SEC 205" cost="4"
        power="4" hp="5" arena="ground" aspects="cunning heroism" traits="Force, Jedi, Republic"
        unique="yes" encoded="no"/>
  <card name="Emissaries from Ryloth" type="unit" printings="SEC 206" cost="5" power="4" hp="6"
        arena="ground" aspects="cunning heroism" traits="Republic, Twi'lek, Official" encoded="no"/>
  <card name="Lightmaker, I Have An Idea" type="unit" printings="SEC 207" cost="5" power="3"
        hp="4" arena="space" aspects="cunning heroism" traits="Rebel, Vehicle, Capital Ship"
        unique="yes" keywords="Raid 4" encoded="no"/>
  <card name="Hunter, Extraordinary Tracker" type="unit" printings="SEC 208" cost="6" power="7"
        hp="6" arena="ground" aspects="cunning heroism" traits="Fringe, Clone" unique="yes"
        keywords="Saboteur" encoded="no"/>
  <card name="The Mandalorian, Cleaning Up Nevarro" type="unit" printings="SEC 209" cost="8"
        power="6" hp="8" arena="ground" aspects="cunning heroism"
        traits="Mandalorian, Bounty Hunter" unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Stolen Starpath Unit" type="upgrade" printings="SEC 210" cost="1" upgrade="+1/+1"
        aspects="cunning heroism" traits="Item, Modification" encoded="no"/>
  <card name="Faith in Your Friends" type="event" printings="SEC 211" cost="2"
        aspects="cunning heroism" traits="Gambit" encoded="no"/>
  <card name="Libertine, Under New Ownership" type="unit" printings="SEC 212" cost="4" power="3"
        hp="7" arena="space" aspects="cunning cunning" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="A-Wing" type="unit" printings="SEC 213" cost="1" power="1" hp="2" arena="space"
        aspects="cunning" traits="Vehicle, Fighter" keywords="Raid 1"/>
  <card name="Skyhopper Canyon Runner" type="unit" printings="SEC 214" cost="1" power="1" hp="4"
        arena="ground" aspects="cunning" traits="Fringe, Vehicle, Speeder"/>
  <card name="Emissary's Sheathipede" type="unit" printings="SEC 215" cost="2" power="2" hp="4"
        arena="space" aspects="cunning" traits="Separatist, Vehicle, Transport" encoded="no"/>
  <card name="Regulations Bureaucrat" type="unit" printings="SEC 216" cost="2" power="0" hp="5"
        arena="ground" aspects="cunning" traits="Imperial, Official" encoded="no"/>
  <card name="Zenuas Shadow Fighter" type="unit" printings="SEC 217" cost="2" power="2" hp="2"
        arena="space" aspects="cunning" traits="Separatist, Vehicle, Fighter" keywords="Hidden"/>
  <card name="Cikatro Vizago, Business is What Matters" type="unit" printings="SEC 218" cost="3"
        power="3" hp="4" arena="ground" aspects="cunning" traits="Underworld" unique="yes"
        encoded="no"/>
  <card name="Ebon Hawk, Cause and Effect" type="unit" printings="SEC 219" cost="3" power="3"
        hp="3" arena="space" aspects="cunning" traits="Fringe, Vehicle, Transport" unique="yes"
        encoded="no"/>
  <card name="Hired Slicer" type="unit" printings="SEC 220" cost="3" power="3" hp="4"
        arena="ground" aspects="cunning" traits="Fringe" encoded="no"/>
  <card name="Unruly Astromech" type="unit" printings="SEC 221" cost="3" power="3" hp="2"
        arena="ground" aspects="cunning" traits="Droid" keywords="Hidden" encoded="no"/>
  <card name="Loan Shark" type="unit" printings="SEC 222" cost="4" power="2" hp="5" arena="ground"
        aspects="cunning" traits="Official" keywords="Ambush, Raid 1"/>
  <card name="Duchess's Investigators" type="unit" printings="SEC 223" cost="5" power="4" hp="4"
        arena="ground" aspects="cunning" traits="Mandalorian" encoded="no"/>
  <card name="Vel Sartha, One Path, One Choice" type="unit" printings="SEC 224" cost="5" power="4"
        hp="6" arena="ground" aspects="cunning" traits="Rebel" unique="yes" keywords="Raid 2"
        encoded="no"/>
  <card name="Synara San, Harboring a Secret" type="unit" printings="SEC 225" cost="7" power="7"
        hp="7" arena="ground" aspects="cunning" traits="Underworld" unique="yes" keywords="Hidden"
        encoded="no"/>
  <card name="Sneaking Suspicion" type="upgrade" printings="SEC 226" cost="2" upgrade="+1/+1"
        aspects="cunning" traits="Innate" keywords="Plot"/>
  <card name="Special Modifications" type="upgrade" printings="SEC 227" cost="2" upgrade="+1/+3"
        aspects="cunning" traits="Modification" encoded="no"/>
  <card name="Accelerate Our Plans" type="event" printings="SEC 228" cost="1" aspects="cunning"
        traits="Plan" encoded="no"/>
  <card name="Catch Unawares" type="event" printings="SEC 229" cost="2" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Charged with Espionage" type="event" printings="SEC 230" cost="2" aspects="cunning"
        traits="Law" encoded="no"/>
  <card name="Implicate" type="event" printings="SEC 231" cost="2" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Kreia's Whispers" type="event" printings="SEC 232" cost="2" aspects="cunning"
        traits="Force, Learned" encoded="no"/>
  <card name="Beguile" type="event" printings="SEC 233" cost="3" aspects="cunning" traits="Trick"
        encoded="no"/>
  <card name="Bog Down in Procedure" type="event" printings="SEC 234" cost="3" aspects="cunning"
        traits="Law" encoded="no"/>
  <card name="The Wrong Ride" type="event" printings="SEC 235" cost="3" aspects="cunning"
        traits="Disaster" keywords="Plot" encoded="no"/>
  <card name="Undercover Operation" type="event" printings="SEC 236" cost="3" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Supreme Council Aide" type="unit" printings="SEC 237" cost="1" power="2" hp="2"
        arena="ground" aspects="villainy" traits="First Order, Official"/>
  <card name="Sith Assassin" type="unit" printings="SEC 238" cost="2" power="3" hp="2"
        arena="ground" aspects="villainy" traits="Force, Sith" keywords="Hidden"/>
  <card name="Hutt Cartel Starfighter" type="unit" printings="SEC 240" cost="3" power="3" hp="5"
        arena="space" aspects="villainy" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Political Bully" type="unit" printings="SEC 241" cost="3" power="2" hp="3"
        arena="ground" aspects="villainy" traits="Republic, Official" encoded="no"/>
  <card name="Elia Kane, False Convert" type="unit" printings="SEC 242" cost="4" power="3" hp="6"
        arena="ground" aspects="villainy" traits="Imperial, New Republic" unique="yes"
        keywords="Raid 1" encoded="no"/>
  <card name="FN Trooper Corps" type="unit" printings="SEC 243" cost="5" power="4" hp="5"
        arena="ground" aspects="villainy" traits="First Order, Trooper" keywords="Plot"
        encoded="no"/>
  <card name="Darth Nihilus, Lord of Hunger" type="unit" printings="SEC 244" cost="7" power="6"
        hp="6" arena="ground" aspects="villainy" traits="Force, Sith" unique="yes" encoded="no"/>
  <card name="When Has Become Now" type="event" printings="SEC 245" cost="1" aspects="villainy"
        traits="Trick" encoded="no"/>
  <card name="Contempt for Culture" type="event" printings="SEC 246" cost="2" aspects="villainy"
        traits="Innate" encoded="no"/>
  <card name="Evil is Everywhere" type="event" printings="SEC 247" cost="3" aspects="villainy"
        traits="Disaster" encoded="no"/>
  <card name="B2EMO, That's Two Lies" type="unit" printings="SEC 248" cost="1" power="0" hp="4"
        arena="ground" aspects="heroism" traits="Fringe, Droid" unique="yes" keywords="Restore 1"
        encoded="no"/>
  <card name="High Command Councilor" type="unit" printings="SEC 249" cost="2" power="1" hp="4"
        arena="ground" aspects="heroism" traits="Rebel, Official" encoded="no"/>
  <card name="Crait Veteran" type="unit" printings="SEC 251" cost="3" power="4" hp="3"
        arena="ground" aspects="heroism" traits="Resistance, Trooper"/>
  <card name="Maarva Andor, We've Been Sleeping" type="unit" printings="SEC 252" cost="3"
        power="3" hp="4" arena="ground" aspects="heroism" traits="Rebel" unique="yes" encoded="no"/>
  <card name="Covert Operative" type="unit" printings="SEC 253" cost="4" power="2" hp="4"
        arena="ground" aspects="heroism" traits="Rebel" encoded="no"/>
  <card name="Heroic ARC-170" type="unit" printings="SEC 254" cost="4" power="4" hp="3"
        arena="space" aspects="heroism" traits="Republic, Vehicle, Fighter" encoded="no"/>
  <card name="Remote Escort Tank" type="unit" printings="SEC 255" cost="6" power="5" hp="5"
        arena="ground" aspects="heroism" traits="Republic, Vehicle, Tank" keywords="Plot"
        encoded="no"/>
  <card name="Moral Authority" type="upgrade" printings="SEC 256" cost="3" upgrade="+2/+0"
        aspects="heroism" traits="Innate" encoded="no"/>
  <card name="Restore Freedom" type="event" printings="SEC 257" cost="2" aspects="heroism"
        traits="Gambit" encoded="no"/>
  <card name="Grassroots Resistance" type="event" printings="SEC 258, ASH 258" cost="4"
        aspects="heroism" traits="Tactic" encoded="no"/>
  <card name="ASP Laborer" type="unit" printings="SEC 259" cost="2" power="1" hp="4"
        arena="ground" traits="Droid" keywords="Restore 1"/>
  <card name="Inspector's Shuttle" type="unit" printings="SEC 260" cost="2" power="1" hp="3"
        arena="space" traits="Republic, Vehicle, Transport" encoded="no"/>
  <card name="Inspiring Senator" type="unit" printings="SEC 261" cost="3" power="3" hp="3"
        arena="ground" traits="Republic, Official" encoded="no"/>
  <card name="Ando Commission" type="unit" printings="SEC 262" cost="4" power="4" hp="3"
        arena="ground" traits="Separatist, Official" keywords="Sentinel"/>
  <card name="Assassin Probe" type="unit" printings="SEC 263" cost="5" power="4" hp="4"
        arena="ground" traits="Separatist, Droid" encoded="no"/>
  <card name="Clandestine Connections" type="upgrade" printings="SEC 264" cost="2" upgrade="+1/+1"
        traits="Supply" encoded="no"/>
  <card name="Spy" type="token unit" printings="SEC T1" cost="0" power="0" hp="2" arena="ground"
        traits="Official" keywords="Raid 2"/>
</cards>
