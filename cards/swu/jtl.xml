<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="Asajj Ventress, I Work Alone" type="leader" printings="JTL 1" cost="6" power="4"
        hp="6" upgrade="+3/+4" arena="ground" aspects="vigilance villainy"
        traits="Force, Night, Bounty Hunter, Pilot" unique="yes" keywords="Grit" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy-either</ability>
  </card>
  <card name="Grand Admiral Thrawn, ...How Unfortunate" type="leader" printings="JTL 2" cost="6"
        power="4" hp="7" arena="ground" aspects="vigilance villainy" traits="Imperial, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Lando Calrissian, Buying Time" type="leader" printings="JTL 3" cost="7" power="5"
        hp="7" upgrade="+5/+5" arena="ground" aspects="vigilance heroism"
        traits="Rebel, Official, Pilot" unique="yes" keywords="Sentinel" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy-either</ability>
  </card>
  <card name="Rose Tico, Saving What We Love" type="leader" printings="JTL 4" cost="5" power="4"
        hp="6" arena="ground" aspects="vigilance heroism" traits="Resistance" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Admiral Piett, Commanding the Armada" type="leader" printings="JTL 5" cost="5"
        power="2" hp="7" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Darth Vader, Victor Squadron Leader" type="leader" printings="JTL 6" cost="6"
        power="5" hp="6" upgrade="+5/+5" arena="ground" aspects="command villainy"
        traits="Force, Imperial, Sith, Pilot" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy-either</ability>
  </card>
  <card name="Admiral Holdo, We're Not Alone" type="leader" printings="JTL 7" cost="6" power="3"
        hp="8" arena="ground" aspects="command heroism" traits="Resistance, Official" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Wedge Antilles, Leader of Red Squadron" type="leader" printings="JTL 8" cost="5"
        power="3" hp="6" upgrade="+3/+4" arena="ground" aspects="command heroism"
        traits="Rebel, Pilot" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy-either</ability>
  </card>
  <card name="Boba Fett, Any Methods Necessary" type="leader" printings="JTL 9" cost="6" power="4"
        hp="7" upgrade="+4/+4" arena="ground" aspects="aggression villainy"
        traits="Underworld, Bounty Hunter, Pilot" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy-either</ability>
  </card>
  <card name="Captain Phasma, Chrome Dome" type="leader" printings="JTL 10" cost="5" power="4"
        hp="6" arena="ground" aspects="aggression villainy" traits="First Order, Trooper"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Major Vonreg, Red Baron" type="leader" printings="JTL 11" cost="4" power="2" hp="5"
        upgrade="+3/+3" arena="ground" aspects="aggression villainy" traits="First Order, Pilot"
        unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy-either</ability>
  </card>
  <card name="Luke Skywalker, Hero of Yavin" type="leader" printings="JTL 12" cost="6" power="5"
        hp="6" upgrade="+4/+5" arena="ground" aspects="aggression heroism"
        traits="Force, Rebel, Pilot" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy-either</ability>
  </card>
  <card name="Poe Dameron, I Can Fly Anything" type="leader" printings="JTL 13" cost="5" power="4"
        hp="6" upgrade="+2/+1" arena="ground" aspects="aggression heroism"
        traits="Resistance, Pilot" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Admiral Trench, Chk-chk-chk-chk" type="leader" printings="JTL 14" cost="6" power="4"
        hp="5" arena="ground" aspects="cunning villainy" traits="Separatist, Official"
        unique="yes" encoded="no"/>
  <card name="Rio Durant, Wisecracking Wheelman" type="leader" printings="JTL 15" cost="5"
        power="3" hp="5" upgrade="+3/+5" arena="ground" aspects="cunning villainy"
        traits="Underworld, Pilot" unique="yes" keywords="Saboteur" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy-either</ability>
  </card>
  <card name="Admiral Ackbar, It's A Trap!" type="leader" printings="JTL 16" cost="6" power="3"
        hp="8" arena="ground" aspects="cunning heroism" traits="Rebel, Official" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Han Solo, Never Tell Me the Odds" type="leader" printings="JTL 17" cost="5"
        power="3" hp="7" upgrade="+3/+4" arena="ground" aspects="cunning heroism"
        traits="Rebel, Pilot" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy-either</ability>
  </card>
  <card name="Kazuda Xiono, Best Pilot in the Galaxy" type="leader" printings="JTL 18" cost="4"
        power="2" hp="5" upgrade="+3/+3" arena="ground" aspects="cunning heroism"
        traits="Resistance, Pilot" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy-either</ability>
  </card>
  <card name="City in the Clouds" type="base" printings="JTL 19" hp="30" aspects="vigilance"
        traits="Cloud City"/>
  <card name="Shield Generator Complex" type="base" printings="JTL 20" hp="30" aspects="vigilance"
        traits="Endor"/>
  <card name="Colossus" type="base" printings="JTL 21" hp="35" aspects="vigilance"
        traits="Castilon" encoded="no"/>
  <card name="Resistance Headquarters" type="base" printings="JTL 22" hp="30" aspects="command"
        traits="D'qar"/>
  <card name="Theed Palace" type="base" printings="JTL 23" hp="30" aspects="command"
        traits="Naboo"/>
  <card name="Data Vault" type="base" printings="JTL 24" hp="33" aspects="command" traits="Scarif"
        encoded="no"/>
  <card name="Thermal Oscillator" type="base" printings="JTL 25" hp="27" aspects="aggression"
        traits="Starkiller Base" encoded="no"/>
  <card name="Massassi Temple" type="base" printings="JTL 26" hp="30" aspects="aggression"
        traits="Yavin 4"/>
  <card name="Nadiri Dockyards" type="base" printings="JTL 27" hp="30" aspects="aggression"
        traits="Nadiri"/>
  <card name="Nabat Village" type="base" printings="JTL 28" hp="27" aspects="cunning"
        traits="Ryloth" encoded="no"/>
  <card name="Mos Eisley" type="base" printings="JTL 30" hp="30" aspects="cunning"
        traits="Tatooine"/>
  <card name="Lake Country" type="base" printings="JTL 31" hp="34" traits="Naboo"/>
  <card name="Director Krennic, On the Verge of Greatness" type="unit" printings="JTL 32" cost="2"
        power="2" hp="2" arena="ground" aspects="vigilance villainy" traits="Imperial, Official"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Onyx Squadron Brute" type="unit" printings="JTL 33" cost="2" power="2" hp="3"
        arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Fighter"
        encoded="no"/>
  <card name="Interceptor Ace" type="unit" printings="JTL 34" cost="3" power="2" hp="3"
        upgrade="+2/+3" arena="ground" aspects="vigilance villainy" traits="Imperial, Pilot"
        keywords="Grit" piloting="3 vigilance villainy" encoded="no"/>
  <card name="Tam Ryvora, Searching For Purpose" type="unit" printings="JTL 35" cost="3" power="2"
        hp="5" upgrade="+2/+2" arena="ground" aspects="vigilance villainy"
        traits="First Order, Pilot" unique="yes" piloting="2 vigilance villainy" encoded="no"/>
  <card name="Iden Versio, Adapt or Die" type="unit" printings="JTL 36" cost="4" power="4" hp="3"
        upgrade="+3/+3" arena="ground" aspects="vigilance villainy" traits="Imperial, Pilot"
        unique="yes" keywords="Shielded" piloting="3 vigilance villainy" encoded="no"/>
  <card name="Banshee, Crippling Command" type="unit" printings="JTL 37" cost="5" power="4" hp="5"
        arena="space" aspects="vigilance villainy" traits="Separatist, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Corvus, Inferno Squadron Raider" type="unit" printings="JTL 38" cost="5" power="4"
        hp="5" arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" keywords="Restore 2" encoded="no"/>
  <card name="Chimaera, Reinforcing the Center" type="unit" printings="JTL 39" cost="6" power="5"
        hp="6" arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Fleet Interdictor" type="unit" printings="JTL 40" cost="7" power="6" hp="6"
        arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        keywords="Sentinel" encoded="no"/>
  <card name="Annihilator, Tagge's Flagship" type="unit" printings="JTL 41" cost="11" power="12"
        hp="12" arena="space" aspects="vigilance villainy"
        traits="Imperial, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Power from Pain" type="event" printings="JTL 42" cost="3"
        aspects="vigilance villainy" traits="Tactic" encoded="no"/>
  <card name="No Glory, Only Results" title="No Glory, Only Results" type="event"
        printings="JTL 43" cost="5" aspects="vigilance villainy" traits="Tactic" encoded="no"/>
  <card name="Echo Base Engineer" type="unit" printings="JTL 44" cost="2" power="2" hp="3"
        arena="ground" aspects="vigilance heroism" traits="Rebel" encoded="no"/>
  <card name="Hera Syndulla, We've Lost Enough" type="unit" printings="JTL 45" cost="2" power="2"
        hp="3" upgrade="+2/+3" arena="ground" aspects="vigilance heroism"
        traits="Rebel, Twi'lek, Spectre, Pilot" unique="yes" keywords="Restore 1"
        piloting="2 vigilance heroism" encoded="no"/>
  <card name="Paige Tico, Dropping the Hammer" type="unit" printings="JTL 46" cost="2" power="3"
        hp="2" upgrade="+2/+2" arena="ground" aspects="vigilance heroism"
        traits="Resistance, Pilot" unique="yes" piloting="2 vigilance heroism" encoded="no"/>
  <card name="Admiral Yularen, Fleet Coordinator" type="unit" printings="JTL 47" cost="3"
        power="1" hp="5" arena="ground" aspects="vigilance heroism" traits="Republic, Official"
        unique="yes" encoded="no"/>
  <card name="Cassian Andor, Threading the Eye" type="unit" printings="JTL 48" cost="3" power="3"
        hp="4" upgrade="+1/+3" arena="ground" aspects="vigilance heroism" traits="Rebel, Pilot"
        unique="yes" piloting="2 vigilance heroism" encoded="no"/>
  <card name="L3-37, Get Out Of My Seat" type="unit" printings="JTL 49" cost="3" power="3" hp="3"
        upgrade="+3/+3" arena="ground" aspects="vigilance heroism"
        traits="Underworld, Droid, Pilot" unique="yes" piloting="3 vigilance heroism" encoded="no"/>
  <card name="Phantom II, Modified to Dock" type="unit" printings="JTL 50" cost="3" power="3"
        hp="3" arena="space" aspects="vigilance heroism"
        traits="Rebel, Vehicle, Transport, Spectre" unique="yes" keywords="Grit" encoded="no"/>
  <card name="Red Squadron X-Wing" type="unit" printings="JTL 51" cost="3" power="3" hp="4"
        arena="space" aspects="vigilance heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="D'Qar Cargo Frigate" type="unit" printings="JTL 52" cost="5" power="6" hp="7"
        arena="space" aspects="vigilance heroism" traits="Resistance, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="The Ghost, Heart of the Family" type="unit" printings="JTL 53" cost="5" power="5"
        hp="6" arena="space" aspects="vigilance heroism"
        traits="Rebel, Vehicle, Transport, Spectre" unique="yes" encoded="no"/>
  <card name="Gold Leader, Fastest Ship in the Fleet" type="unit" printings="JTL 54" cost="6"
        power="5" hp="5" arena="space" aspects="vigilance heroism"
        traits="Rebel, Vehicle, Transport" unique="yes" keywords="Shielded" encoded="no"/>
  <card name="You're All Clear, Kid" title="You're All Clear, Kid" type="event" printings="JTL 55"
        cost="2" aspects="vigilance heroism" traits="Gambit" encoded="no"/>
  <card name="Hondo Ohnaka, Superfluous Swindler" type="unit" printings="JTL 56" cost="4"
        power="3" hp="5" arena="ground" aspects="vigilance vigilance" traits="Underworld"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Astromech Pilot" type="unit" printings="JTL 57" cost="1" power="1" hp="3"
        upgrade="+1/+3" arena="ground" aspects="vigilance" traits="Droid, Pilot"
        piloting="2 vigilance" encoded="no"/>
  <card name="Academy Graduate" type="unit" printings="JTL 58" cost="2" power="1" hp="2"
        upgrade="+1/+2" arena="ground" aspects="vigilance" traits="Imperial, Pilot"
        keywords="Sentinel" piloting="2 vigilance" encoded="no"/>
  <card name="Corporate Defense Shuttle" type="unit" printings="JTL 59" cost="2" power="3" hp="5"
        arena="space" aspects="vigilance" traits="Separatist, Vehicle, Transport" encoded="no"/>
  <card name="Desperate Commando" type="unit" printings="JTL 60" cost="2" power="2" hp="2"
        arena="ground" aspects="vigilance" traits="Resistance, Trooper" encoded="no"/>
  <card name="Royal Security Fighter" type="unit" printings="JTL 61" cost="2" power="2" hp="2"
        arena="space" aspects="vigilance" traits="Naboo, Vehicle, Fighter" keywords="Grit"/>
  <card name="Silver Angel, Trace's Hope" type="unit" printings="JTL 62" cost="2" power="2" hp="3"
        arena="space" aspects="vigilance" traits="Fringe, Vehicle, Transport" unique="yes"
        encoded="no"/>
  <card name="Landing Shuttle" type="unit" printings="JTL 63" cost="3" power="2" hp="4"
        arena="space" aspects="vigilance" traits="Imperial, Vehicle, Transport" encoded="no"/>
  <card name="Omicron Strike Craft" type="unit" printings="JTL 64" cost="3" power="2" hp="3"
        arena="space" aspects="vigilance" traits="Republic, Vehicle, Transport"
        keywords="Sentinel"/>
  <card name="Outer Rim Outlaws" type="unit" printings="JTL 65" cost="3" power="3" hp="3"
        arena="ground" aspects="vigilance" traits="Underworld, Bounty Hunter" keywords="Shielded"/>
  <card name="Trace Martez, Trusting Sister" type="unit" printings="JTL 66" cost="3" power="2"
        hp="5" upgrade="+1/+2" arena="ground" aspects="vigilance" traits="Fringe, Pilot"
        unique="yes" piloting="1 vigilance" encoded="no"/>
  <card name="Cloaked StarViper" type="unit" printings="JTL 67" cost="4" power="3" hp="2"
        arena="space" aspects="vigilance" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Perimeter AT-RT" type="unit" printings="JTL 68" cost="4" power="3" hp="5"
        arena="ground" aspects="vigilance" traits="Republic, Vehicle, Walker" keywords="Sentinel"/>
  <card name="Munificent Frigate" type="unit" printings="JTL 69" cost="5" power="4" hp="7"
        arena="space" aspects="vigilance" traits="Separatist, Vehicle, Capital Ship"/>
  <card name="U-Wing Lander" type="unit" printings="JTL 70" cost="5" power="2" hp="2"
        arena="space" aspects="vigilance" traits="Rebel, Vehicle, Transport" encoded="no"/>
  <card name="CR90 Relief Runner" type="unit" printings="JTL 71" cost="6" power="4" hp="6"
        arena="space" aspects="vigilance" traits="Rebel, Vehicle, Capital Ship"
        keywords="Restore 2" encoded="no"/>
  <card name="Wing Guard Security Team" type="unit" printings="JTL 72" cost="6" power="4" hp="4"
        arena="ground" aspects="vigilance" traits="Fringe, Trooper" keywords="Sentinel"
        encoded="no"/>
  <card name="Grim Valor" type="upgrade" printings="JTL 73" cost="1" upgrade="+1/+1"
        aspects="vigilance" traits="Innate" encoded="no"/>
  <card name="Close the Shield Gate" type="event" printings="JTL 74" cost="1" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Covering the Wing" type="event" printings="JTL 76" cost="2" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="In the Heat of Battle" type="event" printings="JTL 77" cost="2" aspects="vigilance"
        traits="Disaster" encoded="no"/>
  <card name="Direct Hit" type="event" printings="JTL 78" cost="4" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Out the Airlock" type="event" printings="JTL 79" cost="5" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Nebula Ignition" type="event" printings="JTL 80" cost="9" aspects="vigilance"
        traits="Disaster" encoded="no"/>
  <card name="First Order TIE Fighter" type="unit" printings="JTL 81" cost="1" power="2" hp="1"
        arena="space" aspects="command villainy" traits="First Order, Vehicle, Fighter"
        encoded="no"/>
  <card name="Kijimi Patrollers" type="unit" printings="JTL 82" cost="2" power="1" hp="1"
        arena="space" aspects="command villainy" traits="First Order, Vehicle, Fighter"
        encoded="no"/>
  <card name="Pantoran Starship Thief" type="unit" printings="JTL 83" cost="2" power="2" hp="2"
        upgrade="+0/+0" arena="ground" aspects="command villainy" traits="Underworld, Pilot"
        encoded="no"/>
  <card name="Wingman Victor Two, Mauler Mithel" type="unit" printings="JTL 84" cost="2" power="3"
        hp="2" upgrade="+1/+1" arena="ground" aspects="command villainy" traits="Imperial, Pilot"
        unique="yes" piloting="1 command villainy" encoded="no"/>
  <card name="Victor Leader, Leading from the Front" type="unit" printings="JTL 85" cost="3"
        power="2" hp="4" arena="space" aspects="command villainy"
        traits="Imperial, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Wingman Victor Three, Backstabber" type="unit" printings="JTL 86" cost="3" power="4"
        hp="3" upgrade="+1/+1" arena="ground" aspects="command villainy" traits="Imperial, Pilot"
        unique="yes" piloting="1 command villainy" encoded="no"/>
  <card name="TIE Ambush Squadron" type="unit" printings="JTL 87" cost="4" power="2" hp="3"
        arena="space" aspects="command villainy" traits="Imperial, Vehicle, Fighter"
        keywords="Ambush" encoded="no"/>
  <card name="Captain Phasma, On My Command" type="unit" printings="JTL 88" cost="5" power="5"
        hp="6" arena="ground" aspects="command villainy" traits="First Order, Trooper"
        unique="yes" encoded="no"/>
  <card name="The Invisible Hand, Crawling With Vultures" type="unit" printings="JTL 89" cost="6"
        power="6" hp="6" arena="space" aspects="command villainy"
        traits="Separatist, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Executor, Might of the Empire" type="unit" printings="JTL 90" cost="11" power="12"
        hp="12" arena="space" aspects="command villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Apology Accepted" type="event" printings="JTL 91" cost="1"
        aspects="command villainy" traits="Tactic" encoded="no"/>
  <card name="Scramble Fighters" type="event" printings="JTL 92" cost="7"
        aspects="command villainy" traits="Supply" encoded="no"/>
  <card name="Nien Nunb, Loyal Co-Pilot" type="unit" printings="JTL 93" cost="1" power="1" hp="2"
        upgrade="+1/+2" arena="ground" aspects="command heroism" traits="Rebel, Pilot"
        unique="yes" piloting="1 command heroism" encoded="no"/>
  <card name="Luke Skywalker, You Still With Me?" type="unit" printings="JTL 94" cost="2"
        power="3" hp="2" upgrade="+3/+2" arena="ground" aspects="command heroism"
        traits="Force, Rebel, Pilot" unique="yes" piloting="3 command heroism" encoded="no"/>
  <card name="Phoenix Squadron A-Wing" type="unit" printings="JTL 95" cost="2" power="3" hp="2"
        arena="space" aspects="command heroism" traits="Rebel, Vehicle, Fighter"/>
  <card name="Blue Leader, Scarif Air Support" type="unit" printings="JTL 96" cost="3" power="3"
        hp="3" arena="space" aspects="command heroism" traits="Rebel, Vehicle, Fighter"
        unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Leia Organa, Pilots, To Your Stations" type="unit" printings="JTL 97" cost="3"
        power="3" hp="4" arena="ground" aspects="command heroism" traits="Rebel, Official"
        unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Snap Wexley, Resistance Recon Flier" type="unit" printings="JTL 98" cost="3"
        power="2" hp="5" upgrade="+2/+2" arena="ground" aspects="command heroism"
        traits="Resistance, Pilot" unique="yes" piloting="2 command heroism" encoded="no"/>
  <card name="Veteran Fleet Officer" type="unit" printings="JTL 99" cost="3" power="2" hp="1"
        arena="ground" aspects="command heroism" traits="Resistance" encoded="no"/>
  <card name="Poe Dameron, One Hell of a Pilot" type="unit" printings="JTL 100" cost="4" power="3"
        hp="3" upgrade="+2/+3" arena="ground" aspects="command heroism" traits="Resistance, Pilot"
        unique="yes" piloting="2 command heroism" encoded="no"/>
  <card name="Red Leader, Form Up" type="unit" printings="JTL 101" cost="4" power="3" hp="4"
        arena="space" aspects="command heroism" traits="Rebel, Vehicle, Fighter" unique="yes"
        encoded="no"/>
  <card name="Resistance Blue Squadron" type="unit" printings="JTL 102" cost="4" power="3" hp="4"
        arena="space" aspects="command heroism" traits="Resistance, Vehicle, Fighter" encoded="no"/>
  <card name="Chewbacca, Faithful First Mate" type="unit" printings="JTL 103" cost="5" power="5"
        hp="6" upgrade="+3/+3" arena="ground" aspects="command heroism"
        traits="Rebel, Wookiee, Pilot" unique="yes" piloting="3 command heroism" encoded="no"/>
  <card name="Raddus, Holdo's Final Command" type="unit" printings="JTL 104" cost="7" power="8"
        hp="6" arena="space" aspects="command heroism" traits="Resistance, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="The Starhawk, Prototype Battleship" type="unit" printings="JTL 105" cost="9"
        power="6" hp="9" arena="space" aspects="command heroism"
        traits="New Republic, Vehicle, Capital Ship" unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Unity of Purpose" type="event" printings="JTL 106" cost="6"
        aspects="command command" traits="Plan" encoded="no"/>
  <card name="Bunker Defender" type="unit" printings="JTL 107" cost="1" power="2" hp="1"
        arena="ground" aspects="command" traits="Imperial, Trooper" encoded="no"/>
  <card name="Clone Pilot" type="unit" printings="JTL 108" cost="2" power="2" hp="2"
        upgrade="+2/+2" arena="ground" aspects="command" traits="Republic, Clone, Pilot"
        piloting="2 command"/>
  <card name="Jarek Yeager, Coordinating With The Resistance" type="unit" printings="JTL 109"
        cost="2" power="2" hp="3" upgrade="+2/+2" arena="ground" aspects="command"
        traits="Resistance, Pilot" unique="yes" piloting="2 command" encoded="no"/>
  <card name="Scouting Headhunter" type="unit" printings="JTL 110" cost="2" power="2" hp="1"
        arena="space" aspects="command" traits="Fringe, Vehicle, Fighter" keywords="Sentinel"/>
  <card name="Seasoned Fleet Admiral" type="unit" printings="JTL 111" cost="2" power="1" hp="4"
        arena="ground" aspects="command" traits="Rebel, Twi'lek, Official" keywords="Raid 1"
        encoded="no"/>
  <card name="Eager Escort Fighter" type="unit" printings="JTL 112" cost="3" power="4" hp="1"
        arena="space" aspects="command" traits="New Republic, Vehicle, Fighter" keywords="Ambush"/>
  <card name="Adept ARC-170" type="unit" printings="JTL 114" cost="4" power="3" hp="4"
        arena="space" aspects="command" traits="Republic, Vehicle, Fighter" keywords="Restore 2"/>
  <card name="Clone Combat Squadron" type="unit" printings="JTL 115" cost="4" power="3" hp="3"
        arena="space" aspects="command" traits="Republic, Vehicle, Fighter" encoded="no"/>
  <card name="Dornean Gunship" type="unit" printings="JTL 116" cost="5" power="4" hp="6"
        arena="space" aspects="command" traits="Rebel, Vehicle, Capital Ship" encoded="no"/>
  <card name="General Draven, Doing What Must Be Done" type="unit" printings="JTL 117" cost="5"
        power="2" hp="5" arena="ground" aspects="command" traits="Rebel, Official" unique="yes"
        encoded="no"/>
  <card name="MC30 Assault Frigate" type="unit" printings="JTL 118" cost="5" power="5" hp="5"
        arena="space" aspects="command" traits="Rebel, Vehicle, Capital Ship"
        keywords="Overwhelm, Raid 1"/>
  <card name="Resupply Carrier" type="unit" printings="JTL 119" cost="6" power="4" hp="5"
        arena="space" aspects="command" traits="Imperial, Vehicle, Capital Ship" encoded="no"/>
  <card name="Dorsal Turret" type="upgrade" printings="JTL 120" cost="1" upgrade="+0/+0"
        aspects="command" traits="Modification, Weapon" encoded="no"/>
  <card name="Salvage" type="event" printings="JTL 121" cost="0" aspects="command" traits="Supply"
        encoded="no"/>
  <card name="All Wings Report In" type="event" printings="JTL 122" cost="1" aspects="command"
        traits="Plan" encoded="no"/>
  <card name="Dogfight" type="event" printings="JTL 123" cost="1" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Tandem Assault" type="event" printings="JTL 124" cost="1" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Air Superiority" type="event" printings="JTL 125" cost="2" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Eject" type="event" printings="JTL 126" cost="2" aspects="command" traits="Gambit"
        encoded="no"/>
  <card name="Lightspeed Assault" type="event" printings="JTL 127" cost="2" aspects="command"
        traits="Gambit" encoded="no"/>
  <card name="Focus Fire" type="event" printings="JTL 129" cost="4" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Timely Reinforcements" type="event" printings="JTL 130" cost="5" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Turbolaser Salvo" type="event" printings="JTL 131" cost="7" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="First Order Stormtrooper" type="unit" printings="JTL 132" cost="1" power="2" hp="1"
        arena="ground" aspects="aggression villainy" traits="First Order, Trooper" encoded="no"/>
  <card name="Allegiant General Pryde, Ruthless and Loyal" type="unit" printings="JTL 133"
        cost="2" power="2" hp="3" arena="ground" aspects="aggression villainy"
        traits="First Order, Official" unique="yes" encoded="no"/>
  <card name="General Hux, No Terms, No Surrender" type="unit" printings="JTL 134" cost="2"
        power="1" hp="4" arena="ground" aspects="aggression villainy"
        traits="First Order, Official" unique="yes" encoded="no"/>
  <card name="Special Forces TIE Fighter" type="unit" printings="JTL 135" cost="2" power="2"
        hp="3" arena="space" aspects="aggression villainy" traits="First Order, Vehicle, Fighter"
        encoded="no"/>
  <card name="Prototype TIE Advanced" type="unit" printings="JTL 136, LAW 175" cost="3" power="4"
        hp="3" arena="space" aspects="aggression villainy" traits="Imperial, Vehicle, Fighter"/>
  <card name="Vonreg's TIE Interceptor, Ace of the First Order" type="unit" printings="JTL 137"
        cost="3" power="3" hp="4" arena="space" aspects="aggression villainy"
        traits="First Order, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Decimator of Dissidents" type="unit" printings="JTL 138" cost="4" power="3" hp="5"
        arena="space" aspects="aggression villainy" traits="Imperial, Vehicle, Transport"
        keywords="Overwhelm" encoded="no"/>
  <card name="Dengar, Crude and Slovenly" type="unit" printings="JTL 139" cost="4" power="5"
        hp="4" upgrade="+1/+2" arena="ground" aspects="aggression villainy"
        traits="Underworld, Bounty Hunter, Pilot" unique="yes" piloting="2 aggression villainy"
        encoded="no"/>
  <card name="IG-2000, Assassin's Aggressor" type="unit" printings="JTL 140" cost="4" power="3"
        hp="4" arena="space" aspects="aggression villainy" traits="Underworld, Vehicle, Transport"
        unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="IG-88, Murderous Phlutdroid" type="unit" printings="JTL 141" cost="5" power="4"
        hp="5" upgrade="+0/+3" arena="ground" aspects="aggression villainy"
        traits="Underworld, Droid, Bounty Hunter, Pilot" unique="yes"
        piloting="2 aggression villainy" encoded="no"/>
  <card name="Darth Vader, Scourge of Squadrons" type="unit" printings="JTL 142" cost="6"
        power="7" hp="7" upgrade="+3/+3" arena="ground" aspects="aggression villainy"
        traits="Force, Imperial, Sith, Pilot" unique="yes" piloting="3 aggression villainy"
        encoded="no"/>
  <card name="Devastator, Hunting the Rebellion" type="unit" printings="JTL 143" cost="8"
        power="9" hp="6" arena="space" aspects="aggression villainy"
        traits="Imperial, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="No Disintegrations" type="event" printings="JTL 144" cost="3"
        aspects="aggression villainy" traits="Plan" encoded="no"/>
  <card name="BB-8, Happy Beeps" type="unit" printings="JTL 145" cost="1" power="1" hp="4"
        upgrade="+1/+2" arena="ground" aspects="aggression heroism"
        traits="Resistance, Droid, Pilot" unique="yes" piloting="1 aggression heroism"
        encoded="no"/>
  <card name="Massassi Tactical Officer" type="unit" printings="JTL 146" cost="1" power="0" hp="4"
        arena="ground" aspects="aggression heroism" traits="Rebel" encoded="no"/>
  <card name="Black One, Straight At Them" type="unit" printings="JTL 147" cost="2" power="2"
        hp="3" arena="space" aspects="aggression heroism" traits="Resistance, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Frisk, Vanguard Loudmouth" type="unit" printings="JTL 148" cost="2" power="3" hp="2"
        upgrade="+2/+2" arena="ground" aspects="aggression heroism" traits="New Republic, Pilot"
        unique="yes" piloting="2 aggression heroism" encoded="no"/>
  <card name="Red Squadron Y-Wing" type="unit" printings="JTL 149" cost="2" power="1" hp="3"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Biggs Darklighter, They'll Never Stop Us" type="unit" printings="JTL 150" cost="3"
        power="3" hp="4" upgrade="+2/+1" arena="ground" aspects="aggression heroism"
        traits="Rebel, Pilot" unique="yes" piloting="1 aggression heroism" encoded="no"/>
  <card name="Red Five, Running the Trench" type="unit" printings="JTL 151" cost="3" power="3"
        hp="4" arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Tactical Heavy Bomber" type="unit" printings="JTL 152" cost="5" power="3" hp="5"
        arena="space" aspects="aggression heroism" traits="Resistance, Vehicle, Transport"
        encoded="no"/>
  <card name="Rebellious Hammerhead" type="unit" printings="JTL 153" cost="6" power="5" hp="7"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Profundity, We Fight!" type="unit" printings="JTL 154" cost="9" power="8" hp="9"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Capital Ship"
        unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="They Hate That Ship" type="event" printings="JTL 155" cost="1"
        aspects="aggression heroism" traits="Innate" encoded="no"/>
  <card name="Trench Run" type="event" printings="JTL 156" cost="1" aspects="aggression heroism"
        traits="Gambit" encoded="no"/>
  <card name="Relentless Firespray" type="unit" printings="JTL 157" cost="6" power="4" hp="6"
        arena="space" aspects="aggression aggression" traits="Underworld, Vehicle, Transport"
        encoded="no"/>
  <card name="Crackshot V-Wing" type="unit" printings="JTL 158" cost="1" power="2" hp="2"
        arena="space" aspects="aggression" traits="Republic, Vehicle, Fighter" encoded="no"/>
  <card name="Determined Recruit" type="unit" printings="JTL 159" cost="2" power="3" hp="1"
        upgrade="+3/+1" arena="ground" aspects="aggression" traits="Resistance, Pilot"
        piloting="2 aggression"/>
  <card name="Supporting Eta-2" type="unit" printings="JTL 160" cost="2" power="2" hp="2"
        arena="space" aspects="aggression" traits="Republic, Vehicle, Fighter" encoded="no"/>
  <card name="Captain Tarkin, Full Forward Assault" type="unit" printings="JTL 161" cost="3"
        power="2" hp="5" arena="ground" aspects="aggression" traits="Republic, Official"
        unique="yes" encoded="no"/>
  <card name="Droid Missile Platform" type="unit" printings="JTL 162" cost="3" power="4" hp="2"
        arena="space" aspects="aggression" traits="Separatist, Droid, Vehicle, Transport"
        encoded="no"/>
  <card name="AT-DP Occupier" type="unit" printings="JTL 163" cost="4" power="3" hp="4"
        arena="ground" aspects="aggression" traits="Imperial, Vehicle, Walker"
        keywords="Overwhelm" encoded="no"/>
  <card name="Cham Syndulla, Rallying Ryloth" type="unit" printings="JTL 164" cost="4" power="5"
        hp="4" arena="ground" aspects="aggression" traits="Rebel, Twi'lek" unique="yes"
        encoded="no"/>
  <card name="Hunting Aggressor" type="unit" printings="JTL 165" cost="4" power="3" hp="6"
        arena="space" aspects="aggression" traits="Underworld, Vehicle, Transport" encoded="no"/>
  <card name="Orbiting K-Wing" type="unit" printings="JTL 166" cost="4" power="4" hp="4"
        arena="space" aspects="aggression" traits="Vehicle, Fighter" keywords="Saboteur"/>
  <card name="Insurgent Saboteurs" type="unit" printings="JTL 168" cost="6" power="6" hp="5"
        arena="ground" aspects="aggression" traits="Rebel, Trooper" keywords="Saboteur"
        encoded="no"/>
  <card name="Shadow Caster, Just Business" type="unit" printings="JTL 169" cost="6" power="4"
        hp="7" arena="space" aspects="aggression" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="War Juggernaut" type="unit" printings="JTL 170" cost="6" power="3" hp="7"
        arena="ground" aspects="aggression" traits="Republic, Vehicle, Tank" encoded="no"/>
  <card name="Targeting Computer" type="upgrade" printings="JTL 171" cost="1" upgrade="+1/+1"
        aspects="aggression" traits="Item, Modification" encoded="no"/>
  <card name="Twin Laser Turret" type="upgrade" printings="JTL 172" cost="2" upgrade="+2/+2"
        aspects="aggression" traits="Modification, Weapon" encoded="no"/>
  <card name="Fight Fire With Fire" type="event" printings="JTL 173" cost="1" aspects="aggression"
        traits="Gambit" encoded="no"/>
  <card name="Hotshot Maneuver" type="event" printings="JTL 174" cost="1" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="System Shock" type="event" printings="JTL 175" cost="1" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Shoot Down" type="event" printings="JTL 176" cost="2" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Stay on Target" type="event" printings="JTL 177" cost="2" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Face Off" type="event" printings="JTL 178" cost="3" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Koiogran Turn" type="event" printings="JTL 179" cost="3" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Piercing Shot" type="event" printings="JTL 180" cost="3" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Planetary Bombardment" type="event" printings="JTL 181" cost="6"
        aspects="aggression" traits="Tactic" encoded="no"/>
  <card name="Rampart, Enjoy the Exit" type="unit" printings="JTL 182" cost="2" power="3" hp="3"
        arena="space" aspects="cunning villainy" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Zygerrian Starhopper" type="unit" printings="JTL 183" cost="2" power="2" hp="3"
        arena="space" aspects="cunning villainy" traits="Underworld, Vehicle, Fighter"
        encoded="no"/>
  <card name="Contracted Jumpmaster" type="unit" printings="JTL 184" cost="3" power="2" hp="4"
        arena="space" aspects="cunning villainy" traits="Underworld, Vehicle, Transport"
        keywords="Sentinel"/>
  <card name="Hound's Tooth, Reliable and Deadly" type="unit" printings="JTL 185" cost="3"
        power="4" hp="3" arena="space" aspects="cunning villainy"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Mist Hunter, The Findsman's Pursuit" type="unit" printings="JTL 186" cost="3"
        power="3" hp="4" arena="space" aspects="cunning villainy"
        traits="Underworld, Vehicle, Transport" unique="yes" encoded="no"/>
  <card name="Bossk, Hunt By Instinct" type="unit" printings="JTL 187" cost="4" power="4" hp="4"
        upgrade="+2/+2" arena="ground" aspects="cunning villainy"
        traits="Underworld, Bounty Hunter, Pilot" unique="yes" piloting="2 cunning villainy"
        encoded="no"/>
  <card name="Moff Gideon, I Know Everything" type="unit" printings="JTL 188" cost="4" power="5"
        hp="4" arena="ground" aspects="cunning villainy" traits="Imperial, Official" unique="yes"
        encoded="no"/>
  <card name="Boba Fett, Feared Bounty Hunter" type="unit" printings="JTL 189" cost="5" power="5"
        hp="4" upgrade="+2/+3" arena="ground" aspects="cunning villainy"
        traits="Underworld, Bounty Hunter, Pilot" unique="yes" keywords="Shielded"
        piloting="2 cunning villainy" encoded="no"/>
  <card name="Techno Union Transport" type="unit" printings="JTL 190" cost="5" power="4" hp="6"
        arena="space" aspects="cunning villainy" traits="Separatist, Vehicle, Transport"
        keywords="Shielded"/>
  <card name="Invincible, Naval Adversary" type="unit" printings="JTL 191" cost="6" power="6"
        hp="6" arena="space" aspects="cunning villainy" traits="Separatist, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="In Debt to Crimson Dawn" type="upgrade" printings="JTL 192" cost="2" upgrade="+0/+0"
        aspects="cunning villainy" traits="Condition" encoded="no"/>
  <card name="I Have You Now" type="event" printings="JTL 193" cost="1" aspects="cunning villainy"
        traits="Tactic" encoded="no"/>
  <card name="Heartless Tactics" type="event" printings="JTL 194" cost="2"
        aspects="cunning villainy" traits="Tactic" encoded="no"/>
  <card name="Cat and Mouse" type="event" printings="JTL 195" cost="3" aspects="cunning villainy"
        traits="Tactic" encoded="no"/>
  <card name="Dagger Squadron Pilot" type="unit" printings="JTL 196" cost="1" power="2" hp="1"
        upgrade="+2/+1" arena="ground" aspects="cunning heroism" traits="Rebel, Pilot"
        piloting="1 cunning heroism"/>
  <card name="Anakin Skywalker, I'll Try Spinning" type="unit" printings="JTL 197" cost="2"
        power="2" hp="3" upgrade="+2/+3" arena="ground" aspects="cunning heroism"
        traits="Force, Fringe, Pilot" unique="yes" piloting="2 cunning heroism" encoded="no"/>
  <card name="Fireball, An Explosion With Wings" type="unit" printings="JTL 198" cost="2"
        power="3" hp="3" arena="space" aspects="cunning heroism"
        traits="Resistance, Vehicle, Fighter" unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Blade Squadron B-Wing" type="unit" printings="JTL 199" cost="3" power="3" hp="3"
        arena="space" aspects="cunning heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Shuttle Tydirium, Fly Casual" type="unit" printings="JTL 200" cost="3" power="2"
        hp="4" arena="space" aspects="cunning heroism" traits="Rebel, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Ahsoka Tano, Chasing Whispers" type="unit" printings="JTL 201" cost="4" power="3"
        hp="5" arena="ground" aspects="cunning heroism" traits="Fringe, Force" unique="yes"
        encoded="no"/>
  <card name="Black Squadron Scout Wing" type="unit" printings="JTL 202" cost="5" power="4" hp="6"
        arena="space" aspects="cunning heroism" traits="Resistance, Vehicle, Fighter" encoded="no"/>
  <card name="Han Solo, Has His Moments" type="unit" printings="JTL 203" cost="5" power="4" hp="5"
        upgrade="+2/+3" arena="ground" aspects="cunning heroism" traits="Rebel, Pilot"
        unique="yes" keywords="Ambush" piloting="2 cunning heroism" encoded="no"/>
  <card name="Home One, On My Mark" type="unit" printings="JTL 204" cost="9" power="7" hp="8"
        arena="space" aspects="cunning heroism" traits="Rebel, Vehicle, Capital Ship" unique="yes"
        keywords="Ambush" encoded="no"/>
  <card name="Commence Patrol" type="event" printings="JTL 205" cost="1" aspects="cunning heroism"
        traits="Tactic" encoded="no"/>
  <card name="Fly Casual" type="event" printings="JTL 206" cost="1" aspects="cunning heroism"
        traits="Trick" encoded="no"/>
  <card name="Jam Communications" type="event" printings="JTL 207" cost="1"
        aspects="cunning heroism" traits="Trick" encoded="no"/>
  <card name="Never Tell Me the Odds" type="event" printings="JTL 208" cost="3"
        aspects="cunning heroism" traits="Gambit" encoded="no"/>
  <card name="It's a Trap" type="event" printings="JTL 209" cost="3" aspects="cunning heroism"
        traits="Gambit" encoded="no"/>
  <card name="The Mandalorian, Weathered Pilot" type="unit" printings="JTL 210" cost="5" power="5"
        hp="6" upgrade="+3/+1" arena="ground" aspects="cunning cunning"
        traits="Mandalorian, Bounty Hunter, Pilot" unique="yes" piloting="2 cunning" encoded="no"/>
  <card name="Independent Smuggler" type="unit" printings="JTL 211" cost="1" power="1" hp="1"
        upgrade="+1/+1" arena="ground" aspects="cunning" traits="Underworld, Pilot"
        keywords="Raid 1" piloting="1 cunning" encoded="no"/>
  <card name="Republic Y-Wing" type="unit" printings="JTL 212" cost="1" power="1" hp="3"
        arena="space" aspects="cunning" traits="Republic, Vehicle, Fighter"/>
  <card name="Sidon Ithano, The Crimson Corsair" type="unit" printings="JTL 213" cost="2"
        power="2" hp="2" upgrade="-2/-2" arena="ground" aspects="cunning"
        traits="Underworld, Pilot" unique="yes" encoded="no"/>
  <card name="X-34 Landspeeder" type="unit" printings="JTL 214" cost="2" power="2" hp="3"
        arena="ground" aspects="cunning" traits="Fringe, Vehicle, Speeder" keywords="Ambush"/>
  <card name="BoShek, Charismatic Smuggler" type="unit" printings="JTL 215" cost="3" power="3"
        hp="4" upgrade="+1/+2" arena="ground" aspects="cunning" traits="Fringe, Pilot"
        unique="yes" piloting="2 cunning" encoded="no"/>
  <card name="Contracted Hunter" type="unit" printings="JTL 216" cost="3" power="4" hp="4"
        arena="ground" aspects="cunning" traits="Underworld, Bounty Hunter" keywords="Ambush"
        encoded="no"/>
  <card name="Death Space Skirmisher" type="unit" printings="JTL 217" cost="3" power="3" hp="3"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Guerilla Soldier" type="unit" printings="JTL 218" cost="3" power="2" hp="3"
        arena="ground" aspects="cunning" traits="Fringe, Twi'lek, Trooper" encoded="no"/>
  <card name="Rafa Martez, Shrewd Sister" type="unit" printings="JTL 219" cost="3" power="3"
        hp="3" arena="ground" aspects="cunning" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Skyway Cloud Car" type="unit" printings="JTL 220" cost="3" power="3" hp="3"
        arena="ground" aspects="cunning" traits="Fringe, Vehicle, Fighter" encoded="no"/>
  <card name="Stolen AT-Hauler" type="unit" printings="JTL 221" cost="3" power="4" hp="5"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Transport" encoded="no"/>
  <card name="Kimogila Heavy Fighter" type="unit" printings="JTL 222" cost="4" power="3" hp="4"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Razor Crest, Ride For Hire" type="unit" printings="JTL 223" cost="4" power="3"
        hp="5" arena="space" aspects="cunning" traits="Mandalorian, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Shadowed Hover Tank" type="unit" printings="JTL 224" cost="4" power="5" hp="3"
        arena="ground" aspects="cunning" traits="Fringe, Vehicle, Tank" keywords="Sentinel"/>
  <card name="Corporate Light Cruiser" type="unit" printings="JTL 225" cost="6" power="4" hp="6"
        arena="space" aspects="cunning" traits="Fringe, Vehicle, Capital Ship"
        keywords="Ambush, Raid 1"/>
  <card name="Radiant VII, Ambassadors' Arrival" type="unit" printings="JTL 226" cost="7"
        power="5" hp="6" arena="space" aspects="cunning" traits="Republic, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Superheavy Ion Cannon" type="upgrade" printings="JTL 227" cost="2" upgrade="+0/+3"
        aspects="cunning" traits="Modification, Weapon" encoded="no"/>
  <card name="Barrel Roll" type="event" printings="JTL 228" cost="1" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Diversion" type="event" printings="JTL 229" cost="1" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="Electromagnetic Pulse" type="event" printings="JTL 230" cost="1" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Punch It" type="event" printings="JTL 231" cost="1" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Jump to Lightspeed" type="event" printings="JTL 232" cost="2" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="Sweep the Area" type="event" printings="JTL 233" cost="3" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Torpedo Barrage" type="event" printings="JTL 234" cost="3" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Commandeer" type="event" printings="JTL 235" cost="5" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Indoctrinated Conscript" type="unit" printings="JTL 236" cost="1" power="1" hp="2"
        upgrade="+1/+2" arena="ground" aspects="villainy" traits="First Order, Pilot"
        piloting="1 villainy"/>
  <card name="TIE Bomber" type="unit" printings="JTL 237" cost="2" power="0" hp="4" arena="space"
        aspects="villainy" traits="Imperial, Vehicle, Fighter" encoded="no"/>
  <card name="Sith Trooper" type="unit" printings="JTL 238" cost="3" power="3" hp="3"
        arena="ground" aspects="villainy" traits="First Order, Sith, Trooper" encoded="no"/>
  <card name="TIE Dagger Vanguard" type="unit" printings="JTL 239" cost="3" power="2" hp="2"
        arena="space" aspects="villainy" traits="First Order, Sith, Vehicle, Fighter" encoded="no"/>
  <card name="Fett's Firespray, Feared Silhouette" type="unit" printings="JTL 240" cost="4"
        power="4" hp="4" arena="space" aspects="villainy" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Rogue-class Starfighter" type="unit" printings="JTL 241" cost="4" power="4" hp="3"
        arena="space" aspects="villainy" traits="Separatist, Vehicle, Fighter" keywords="Sentinel"/>
  <card name="Shuttle ST-149, Under Krennic's Authority" type="unit" printings="JTL 242" cost="4"
        power="3" hp="4" arena="space" aspects="villainy" traits="Imperial, Vehicle, Transport"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Quasar TIE Carrier" type="unit" printings="JTL 243" cost="6" power="5" hp="7"
        arena="space" aspects="villainy" traits="Imperial, Vehicle, Capital Ship" encoded="no"/>
  <card name="There Is No Escape" type="event" printings="JTL 244" cost="2" aspects="villainy"
        traits="Tactic" encoded="no"/>
  <card name="R2-D2, Artooooooooo!" type="unit" printings="JTL 245" cost="1" power="1" hp="4"
        upgrade="+1/+1" arena="ground" aspects="heroism" traits="Rebel, Droid, Pilot" unique="yes"
        piloting="0 heroism" encoded="no"/>
  <card name="Hopeful Volunteer" type="unit" printings="JTL 246" cost="2" power="1" hp="3"
        upgrade="+1/+3" arena="ground" aspects="heroism" traits="Rebel, Pilot"
        piloting="2 heroism"/>
  <card name="Resistance X-Wing" type="unit" printings="JTL 247" cost="2" power="2" hp="2"
        arena="space" aspects="heroism" traits="Resistance, Vehicle, Fighter" encoded="no"/>
  <card name="Dilapidated Ski Speeder" type="unit" printings="JTL 248" cost="3" power="3" hp="7"
        arena="ground" aspects="heroism" traits="Resistance, Vehicle, Speeder" encoded="no"/>
  <card name="Millennium Falcon, Get Out And Push" type="unit" printings="JTL 249" cost="3"
        power="3" hp="4" arena="space" aspects="heroism" traits="Rebel, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Sabine's Masterpiece, Crazy Colorful" type="unit" printings="JTL 250" cost="3"
        power="3" hp="3" arena="space" aspects="heroism" traits="Rebel, Vehicle, Fighter, Spectre"
        unique="yes" encoded="no"/>
  <card name="Jedi Light Cruiser" type="unit" printings="JTL 251" cost="6" power="6" hp="7"
        arena="space" aspects="heroism" traits="Jedi, Republic, Vehicle, Capital Ship"/>
  <card name="Tantive IV, Fleeing the Empire" type="unit" printings="JTL 252" cost="7" power="5"
        hp="7" arena="space" aspects="heroism" traits="Rebel, Vehicle, Capital Ship" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Coordinated Front" type="event" printings="JTL 253" cost="2" aspects="heroism"
        traits="Plan" encoded="no"/>
  <card name="Dedicated Wingmen" type="event" printings="JTL 254" cost="4" aspects="heroism"
        traits="Supply" encoded="no"/>
  <card name="Sullustan Spacer" type="unit" printings="JTL 255" cost="1" power="1" hp="1"
        upgrade="+1/+1" arena="ground" traits="Fringe, Pilot" piloting="1"/>
  <card name="Swarming Vulture Droid" type="unit" printings="JTL 256" cost="2" power="2" hp="2"
        arena="space" traits="Separatist, Droid, Vehicle, Fighter" encoded="no"/>
  <card name="Flanking Fang Fighter" type="unit" printings="JTL 257" cost="3" power="2" hp="3"
        arena="space" traits="Mandalorian, Vehicle, Fighter" encoded="no"/>
  <card name="Retrofitted Airspeeder" type="unit" printings="JTL 259" cost="5" power="3" hp="6"
        arena="ground" traits="Vehicle, Speeder" keywords="Ambush" encoded="no"/>
  <card name="Death Star Plans" type="upgrade" printings="JTL 260" cost="2" upgrade="+0/+0"
        traits="Item" encoded="no"/>
  <card name="Attack Run" type="event" printings="JTL 261" cost="1" traits="Tactic" encoded="no"/>
  <card name="Evasive Maneuver" type="event" printings="JTL 262" cost="2" traits="Trick"
        encoded="no"/>
  <card name="TIE Fighter" type="token unit" printings="JTL T1" cost="0" power="1" hp="1"
        arena="space" aspects="villainy" traits="Vehicle, Fighter"/>
  <card name="X-Wing" type="token unit" printings="JTL T2" cost="0" power="2" hp="2" arena="space"
        aspects="heroism" traits="Vehicle, Fighter"/>
</cards>
