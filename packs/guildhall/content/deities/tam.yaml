id: deities.tam
type: deity
fields:
  pantheon: hearth
  alignment: cg
  domains: [domains.mending, domains.guile]
  weapons: [weapon-profs.club]
