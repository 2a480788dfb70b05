id: deities.orla
type: deity
fields:
  pantheon: hearth
  alignment: lg
  domains: [domains.battle, domains.mending, domains.flame]
  weapons: [weapon-profs.longsword]
