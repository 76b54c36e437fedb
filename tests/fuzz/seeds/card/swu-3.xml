<cards game="swu"><card name="Oppo Rancisis, Ancient Councilor" type="unit" printings="LOF 105" cost="3" power="3" hp="5" arena="ground" aspects="command command" traits="Force, Jedi, Republic" unique="yes">
    <ability>self: while(any(other friendly Ambush unit)) Ambush; while(any(other friendly Grit unit)) Grit; while(any(other friendly Hidden unit)) Hidden; while(any(other friendly Overwhelm unit)) Overwhelm; while(any(other friendly Saboteur unit)) Saboteur; while(any(other friendly Sentinel unit)) Sentinel; while(any(other friendly Shielded unit)) Shielded</ability>
    <ability>self: while(any(other friendly Raid unit)) Raid 2; while(any(other friendly Restore unit)) Restore 2</ability>
  </card></cards>
