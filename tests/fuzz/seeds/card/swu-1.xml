<cards game="swu"><card name="Moff Gideon, Indomitable Warlord" type="leader" printings="ASH 8" cost="7" power="5" hp="8" arena="ground" aspects="command villainy" traits="Imperial, Official" unique="yes">
    <ability>action exhaust: if(happened(defeated(friendly Imperial unit))) play(a unit hand,
      costs(-1))</ability>
    <ability>epic: if(count(resource) ge 7) deploy</ability>
    <deployed>self: while(any(Imperial Ambush unit discard)) Ambush; while(any(Imperial Grit unit
      discard)) Grit; while(any(Imperial Hidden unit discard)) Hidden; while(any(Imperial Overwhelm
      unit discard)) Overwhelm; while(any(Imperial Saboteur unit discard)) Saboteur;
      while(any(Imperial Sentinel unit discard)) Sentinel; while(any(Imperial Shielded unit
      discard)) Shielded; while(any(Imperial Support unit discard)) Support</deployed>
  </card></cards>
