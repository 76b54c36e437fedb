<?xml version="1.0" encoding="UTF-8"?>
<printings version="1" game="swu" title="swu-db card list">
  <printed name="Hungry Ant">
    <text>Sentinel (It stands guard.)
Raid 2</text>
    <card name="Hungry Ant" title="Hungry Ant" type="unit" printings="ZZZ 1" cost="2" power="2" hp="3" arena="ground" aspects="command" traits="Picnic Guest" keywords="Sentinel, Raid 2" imported="yes"/>
  </printed>
  <printed name="Wasp, Uninvited">
    <text>Grit
When Played: Spoil the jam.</text>
    <card name="Wasp, Uninvited" title="Wasp" type="unit" printings="ZZZ 2" cost="2" power="2" hp="3" arena="ground" aspects="command" traits="Picnic Guest" keywords="Grit" imported="yes" encoded="no"/>
  </printed>
  <printed name="Sun Hat">
    <text></text>
    <card name="Sun Hat" title="Sun Hat" type="upgrade" printings="ZZZ 3" cost="2" aspects="command" traits="Picnic Guest" imported="yes" encoded="no"/>
  </printed>
  <printed name="Wampa">
    <text>A shipped card keeps our facts.</text>
    <card name="Wampa" title="Wampa" type="unit" printings="ZZZ 4" cost="2" power="2" hp="3" arena="ground" aspects="command" traits="Picnic Guest" imported="yes" encoded="no"/>
  </printed>
</printings>
