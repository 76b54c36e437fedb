<?xml version="1.0" encoding="UTF-8"?>
<vocabulary game="campaign">
  <slang say="sdb, sdbs" means="system defense base"/>
  <slang say="r+d, r&amp;d, tech" means="research"/>
  <slang say="fleet, ships, army" means="war units"/>
  <slang say="planet, world" means="system"/>
  <slang say="homeworld, capital" means="home system"/>
  <slang say="league, ladder" means="points campaign"/>
  <slang say="skill, perk" means="rank power"/>
  <slang say="lands" means="locations"/>
  <slang say="d100, percent dice" means="percentile"/>
</vocabulary>
