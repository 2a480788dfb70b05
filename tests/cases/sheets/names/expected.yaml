values: { test:lore: { name: ' Tides' }, test:unnamed: { name: null } }
copyNames: { a: Mira, c: Gull }
