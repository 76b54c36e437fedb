<?xml version="1.0" encoding="UTF-8"?>
<cards game="swu">
  <card name="The Armorer, Steel Shapes Us" type="leader" printings="ASH 1" cost="5" power="4"
        hp="6" arena="ground" aspects="vigilance command" traits="Mandalorian" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Fennec Shand, Ready for War" type="leader" printings="ASH 2" cost="4" power="3"
        hp="4" arena="ground" aspects="aggression cunning" traits="Underworld" unique="yes"
        keywords="Saboteur" encoded="no">
    <ability>epic: if(count(resource) ge 4) deploy</ability>
  </card>
  <card name="Baylan Skoll, Power Beyond Dream" type="leader" printings="ASH 3" cost="5" power="4"
        hp="6" arena="ground" aspects="vigilance villainy" traits="Force" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Grand Admiral Thrawn, Victory is Mine" type="leader" printings="ASH 4" cost="8"
        power="5" hp="8" arena="ground" aspects="vigilance villainy" traits="Imperial, Official"
        unique="yes" keywords="Restore 2" encoded="no">
    <ability>epic: if(count(resource) ge 8) deploy</ability>
  </card>
  <card name="Luke Skywalker, I Can Save Him" type="leader" printings="ASH 5" cost="7" power="6"
        hp="7" arena="ground" aspects="vigilance heroism" traits="Force, Jedi, Rebel" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Sabine Wren, Bargaining on Belief" type="leader" printings="ASH 6" cost="5"
        power="3" hp="5" arena="ground" aspects="vigilance heroism"
        traits="Jedi, Mandalorian, Spectre" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Grand Admiral Sloane, Holding the Empire Together" type="leader" printings="ASH 7"
        cost="5" power="4" hp="5" arena="ground" aspects="command villainy"
        traits="Imperial, Official" unique="yes" keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Moff Gideon, Indomitable Warlord" type="leader" printings="ASH 8" cost="7" power="5"
        hp="8" arena="ground" aspects="command villainy" traits="Imperial, Official" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Ahsoka Tano, Trust in the Force" type="leader" printings="ASH 9" cost="6" power="5"
        hp="6" arena="ground" aspects="command heroism" traits="Force, Jedi" unique="yes"
        keywords="Support" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Bo-Katan Kryze, Reclaiming Mandalore" type="leader" printings="ASH 10" cost="10"
        power="4" hp="7" arena="ground" aspects="command heroism" traits="Mandalorian"
        unique="yes" encoded="no"/>
  <card name="Cad Bane, Still Faster than You" type="leader" printings="ASH 11" cost="6" power="4"
        hp="7" arena="ground" aspects="aggression villainy" traits="Underworld, Bounty Hunter"
        unique="yes" keywords="Overwhelm" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Vane, Quarrelsome Pirate" type="leader" printings="ASH 12" cost="5" power="3" hp="6"
        arena="ground" aspects="aggression villainy" traits="Underworld" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="Ezra Bridger, It's Now or Never" type="leader" printings="ASH 13" cost="5" power="3"
        hp="6" arena="ground" aspects="aggression heroism" traits="Force, Jedi, Rebel, Spectre"
        unique="yes" keywords="Saboteur" encoded="no">
    <ability>epic: if(count(resource) ge 5) deploy</ability>
  </card>
  <card name="The Mandalorian, We Can't Keep Running" type="leader" printings="ASH 14" cost="6"
        power="4" hp="6" arena="ground" aspects="aggression heroism" traits="Mandalorian"
        unique="yes" keywords="Support" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Emperor Palpatine, According to My Design" type="leader" printings="ASH 15" cost="7"
        power="4" hp="8" arena="ground" aspects="cunning villainy"
        traits="Force, Imperial, Sith, Official" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 7) deploy</ability>
  </card>
  <card name="Shin Hati, Eager Adversary" type="leader" printings="ASH 16" cost="6" power="4"
        hp="6" arena="ground" aspects="cunning villainy" traits="Force" unique="yes" encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Greef Karga, Gracious Magistrate" type="leader" printings="ASH 17" cost="6"
        power="4" hp="7" arena="ground" aspects="cunning heroism" traits="Official" unique="yes"
        encoded="no">
    <ability>epic: if(count(resource) ge 6) deploy</ability>
  </card>
  <card name="Grogu, Charming Companion" type="leader" printings="ASH 18" cost="4" power="0"
        hp="3" arena="ground" aspects="cunning heroism" traits="Force" unique="yes" encoded="no"/>
  <card name="Fortress of the Great Mothers" type="base" printings="ASH 19" hp="30"
        aspects="vigilance" traits="Peridea"/>
  <card name="Nevarro City, Restored" title="Nevarro City, Restored" type="base"
        printings="ASH 20" hp="30" aspects="vigilance" traits="Nevarro"/>
  <card name="Emperor's Throne Room" type="base" printings="ASH 21" hp="30" aspects="command"
        traits="Death Star"/>
  <card name="Kryze Castle" type="base" printings="ASH 22" hp="30" aspects="command"
        traits="Kalevala"/>
  <card name="Ancient Henge" type="base" printings="ASH 23" hp="30" aspects="aggression"
        traits="Seatos"/>
  <card name="Dragonsnake Bog" type="base" printings="ASH 24" hp="30" aspects="aggression"
        traits="Dagobah"/>
  <card name="Emperor's Observatory" type="base" printings="ASH 25" hp="30" aspects="cunning"
        traits="Pillio"/>
  <card name="Freetown" type="base" printings="ASH 26" hp="30" aspects="cunning" traits="Tatooine"/>
  <card name="Enoch, Solemn Servant" type="unit" printings="ASH 27" cost="4" power="4" hp="5"
        arena="ground" aspects="vigilance command villainy" traits="Imperial, Trooper"
        unique="yes" encoded="no"/>
  <card name="Paz Vizsla, For a Brighter Future" type="unit" printings="ASH 28" cost="5" power="4"
        hp="7" arena="ground" aspects="vigilance command heroism" traits="Mandalorian"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Scorpenek Annihilator Droid" type="unit" printings="ASH 29" cost="6" power="5"
        hp="5" arena="ground" aspects="vigilance command" traits="Underworld, Droid"
        keywords="Sentinel, Shielded, Overwhelm"/>
  <card name="Marrok, Mysterious Warrior" type="unit" printings="ASH 30" cost="3" power="2" hp="6"
        arena="ground" aspects="vigilance aggression villainy" traits="Force, Inquisitor"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Hera Syndulla, Renegade General" type="unit" printings="ASH 31" cost="3" power="3"
        hp="4" arena="ground" aspects="vigilance aggression heroism"
        traits="New Republic, Twi'lek, Spectre" unique="yes" encoded="no"/>
  <card name="Rancor Keeper" type="unit" printings="ASH 32" cost="2" power="2" hp="4"
        arena="ground" aspects="vigilance aggression" traits="Underworld" encoded="no"/>
  <card name="Grand Admiral Thrawn, Orchestrating His Return" type="unit" printings="ASH 33"
        cost="7" power="5" hp="7" arena="ground" aspects="command aggression villainy"
        traits="Imperial, Official" unique="yes" keywords="Support" encoded="no"/>
  <card name="Wicket, Yub Nub!" type="unit" printings="ASH 34" cost="1" power="3" hp="3"
        arena="ground" aspects="command aggression heroism" traits="Ewok" unique="yes"
        keywords="Saboteur" encoded="no"/>
  <card name="Tatooine Repulsor Train" type="unit" printings="ASH 35" cost="7" power="8" hp="7"
        arena="ground" aspects="command aggression" traits="Underworld, Vehicle, Speeder"
        encoded="no"/>
  <card name="Rukh, From the Shadows" type="unit" printings="ASH 36" cost="3" power="1" hp="5"
        arena="ground" aspects="command cunning villainy" traits="Imperial" unique="yes"
        keywords="Support" encoded="no"/>
  <card name="Red Leader, Strike the Reactor" type="unit" printings="ASH 37" cost="7" power="6"
        hp="6" arena="space" aspects="command cunning heroism" traits="Rebel, Vehicle, Fighter"
        unique="yes" keywords="Support" encoded="no"/>
  <card name="Purrgil Ultra" type="unit" printings="ASH 38" cost="8" power="6" hp="10"
        arena="space" aspects="command cunning" traits="Creature" encoded="no"/>
  <card name="Baylan Skoll, Fallen Jedi" type="unit" printings="ASH 39" cost="6" power="6" hp="6"
        arena="ground" aspects="aggression cunning villainy" traits="Force" unique="yes"
        keywords="Overwhelm" encoded="no"/>
  <card name="Poe Dameron, I'll Come Back For You" type="unit" printings="ASH 40" cost="2"
        power="3" hp="3" arena="ground" aspects="aggression cunning heroism" traits="Resistance"
        unique="yes" encoded="no"/>
  <card name="Outcast, Mercenary Starship" type="unit" printings="ASH 41" cost="2" power="1"
        hp="4" arena="space" aspects="aggression cunning" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Jabba the Hutt, Eminence of Tatooine" type="unit" printings="ASH 42" cost="4"
        power="2" hp="6" arena="ground" aspects="cunning vigilance villainy"
        traits="Underworld, Hutt" unique="yes" keywords="Restore 2" encoded="no"/>
  <card name="Corona Four, Justice for Alderaan" type="unit" printings="ASH 43" cost="2" power="2"
        hp="3" arena="space" aspects="cunning vigilance heroism" traits="Rebel, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Barriss Offee, Redeeming Herself" type="unit" printings="ASH 44" cost="3" power="3"
        hp="4" arena="ground" aspects="cunning vigilance" traits="Force, Fringe" unique="yes"
        encoded="no"/>
  <card name="Reanimated Night Trooper" type="unit" printings="ASH 45" cost="1" power="2" hp="2"
        arena="ground" aspects="vigilance villainy" traits="Imperial, Night, Undead, Trooper"
        encoded="no"/>
  <card name="Scion Shuttle, At Morgan's Bidding" type="unit" printings="ASH 46" cost="2"
        power="1" hp="3" arena="space" aspects="vigilance villainy"
        traits="Imperial, Vehicle, Transport" unique="yes" keywords="Support" encoded="no"/>
  <card name="Gar Saxon, Coveting Power" type="unit" printings="ASH 47" cost="3" power="3" hp="4"
        arena="ground" aspects="vigilance villainy" traits="Mandalorian, Trooper" unique="yes"
        encoded="no"/>
  <card name="Imperial Armored Commando" type="unit" printings="ASH 48" cost="4" power="4" hp="3"
        arena="ground" aspects="vigilance villainy" traits="Imperial, Trooper"
        keywords="Sentinel, Shielded"/>
  <card name="Shin Hati, Going Somewhere?" type="unit" printings="ASH 49" cost="5" power="6"
        hp="6" arena="ground" aspects="vigilance villainy" traits="Force" unique="yes"
        encoded="no"/>
  <card name="Morgan Elsbeth, Life Abandoned" type="unit" printings="ASH 50" cost="6" power="5"
        hp="6" arena="ground" aspects="vigilance villainy" traits="Force, Night" unique="yes"
        keywords="Support" encoded="no"/>
  <card name="Reinforcing Light Cruiser" type="unit" printings="ASH 51" cost="6" power="5" hp="5"
        arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        keywords="Restore 1" encoded="no"/>
  <card name="Chimaera, A Frightening Reality" type="unit" printings="ASH 52" cost="7" power="6"
        hp="6" arena="space" aspects="vigilance villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" encoded="no"/>
  <card name="Pre Vizsla, Strong-Willed Ruler" type="unit" printings="ASH 53" cost="8" power="6"
        hp="6" arena="ground" aspects="vigilance villainy" traits="Mandalorian, Official"
        unique="yes" encoded="no"/>
  <card name="Pointless to Resist" type="upgrade" printings="ASH 54" cost="1" upgrade="+0/+0"
        aspects="vigilance villainy" traits="Condition" encoded="no"/>
  <card name="Blade of Talzin, A Gift of Shadows" type="upgrade" printings="ASH 55" cost="2"
        upgrade="+2/+1" aspects="vigilance villainy" traits="Night, Item, Weapon" unique="yes"
        encoded="no"/>
  <card name="Huyang, Your Aptitude Falls Short" type="unit" printings="ASH 56" cost="2" power="2"
        hp="4" arena="ground" aspects="vigilance heroism" traits="Jedi, Droid" unique="yes"
        encoded="no"/>
  <card name="Lothal E-Wing" type="unit" printings="ASH 57" cost="2" power="2" hp="3"
        arena="space" aspects="vigilance heroism" traits="New Republic, Vehicle, Fighter"
        encoded="no"/>
  <card name="Duchess's Protector" type="unit" printings="ASH 58" cost="3" power="2" hp="3"
        arena="ground" aspects="vigilance heroism" traits="Mandalorian" encoded="no"/>
  <card name="Leia Organa, Vigilant for Danger" type="unit" printings="ASH 59" cost="3" power="3"
        hp="4" arena="ground" aspects="vigilance heroism" traits="Rebel, Official" unique="yes"
        keywords="Support" encoded="no"/>
  <card name="Cobb Vanth, Let Me Handle This" type="unit" printings="ASH 60" cost="4" power="2"
        hp="6" arena="ground" aspects="vigilance heroism" traits="Official" unique="yes"
        keywords="Grit" encoded="no"/>
  <card name="Strike Team Vanguard" type="unit" printings="ASH 61" cost="4" power="5" hp="5"
        arena="ground" aspects="vigilance heroism" traits="Rebel, Trooper"/>
  <card name="The Mandalorian, Devoted Rescuer" type="unit" printings="ASH 62" cost="4" power="5"
        hp="4" arena="ground" aspects="vigilance heroism" traits="Mandalorian" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Bo-Katan's Gauntlet, Reinforce from Above" type="unit" printings="ASH 63" cost="5"
        power="4" hp="5" arena="space" aspects="vigilance heroism"
        traits="Mandalorian, Vehicle, Transport" unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="The Armorer, Secrecy is Our Survival" type="unit" printings="ASH 64" cost="6"
        power="5" hp="5" arena="ground" aspects="vigilance heroism" traits="Mandalorian"
        unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Home One, Heart of the Fleet" type="unit" printings="ASH 65" cost="8" power="7"
        hp="10" arena="space" aspects="vigilance heroism" traits="Rebel, Vehicle, Capital Ship"
        unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Luke's Jedi Lightsaber, Constructed by Hand" type="upgrade" printings="ASH 66"
        cost="3" upgrade="+3/+3" aspects="vigilance heroism" traits="Item, Weapon, Lightsaber"
        unique="yes" encoded="no"/>
  <card name="Get Lost" type="event" printings="ASH 67" cost="4" aspects="vigilance heroism"
        traits="Tactic" encoded="no"/>
  <card name="Domesticated Loth-Cat" type="unit" printings="ASH 68" cost="1" power="1" hp="3"
        arena="ground" aspects="vigilance" traits="Creature" encoded="no"/>
  <card name="Noti Nomad" type="unit" printings="ASH 69" cost="1" power="1" hp="2" arena="ground"
        aspects="vigilance" traits="Fringe" keywords="Shielded"/>
  <card name="At Attin Safety Droid" type="unit" printings="ASH 70" cost="2" power="1" hp="4"
        arena="ground" aspects="vigilance" traits="Republic, Droid" encoded="no"/>
  <card name="Battered Haulcraft" type="unit" printings="ASH 71" cost="2" power="2" hp="3"
        arena="space" aspects="vigilance" traits="Vehicle, Transport" encoded="no"/>
  <card name="Doctor Pershing, Dedicated to Research" type="unit" printings="ASH 72" cost="2"
        power="0" hp="4" arena="ground" aspects="vigilance" traits="New Republic" unique="yes"
        keywords="Support" encoded="no"/>
  <card name="Palace Chef Droid" type="unit" printings="ASH 73" cost="2" power="0" hp="3"
        arena="ground" aspects="vigilance" traits="Underworld, Droid" keywords="Sentinel"
        encoded="no"/>
  <card name="Mos Eisley Modifier" type="unit" printings="ASH 74" cost="3" power="1" hp="4"
        arena="ground" aspects="vigilance" traits="Fringe" keywords="Support, Grit"/>
  <card name="Pit Droid Team" type="unit" printings="ASH 75" cost="3" power="3" hp="3"
        arena="ground" aspects="vigilance" traits="Droid" encoded="no"/>
  <card name="Remnant Official" type="unit" printings="ASH 76" cost="3" power="3" hp="3"
        arena="ground" aspects="vigilance" traits="Imperial, Official" keywords="Restore 2"/>
  <card name="Ryder Azadi, Restored Governor" type="unit" printings="ASH 77" cost="3" power="2"
        hp="5" arena="ground" aspects="vigilance" traits="New Republic, Official" unique="yes"
        keywords="Restore 1" encoded="no"/>
  <card name="B-Wing Rearguard" type="unit" printings="ASH 78" cost="4" power="3" hp="5"
        arena="space" aspects="vigilance" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Koska Reeves, Warrior of Mandalore" type="unit" printings="ASH 79" cost="4"
        power="4" hp="4" arena="ground" aspects="vigilance" traits="Mandalorian" unique="yes"
        encoded="no"/>
  <card name="Covert Believers" type="unit" printings="ASH 80" cost="5" power="4" hp="5"
        arena="ground" aspects="vigilance" traits="Mandalorian" encoded="no"/>
  <card name="Nebulon-C Frigate" type="unit" printings="ASH 81" cost="5" power="3" hp="6"
        arena="ground" aspects="vigilance" traits="New Republic, Vehicle, Capital Ship"
        encoded="no"/>
  <card name="Trexler Armored Marauder" type="unit" printings="ASH 82" cost="6" power="5" hp="6"
        arena="ground" aspects="vigilance" traits="Imperial, Vehicle, Tank" keywords="Grit"
        encoded="no"/>
  <card name="Summa-verminoth" type="unit" printings="ASH 83" cost="12" power="15" hp="15"
        arena="space" aspects="vigilance" traits="Creature" keywords="Sentinel" encoded="no"/>
  <card name="Arcana Star Map, Path to Peridea" type="upgrade" printings="ASH 84" cost="1"
        upgrade="+0/+3" aspects="vigilance" traits="Item" unique="yes" encoded="no"/>
  <card name="Grav Charge" type="upgrade" printings="ASH 85" cost="1" upgrade="+0/+0"
        aspects="vigilance" traits="Condition, Item, Weapon" encoded="no"/>
  <card name="Durasteel Plating" type="upgrade" printings="ASH 86" cost="2" upgrade="+1/+1"
        aspects="vigilance" traits="Armor" encoded="no"/>
  <card name="Cybernetic Enhancements" type="upgrade" printings="ASH 87" cost="3" upgrade="+2/+2"
        aspects="vigilance" traits="Modification" encoded="no"/>
  <card name="The Conflict Within" type="upgrade" printings="ASH 88" cost="3" upgrade="+0/+0"
        aspects="vigilance" traits="Condition" encoded="no"/>
  <card name="Perseverance" type="event" printings="ASH 89" cost="2" aspects="vigilance"
        traits="Innate" encoded="no"/>
  <card name="Reforge" type="event" printings="ASH 90" cost="2" aspects="vigilance"
        traits="Supply" encoded="no"/>
  <card name="Buy Time" type="event" printings="ASH 91" cost="3" aspects="vigilance"
        traits="Tactic" encoded="no"/>
  <card name="Foundling Rescue" type="event" printings="ASH 92" cost="4" aspects="vigilance"
        traits="Plan" encoded="no"/>
  <card name="Captain Pellaeon, Plotting from the Shadows" type="unit" printings="ASH 93" cost="2"
        power="2" hp="4" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="Moff Jerjerrod, We Shall Redouble Our Efforts" type="unit" printings="ASH 94"
        cost="2" power="1" hp="3" arena="ground" aspects="command villainy"
        traits="Imperial, Official" unique="yes" encoded="no"/>
  <card name="Remnant Interceptor" type="unit" printings="ASH 95" cost="2" power="2" hp="2"
        arena="space" aspects="command villainy" traits="Imperial, Vehicle, Fighter"
        keywords="Support, Restore 1"/>
  <card name="Forest Patroller" type="unit" printings="ASH 96" cost="3" power="3" hp="4"
        arena="ground" aspects="command villainy" traits="Imperial, Trooper"
        keywords="Overwhelm, Restore 1"/>
  <card name="Moff Gideon, Remnant Commander" type="unit" printings="ASH 97" cost="3" power="2"
        hp="5" arena="ground" aspects="command villainy" traits="Imperial, Official" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="AT-ST Raider" type="unit" printings="ASH 98" cost="4" power="4" hp="5"
        arena="ground" aspects="command villainy" traits="Vehicle, Walker" encoded="no"/>
  <card name="Gozanti Assault Carrier" type="unit" printings="ASH 99" cost="5" power="4" hp="6"
        arena="space" aspects="command villainy" traits="Imperial, Vehicle, Capital Ship"
        keywords="Support" encoded="no"/>
  <card name="Gallius Rax, Counselor to the Empire" type="unit" printings="ASH 100" cost="6"
        power="4" hp="7" arena="ground" aspects="command villainy" traits="Imperial, Official"
        unique="yes" encoded="no"/>
  <card name="The Great Mothers, With Strange Magicks" type="unit" printings="ASH 101" cost="7"
        power="6" hp="7" arena="ground" aspects="command villainy" traits="Force, Night"
        unique="yes" keywords="Support" encoded="no"/>
  <card name="Ravager, Final Imperial Command" type="unit" printings="ASH 102" cost="9" power="8"
        hp="10" arena="space" aspects="command villainy" traits="Imperial, Vehicle, Capital Ship"
        unique="yes" keywords="Restore 2" encoded="no"/>
  <card name="Long Live the Empire" type="event" printings="ASH 103" cost="2"
        aspects="command villainy" traits="Imperial" encoded="no"/>
  <card name="Dathomiri Magicks" type="event" printings="ASH 104" cost="6"
        aspects="command villainy" traits="Force" encoded="no"/>
  <card name="Bo-Katan Kryze, For All of Mandalore" type="unit" printings="ASH 105" cost="2"
        power="2" hp="4" arena="ground" aspects="command heroism" traits="Mandalorian"
        unique="yes" encoded="no"/>
  <card name="Pathfinder Sergeant" type="unit" printings="ASH 106" cost="2" power="2" hp="3"
        arena="ground" aspects="command heroism" traits="Rebel, Trooper"
        keywords="Ambush, Restore 1"/>
  <card name="Clan Wren Loyalist" type="unit" printings="ASH 107" cost="3" power="3" hp="2"
        arena="ground" aspects="command heroism" traits="Mandalorian, Trooper" encoded="no"/>
  <card name="Crix Madine, Strike Team Strategist" type="unit" printings="ASH 108" cost="3"
        power="3" hp="2" arena="ground" aspects="command heroism" traits="Rebel, Official"
        unique="yes" encoded="no"/>
  <card name="T-6 Shuttle 1974, With a Mentor's Dedication" type="unit" printings="ASH 109"
        cost="4" power="2" hp="6" arena="space" aspects="command heroism"
        traits="Jedi, Vehicle, Transport" unique="yes" keywords="Sentinel" encoded="no"/>
  <card name="Admiral Ackbar, Assume Attack Coordinates" type="unit" printings="ASH 110" cost="5"
        power="6" hp="6" arena="ground" aspects="command heroism" traits="Rebel, Official"
        unique="yes" encoded="no"/>
  <card name="Children of the Watch" type="unit" printings="ASH 111" cost="6" power="3" hp="3"
        arena="ground" aspects="command heroism" traits="Mandalorian" encoded="no"/>
  <card name="Luke Skywalker, Answering the Call" type="unit" printings="ASH 112" cost="6"
        power="5" hp="5" arena="ground" aspects="command heroism" traits="Force, Jedi"
        unique="yes" keywords="Restore 1" encoded="no"/>
  <card name="Mandalorian Flagship, Captured from the Empire" type="unit" printings="ASH 113"
        cost="7" power="4" hp="8" arena="space" aspects="command heroism"
        traits="Mandalorian, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Sabine's Lightsaber, Not Alone" type="upgrade" printings="ASH 114" cost="2"
        upgrade="+2/+2" aspects="command heroism" traits="Item, Weapon, Lightsaber" unique="yes"
        encoded="no"/>
  <card name="The Student Guides the Master" type="event" printings="ASH 115" cost="1"
        aspects="command heroism" traits="Learned" encoded="no"/>
  <card name="Ant Droid" type="unit" printings="ASH 116" cost="1" power="1" hp="2" arena="ground"
        aspects="command" traits="Droid" encoded="no"/>
  <card name="Outland Protector" type="unit" printings="ASH 117" cost="1" power="1" hp="2"
        arena="space" aspects="command" traits="Imperial, Vehicle, Fighter" keywords="Sentinel"/>
  <card name="8D8, Daimyo's Majordomo" type="unit" printings="ASH 118" cost="2" power="1" hp="4"
        arena="ground" aspects="command" traits="Underworld, Droid" unique="yes" keywords="Hidden"
        encoded="no"/>
  <card name="Greef Karga, Introductions are in Order" type="unit" printings="ASH 119" cost="2"
        power="2" hp="3" arena="ground" aspects="command" traits="Official" unique="yes"
        encoded="no"/>
  <card name="Warrior of Clan Kryze" type="unit" printings="ASH 120" cost="2" power="2" hp="3"
        arena="ground" aspects="command" traits="Mandalorian, Trooper" encoded="no"/>
  <card name="Blurrg" type="unit" printings="ASH 121" cost="3" power="3" hp="4" arena="ground"
        aspects="command" traits="Creature" keywords="Support, Overwhelm"/>
  <card name="Lang, Arrogant Mercenary" type="unit" printings="ASH 123" cost="3" power="2" hp="5"
        arena="ground" aspects="command" traits="Fringe" unique="yes" encoded="no"/>
  <card name="Protectorate Fighter" type="unit" printings="ASH 124" cost="3" power="2" hp="1"
        arena="space" aspects="command" traits="Mandalorian, Vehicle, Fighter" encoded="no"/>
  <card name="Stolen Eta Shuttle" type="unit" printings="ASH 125" cost="4" power="3" hp="5"
        arena="space" aspects="command" traits="Vehicle, Transport" keywords="Hidden" encoded="no"/>
  <card name="Survivors' Langskib" type="unit" printings="ASH 126" cost="4" power="4" hp="4"
        arena="ground" aspects="command" traits="Mandalorian, Vehicle, Speeder"
        keywords="Sentinel"/>
  <card name="The Twins, We Don't Want War" type="unit" printings="ASH 127" cost="4" power="2"
        hp="7" arena="ground" aspects="command" traits="Underworld, Hutt" unique="yes"
        encoded="no"/>
  <card name="Bothan-5, New Republic Prison Ship" type="unit" printings="ASH 128" cost="5"
        power="4" hp="5" arena="space" aspects="command" traits="New Republic, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Defenders of the Forest" type="unit" printings="ASH 129" cost="5" power="5" hp="3"
        arena="ground" aspects="command" traits="Ewok" keywords="Ambush, Overwhelm"/>
  <card name="Fang Fighter Squadron" type="unit" printings="ASH 130" cost="5" power="5" hp="5"
        arena="space" aspects="command" traits="Mandalorian, Vehicle, Transport"
        keywords="Support"/>
  <card name="Dinosaur Turtle" type="unit" printings="ASH 131" cost="6" power="7" hp="7"
        arena="ground" aspects="command" traits="Creature"/>
  <card name="Queen Soruna, Willing to Fight" type="unit" printings="ASH 132" cost="6" power="5"
        hp="7" arena="ground" aspects="command" traits="Naboo, Official" unique="yes" encoded="no"/>
  <card name="Trask Walker" type="unit" printings="ASH 133" cost="8" power="5" hp="9"
        arena="ground" aspects="command" traits="Vehicle, Walker" encoded="no"/>
  <card name="Warrior's Legacy" type="upgrade" printings="ASH 134" cost="3" upgrade="+2/+1"
        aspects="command" traits="Learned" encoded="no"/>
  <card name="The Darksaber, Icon of Leadership" type="upgrade" printings="ASH 135" cost="4"
        upgrade="+4/+2" aspects="command" traits="Mandalorian, Item, Weapon" unique="yes"
        encoded="no"/>
  <card name="Display of Strength" type="event" printings="ASH 136" cost="2" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Wipe Them Out" type="event" printings="ASH 137" cost="2" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Turning the Tide" type="event" printings="ASH 138" cost="3" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Hold Them Off" type="event" printings="ASH 139" cost="4" aspects="command"
        traits="Tactic" encoded="no"/>
  <card name="Stronger Together" type="event" printings="ASH 140" cost="4" aspects="command"
        traits="Learned" encoded="no"/>
  <card name="TIE Striker" type="unit" printings="ASH 141" cost="1" power="2" hp="1" arena="space"
        aspects="aggression villainy" traits="Imperial, Vehicle, Fighter" keywords="Saboteur"/>
  <card name="Mortar Trooper" type="unit" printings="ASH 142" cost="2" power="1" hp="4"
        arena="ground" aspects="aggression villainy" traits="Imperial, Trooper" encoded="no"/>
  <card name="Tempest Lieutenant" type="unit" printings="ASH 143" cost="2" power="3" hp="2"
        arena="ground" aspects="aggression villainy" traits="Imperial, Trooper"
        keywords="Overwhelm"/>
  <card name="Vane's Snub Fighter, Brash and Proud" type="unit" printings="ASH 144" cost="3"
        power="2" hp="4" arena="space" aspects="aggression villainy"
        traits="Underworld, Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Praetorian Elite" type="unit" printings="ASH 145" cost="4" power="5" hp="4"
        arena="ground" aspects="aggression villainy" traits="Imperial" keywords="Grit"/>
  <card name="Justifier, Relentless" type="unit" printings="ASH 146" cost="5" power="4" hp="5"
        arena="space" aspects="aggression villainy" traits="Underworld, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="The Cyborg Mech, Mysterious Threat" type="unit" printings="ASH 147" cost="6"
        power="3" hp="7" arena="ground" aspects="aggression villainy" traits="Fringe" unique="yes"
        keywords="Grit" encoded="no"/>
  <card name="Ninth Sister, Hulking Inquisitor" type="unit" printings="ASH 148" cost="7" power="8"
        hp="7" arena="ground" aspects="aggression villainy" traits="Force, Imperial, Inquisitor"
        unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Eviscerator, Burn Them Away" type="unit" printings="ASH 149" cost="8" power="9"
        hp="7" arena="space" aspects="aggression villainy"
        traits="Imperial, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Deadly Vulnerability" type="upgrade" printings="ASH 150" cost="1" upgrade="+0/+0"
        aspects="aggression villainy" traits="Condition" encoded="no"/>
  <card name="Operation Cinder" type="event" printings="ASH 151" cost="6"
        aspects="aggression villainy" traits="Disaster, Plan" encoded="no"/>
  <card name="Green Leader, Crynyd's Sacrifice" type="unit" printings="ASH 153" cost="2" power="3"
        hp="1" arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Honorable Nite Owl" type="unit" printings="ASH 154" cost="2" power="2" hp="2"
        arena="ground" aspects="aggression heroism" traits="Mandalorian, Trooper"
        keywords="Support, Raid 1"/>
  <card name="Grogu, Yes. Yes. Yes." type="unit" printings="ASH 155" cost="3" power="2" hp="6"
        arena="ground" aspects="aggression heroism" traits="Force, Droid" unique="yes"
        encoded="no"/>
  <card name="R5-D4, Built for Adventure" type="unit" printings="ASH 156" cost="3" power="3"
        hp="4" arena="ground" aspects="aggression heroism" traits="Droid" unique="yes"
        keywords="Support" encoded="no"/>
  <card name="Danger Squadron Wingmen" type="unit" printings="ASH 157" cost="4" power="4" hp="5"
        arena="space" aspects="aggression heroism" traits="Rebel, Vehicle, Fighter" encoded="no"/>
  <card name="Han Solo, It'll Work" type="unit" printings="ASH 158" cost="4" power="3" hp="7"
        arena="ground" aspects="aggression heroism" traits="Rebel, Official" unique="yes"
        keywords="Saboteur" encoded="no"/>
  <card name="Alphabet Squadron U-Wing, Quiet Devotion" type="unit" printings="ASH 159" cost="5"
        power="5" hp="6" arena="space" aspects="aggression heroism"
        traits="Rebel, Vehicle, Transport" unique="yes" keywords="Overwhelm" encoded="no"/>
  <card name="Kachirho Militia" type="unit" printings="ASH 160" cost="5" power="4" hp="6"
        arena="ground" aspects="aggression heroism" traits="Wookiee, Trooper" keywords="Hidden"
        encoded="no"/>
  <card name="Zeb Orrelios, Fists Work Every Time" type="unit" printings="ASH 161" cost="7"
        power="5" hp="7" arena="ground" aspects="aggression heroism" traits="Rebel, Spectre"
        unique="yes" encoded="no"/>
  <card name="Rash Action" type="event" printings="ASH 162" cost="2" aspects="aggression heroism"
        traits="Tactic" encoded="no"/>
  <card name="Reckless Sacrifice" type="event" printings="ASH 163" cost="2"
        aspects="aggression heroism" traits="Gambit" encoded="no"/>
  <card name="Alamite Hunter" type="unit" printings="ASH 164" cost="1" power="1" hp="4"
        arena="ground" aspects="aggression" traits="Fringe" keywords="Overwhelm"/>
  <card name="Clan Vizsla Soldier" type="unit" printings="ASH 165" cost="2" power="2" hp="3"
        arena="ground" aspects="aggression" traits="Mandalorian, Trooper" encoded="no"/>
  <card name="Ewok Warrior" type="unit" printings="ASH 166" cost="2" power="3" hp="2"
        arena="ground" aspects="aggression" traits="Ewok" keywords="Hidden"/>
  <card name="Flarestar Attack Shuttle" type="unit" printings="ASH 167" cost="2" power="2" hp="1"
        arena="space" aspects="aggression" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Migs Mayfeld, How About a Toast?" type="unit" printings="ASH 168" cost="2" power="2"
        hp="3" arena="ground" aspects="aggression" traits="Fringe" unique="yes" keywords="Support"
        encoded="no"/>
  <card name="Axe Woves, Undaunted" type="unit" printings="ASH 169" cost="3" power="2" hp="4"
        arena="ground" aspects="aggression" traits="Mandalorian" unique="yes" encoded="no"/>
  <card name="Desert Sharpshooter" type="unit" printings="ASH 170" cost="3" power="3" hp="3"
        arena="ground" aspects="aggression" traits="Twi'lek, Bounty Hunter" encoded="no"/>
  <card name="Pegasus Tri-Wing" type="unit" printings="ASH 171" cost="3" power="3" hp="2"
        arena="space" aspects="aggression" traits="Vehicle, Fighter" encoded="no"/>
  <card name="Razor Crest, Outfitted Armament" type="unit" printings="ASH 172" cost="4" power="3"
        hp="5" arena="space" aspects="aggression" traits="Mandalorian, Vehicle, Transport"
        unique="yes" keywords="Saboteur" encoded="no"/>
  <card name="Shydopp Pirate Skiff" type="unit" printings="ASH 173" cost="4" power="4" hp="5"
        arena="ground" aspects="aggression" traits="Underworld, Vehicle, Transport"
        keywords="Saboteur"/>
  <card name="StarFortress Heavy Bomber" type="unit" printings="ASH 174" cost="5" power="3" hp="3"
        arena="space" aspects="aggression" traits="Resistance, Vehicle, Transport" encoded="no"/>
  <card name="Wookiee Chieftain" type="unit" printings="ASH 175" cost="5" power="4" hp="6"
        arena="ground" aspects="aggression" traits="Wookiee" keywords="Grit"/>
  <card name="Imposing Scout Walker" type="unit" printings="ASH 176" cost="6" power="4" hp="6"
        arena="ground" aspects="aggression" traits="Imperial, Vehicle, Walker" encoded="no"/>
  <card name="Onyx Cinder, Adventure Awaits" type="unit" printings="ASH 177" cost="6" power="6"
        hp="6" arena="space" aspects="aggression" traits="Vehicle, Transport" unique="yes"
        keywords="Hidden" encoded="no"/>
  <card name="Knobby White Ice Spider" type="unit" printings="ASH 178" cost="7" power="5" hp="7"
        arena="ground" aspects="aggression" traits="Creature" keywords="Hidden" encoded="no"/>
  <card name="Boba Fett's Rancor, Emotionally Complex Creature" type="unit" printings="ASH 179"
        cost="8" power="8" hp="9" arena="ground" aspects="aggression"
        traits="Underworld, Creature" unique="yes" encoded="no"/>
  <card name="Bokken Saber" type="upgrade" printings="ASH 180" cost="1" upgrade="+1/+1"
        aspects="aggression" traits="Item, Weapon" encoded="no"/>
  <card name="Mark My Words" type="upgrade" printings="ASH 181" cost="1" upgrade="+2/+0"
        aspects="aggression" traits="Learned" encoded="no"/>
  <card name="Unfettered Ambition" type="upgrade" printings="ASH 182" cost="2" upgrade="+1/+1"
        aspects="aggression" traits="Innate" encoded="no"/>
  <card name="Whistling Birds" type="upgrade" printings="ASH 183" cost="3" upgrade="+2/+2"
        aspects="aggression" traits="Item, Weapon" encoded="no"/>
  <card name="Follow Me" type="event" printings="ASH 184" cost="1" aspects="aggression"
        traits="Tactic" encoded="no"/>
  <card name="Intimidation" type="event" printings="ASH 185" cost="2" aspects="aggression"
        traits="Innate" encoded="no"/>
  <card name="Treacherous Minefield" type="event" printings="ASH 186" cost="2"
        aspects="aggression" traits="Plan" encoded="no"/>
  <card name="Reckoning" type="event" printings="ASH 187" cost="3" aspects="aggression"
        traits="Plan" encoded="no"/>
  <card name="Galvanized Leap" type="event" printings="ASH 188" cost="4" aspects="aggression"
        traits="Force" encoded="no"/>
  <card name="Emperor's Messenger" type="unit" printings="ASH 189" cost="1" power="0" hp="3"
        arena="ground" aspects="cunning villainy" traits="Imperial, Droid" keywords="Support"
        encoded="no"/>
  <card name="Peridea Bandit" type="unit" printings="ASH 190" cost="2" power="4" hp="1"
        arena="ground" aspects="cunning villainy" traits="Fringe"/>
  <card name="Shin Hati's Fiend Fighter, Compact and Agile" type="unit" printings="ASH 191"
        cost="2" power="3" hp="1" arena="space" aspects="cunning villainy"
        traits="Vehicle, Fighter" unique="yes" encoded="no"/>
  <card name="Fennec Shand, The Galaxy Is Dangerous" type="unit" printings="ASH 192" cost="3"
        power="3" hp="3" arena="ground" aspects="cunning villainy"
        traits="Underworld, Bounty Hunter" unique="yes" keywords="Ambush, Saboteur"/>
  <card name="Emperor's Champion" type="unit" printings="ASH 193" cost="4" power="3" hp="5"
        arena="ground" aspects="cunning villainy" traits="Imperial" keywords="Shielded, Saboteur"/>
  <card name="Snub Fighter Squadron" type="unit" printings="ASH 194" cost="4" power="4" hp="3"
        arena="space" aspects="cunning villainy" traits="Underworld, Vehicle, Fighter"
        keywords="Ambush" encoded="no"/>
  <card name="Helgait, Dooku Was a Visionary" type="unit" printings="ASH 195" cost="5" power="6"
        hp="4" arena="ground" aspects="cunning villainy" traits="Separatist" unique="yes"
        encoded="no"/>
  <card name="Gorian Shard's Corsair, Pirate Warship" type="unit" printings="ASH 196" cost="6"
        power="6" hp="5" arena="space" aspects="cunning villainy"
        traits="Underworld, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Executor, Final Destruction of the Alliance" type="unit" printings="ASH 197"
        cost="8" power="5" hp="12" arena="space" aspects="cunning villainy"
        traits="Imperial, Vehicle, Capital Ship" unique="yes" encoded="no"/>
  <card name="Nowhere to Hide" type="upgrade" printings="ASH 198" cost="2" upgrade="-2/+0"
        aspects="cunning villainy" traits="Condition" encoded="no"/>
  <card name="There Is No Conflict" type="upgrade" printings="ASH 199" cost="2" upgrade="+2/+2"
        aspects="cunning villainy" traits="Innate" encoded="no"/>
  <card name="Rehabilitation" type="event" printings="ASH 200" cost="5" aspects="cunning villainy"
        traits="Learned" encoded="no"/>
  <card name="Open Circle Ace" type="unit" printings="ASH 201" cost="1" power="2" hp="2"
        arena="space" aspects="cunning heroism" traits="Republic, Vehicle, Fighter"/>
  <card name="Carson Teva, There's Something Going On" type="unit" printings="ASH 202" cost="2"
        power="1" hp="4" arena="ground" aspects="cunning heroism" traits="New Republic"
        unique="yes" keywords="Support" encoded="no"/>
  <card name="Mando's N-1 Starfighter, Faster than a Fathier" type="unit" printings="ASH 203"
        cost="2" power="1" hp="3" arena="space" aspects="cunning heroism"
        traits="Mandalorian, Vehicle, Fighter" unique="yes" keywords="Support" encoded="no"/>
  <card name="Blade Three, Bane of the Devastator" type="unit" printings="ASH 204" cost="3"
        power="2" hp="4" arena="space" aspects="cunning heroism" traits="Rebel, Vehicle, Fighter"
        unique="yes" encoded="no"/>
  <card name="Inspiring Veteran" type="unit" printings="ASH 205" cost="3" power="3" hp="3"
        arena="ground" aspects="cunning heroism" traits="Resistance, Trooper" encoded="no"/>
  <card name="Kelleran Beq, Where are the Others?" type="unit" printings="ASH 206" cost="4"
        power="3" hp="5" arena="ground" aspects="cunning heroism" traits="Force, Jedi"
        unique="yes" keywords="Ambush" encoded="no"/>
  <card name="Heroic Purrgil" type="unit" printings="ASH 207" cost="5" power="3" hp="6"
        arena="space" aspects="cunning heroism" traits="Creature" keywords="Ambush" encoded="no"/>
  <card name="Sabine Wren, I Learned the Hard Way" type="unit" printings="ASH 208" cost="5"
        power="4" hp="5" arena="ground" aspects="cunning heroism"
        traits="Jedi, Mandalorian, Spectre" unique="yes" keywords="Shielded" encoded="no"/>
  <card name="Ezra Bridger, The Force is All I Need" type="unit" printings="ASH 209" cost="6"
        power="6" hp="6" arena="ground" aspects="cunning heroism" traits="Force, Jedi, Spectre"
        unique="yes" keywords="Support" encoded="no"/>
  <card name="DDC Defender" type="upgrade" printings="ASH 210" cost="1" upgrade="+1/+0"
        aspects="cunning heroism" traits="Item, Weapon" encoded="no"/>
  <card name="Fateful Goodbye" type="event" printings="ASH 211" cost="2" aspects="cunning heroism"
        traits="Innate" encoded="no"/>
  <card name="Peli Motto, You Bring the Cash?" type="unit" printings="ASH 212" cost="1" power="1"
        hp="1" arena="ground" aspects="cunning" traits="Fringe" unique="yes" keywords="Shielded"
        encoded="no"/>
  <card name="Womp Rat" type="unit" printings="ASH 213" cost="1" power="2" hp="1" arena="ground"
        aspects="cunning" traits="Creature" keywords="Hidden"/>
  <card name="Amnesty Officer" type="unit" printings="ASH 214" cost="2" power="2" hp="2"
        arena="ground" aspects="cunning" traits="New Republic, Official" encoded="no"/>
  <card name="Flanking TIE Interceptor" type="unit" printings="ASH 215" cost="2" power="2" hp="2"
        arena="space" aspects="cunning" traits="Imperial, Vehicle, Fighter" keywords="Support"/>
  <card name="Mandalorian Scout" type="unit" printings="ASH 216" cost="2" power="3" hp="3"
        arena="ground" aspects="cunning" traits="Mandalorian" encoded="no"/>
  <card name="Mayor's Majordomo, No Problem Groveling" type="unit" printings="ASH 217" cost="2"
        power="1" hp="4" arena="ground" aspects="cunning" traits="Official" unique="yes"
        encoded="no"/>
  <card name="Ferry Droid" type="unit" printings="ASH 218" cost="3" power="1" hp="5"
        arena="ground" aspects="cunning" traits="Droid" encoded="no"/>
  <card name="Jod Na Nawood, Keeping Secrets" type="unit" printings="ASH 219" cost="3" power="4"
        hp="3" arena="ground" aspects="cunning" traits="Force, Underworld" unique="yes"
        keywords="Sentinel" encoded="no"/>
  <card name="Remnant Lookouts" type="unit" printings="ASH 220" cost="3" power="3" hp="3"
        arena="ground" aspects="cunning" traits="Imperial, Trooper" encoded="no"/>
  <card name="Helix Starfighter" type="unit" printings="ASH 221" cost="4" power="3" hp="3"
        arena="space" aspects="cunning" traits="Underworld, Vehicle, Fighter" encoded="no"/>
  <card name="Unsanctioned Patrol" type="unit" printings="ASH 222" cost="4" power="4" hp="4"
        arena="space" aspects="cunning" traits="Resistance, Vehicle, Fighter"
        keywords="Support, Saboteur"/>
  <card name="Halo, Not According to Plan" type="unit" printings="ASH 223" cost="5" power="4"
        hp="4" arena="space" aspects="cunning" traits="Underworld, Vehicle, Transport"
        unique="yes" keywords="Support" encoded="no"/>
  <card name="Elzar Mann, Haunted by a Vision" type="unit" printings="ASH 224" cost="6" power="3"
        hp="7" arena="ground" aspects="cunning" traits="Force, Jedi" unique="yes" encoded="no"/>
  <card name="Tatooine Sand Beast" type="unit" printings="ASH 225" cost="6" power="8" hp="4"
        arena="ground" aspects="cunning" traits="Creature" keywords="Hidden"/>
  <card name="Qi'ra, Master of Teräs Käsi" type="unit" printings="ASH 226" cost="7" power="9"
        hp="7" arena="ground" aspects="cunning" traits="Underworld" unique="yes" encoded="no"/>
  <card name="Heightened Awareness" type="upgrade" printings="ASH 227" cost="1" upgrade="+0/+2"
        aspects="cunning" traits="Force" encoded="no"/>
  <card name="Preparation" type="upgrade" printings="ASH 228" cost="1" upgrade="+2/+1"
        aspects="cunning" traits="Plan" encoded="no"/>
  <card name="Camtono" type="upgrade" printings="ASH 229" cost="2" upgrade="+0/+0"
        aspects="cunning" traits="Item" encoded="no"/>
  <card name="Improvised Identity" type="upgrade" printings="ASH 230" cost="2" upgrade="+0/+3"
        aspects="cunning" traits="Gambit" encoded="no"/>
  <card name="Diplomatic Pageantry" type="event" printings="ASH 231" cost="1" aspects="cunning"
        traits="Law" encoded="no"/>
  <card name="Full of Surprises" type="event" printings="ASH 232" cost="2" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Keep Them Talking" type="event" printings="ASH 233" cost="2" aspects="cunning"
        traits="Trick" encoded="no"/>
  <card name="Masterstroke" type="event" printings="ASH 234" cost="2" aspects="cunning"
        traits="Tactic" encoded="no"/>
  <card name="Sense Through the Force" type="event" printings="ASH 235" cost="2" aspects="cunning"
        traits="Force" encoded="no"/>
  <card name="Far Far Away" type="event" printings="ASH 236" cost="3" aspects="cunning"
        traits="Gambit" encoded="no"/>
  <card name="Mouse Droid" type="unit" printings="ASH 237" cost="1" power="1" hp="1"
        arena="ground" aspects="villainy" traits="Imperial, Droid" keywords="Raid 1" encoded="no"/>
  <card name="Attendant Navigator" type="unit" printings="ASH 238" cost="2" power="2" hp="3"
        arena="ground" aspects="villainy" traits="First Order" encoded="no"/>
  <card name="Imperial Loyalist" type="unit" printings="ASH 239" cost="2" power="2" hp="2"
        arena="ground" aspects="villainy" traits="Imperial" keywords="Sentinel"/>
  <card name="Mandalorian Super Commandos" type="unit" printings="ASH 240" cost="3" power="2"
        hp="5" arena="ground" aspects="villainy" traits="Mandalorian, Trooper" encoded="no"/>
  <card name="Marrok's Fiend Fighter, Formidable Pursuer" type="unit" printings="ASH 241" cost="3"
        power="3" hp="2" arena="space" aspects="villainy" traits="Vehicle, Fighter" unique="yes"
        keywords="Support, Overwhelm" encoded="no"/>
  <card name="Death Trooper Squad" type="unit" printings="ASH 242" cost="4" power="5" hp="4"
        arena="ground" aspects="villainy" traits="Imperial, Trooper"/>
  <card name="Darth Vader, Meet Your Destiny" type="unit" printings="ASH 243" cost="5" power="4"
        hp="6" arena="ground" aspects="villainy" traits="Force, Imperial, Sith" unique="yes"
        keywords="Shielded" encoded="no"/>
  <card name="Remnant Trooper Corps" type="unit" printings="ASH 244" cost="5" power="6" hp="5"
        arena="ground" aspects="villainy" traits="Imperial, Trooper" keywords="Hidden"/>
  <card name="Eye of Sion, Delivered from Exile" type="unit" printings="ASH 245" cost="7"
        power="5" hp="8" arena="space" aspects="villainy" traits="Imperial, Vehicle, Transport"
        unique="yes" encoded="no"/>
  <card name="Exploit Advantage" type="event" printings="ASH 246" cost="2" aspects="villainy"
        traits="Tactic" encoded="no"/>
  <card name="One Must Destroy to Create" type="event" printings="ASH 247" cost="3"
        aspects="villainy" traits="Plan" encoded="no"/>
  <card name="Neel, The Cutest Boy" type="unit" printings="ASH 248" cost="1" power="1" hp="4"
        arena="ground" aspects="heroism" traits="Fringe" unique="yes" encoded="no"/>
  <card name="Covert Veteran" type="unit" printings="ASH 249" cost="2" power="2" hp="3"
        arena="ground" aspects="heroism" traits="Mandalorian" keywords="Hidden"/>
  <card name="Imperial Defector" type="unit" printings="ASH 250" cost="2" power="3" hp="2"
        arena="ground" aspects="heroism" traits="Imperial, Rebel" encoded="no"/>
  <card name="Zealous Soldier" type="unit" printings="ASH 251" cost="2" power="2" hp="3"
        arena="ground" aspects="heroism" traits="Rebel, Trooper" encoded="no"/>
  <card name="N5 Sentry Droid" type="unit" printings="ASH 252" cost="3" power="4" hp="2"
        arena="ground" aspects="heroism" traits="New Republic, Droid" keywords="Sentinel"/>
  <card name="Yellow Aces Bomber" type="unit" printings="ASH 253" cost="3" power="2" hp="4"
        arena="space" aspects="heroism" traits="New Republic, Vehicle, Fighter" keywords="Support"
        encoded="no"/>
  <card name="Gallofree Transport" type="unit" printings="ASH 254" cost="4" power="3" hp="5"
        arena="space" aspects="heroism" traits="Rebel, Vehicle, Transport" encoded="no"/>
  <card name="Anakin Skywalker, You Were Right About Me" type="unit" printings="ASH 255" cost="5"
        power="6" hp="4" arena="ground" aspects="heroism" traits="Force, Jedi" unique="yes"
        keywords="Hidden, Saboteur" encoded="no"/>
  <card name="Rebel Infiltrators" type="unit" printings="ASH 256" cost="5" power="4" hp="6"
        arena="ground" aspects="heroism" traits="Rebel, Trooper" keywords="Restore 1, Saboteur"/>
  <card name="Choose Your Path" type="event" printings="ASH 257" cost="2" aspects="heroism"
        traits="Force, Mandalorian" encoded="no"/>
  <card name="LEP Ratcatcher" type="unit" printings="ASH 259" cost="1" power="1" hp="1"
        arena="ground" traits="Droid" encoded="no"/>
  <card name="Mos Espa Watermonger" type="unit" printings="ASH 260" cost="2" power="1" hp="3"
        arena="ground" traits="Fringe" encoded="no"/>
  <card name="Noti Mobile Pod" type="unit" printings="ASH 261" cost="3" power="3" hp="4"
        arena="ground" traits="Vehicle, Transport"/>
  <card name="Faith in the Empire" type="upgrade" printings="ASH 262" cost="2" upgrade="+1/+2"
        traits="Imperial" encoded="no"/>
  <card name="The Way of the Mand'alor" type="upgrade" printings="ASH 263" cost="2"
        upgrade="+2/+0" traits="Mandalorian" encoded="no"/>
  <card name="A New Order" type="event" printings="ASH 264" cost="1" traits="Plan" encoded="no"/>
  <card name="Advantage" type="token upgrade" printings="ASH" cost="0" upgrade="+1/+0"
        traits="Innate">
    <ability>when attack-ends(host), defense-ends(host): defeat(self)</ability>
  </card>
  <card name="Mandalorian" type="token unit" printings="ASH" cost="0" power="2" hp="2"
        arena="ground" aspects="vigilance" traits="Mandalorian" keywords="Shielded"/>
</cards>
