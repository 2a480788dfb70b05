id: deities.skarn
type: deity
fields:
  pantheon: wild
  alignment: cn
  domains: [domains.battle, domains.flame]
  weapons: [weapon-profs.greataxe]
