<?xml version="1.0" encoding="UTF-8"?>
<situations game="swu" version="1">
  <situation id="situation-1" seed="5">
    <player id="A" resources="4"/>
    <unit player="A" card="Wampa" damage="1"/>
    <unit player="B" card="Battlefield Marine"/>
    <unit player="B" card="Alliance X-Wing" shields="1"/>
    <hand player="A" card="Open Fire"/>
    <player id="A" resources="9"/>
    <play card="ah1"/>
    <choose option="cost"/>
    <choose option="b1"/>
  </situation>
</situations>
